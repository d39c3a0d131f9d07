import Testing

@testable import LabelCLI

struct FixCommandTests {
    private let files = [
        "A.swift": """
        struct Row: View {
            var body: some View {
                Button {} label: { Image(systemName: "trash") }
                Button {} label: { Image(systemName: "wind") }
            }
        }
        """
    ]

    @Test func aSafeRunTellsWhatMoreCouldBeDone() throws {
        let run = try Run("fix", files: files)
        #expect(run.status == .findings)
        #expect(run.output.hasPrefix("Nothing was fixed. Left: 2 errors, 0 warnings.\n--unsafe has a fix for 1;"))
    }

    @Test func aPatchStandsAloneOnStandardOutput() throws {
        let run = try Run("fix --unsafe --diff", files: files)
        #expect(run.output.hasPrefix("--- a/A.swift\n+++ b/A.swift\n@@ -1,6 +1,7 @@\n"))
        #expect(run.output.hasSuffix(" }\n\\ No newline at end of file\n"))
        #expect(run.errors.contains("Would fix 1 finding in 1 file."))
    }

    @Test(arguments: [
        (["1", "Weather"], ["Delete", "Weather"]), (["9", "", "Weather"], ["Weather"]), (["1", "q"], ["Delete"]),
        ([], []),
    ])
    func answersPickTypeSkipAndQuit(answers: [String], names: [String]) throws {
        let run = try Run("fix --interactive --diff", files: files, input: answers.joined(separator: "\n"))
        let added = run.output.split(separator: "\n").filter { $0.hasPrefix("+ ") }
        #expect(added.map { $0.split(separator: "\"")[1] } == names.map { $0[...] })
        #expect(run.status == (names.count == 2 ? .success : .findings))
    }
}
