import Foundation
import Testing

@testable import LabelCommands

struct FixCommandTests {
    private let files = [
        "A.swift": """
        struct Row: View {
            var body: some View {
                Button { delete() } label: { Image(systemName: "trash") }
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
        ([], []), (["?", "Erase", "b", "1", "Weather"], ["Delete", "Weather"]), (["1", "b", "", "q"], []),
        (["= Text(", #"=Text("Erase")"#], ["Erase"]),
    ])
    func answersPickTypeSkipAndQuit(answers: [String], names: [String]) throws {
        let run = try Run("fix --interactive --diff", files: files, input: answers.joined(separator: "\n"))
        let added = run.output.split(separator: "\n").filter { $0.hasPrefix("+ ") }
        #expect(added.map { $0.split(separator: "\"")[1] } == names.map { $0[...] })
        #expect(run.status == (names.count == 2 ? .success : .findings))
    }

    @Test func choicesTellWhatIsTranslatedAndAnAccessorIsCode() throws {
        let tables = [
            "en.lproj/Localizable.strings": #""a.b" = "Delete";"#,
            "de.lproj/Localizable.strings": #""a.b" = "Löschen";"#,
        ]
        let checkout = try Checkout(files.merging(tables) { $1 })
        let run = checkout.run("fix --interactive", input: "1\nL10n.gusts\n")
        #expect(run.errors.contains("reused key, translated)") && run.errors.contains("new key)"))
        #expect(run.output.contains(#"Name it "Delete""#) && run.output.contains("Keys: 1 reused, 0 new."))
        #expect(try checkout.read("A.swift").contains(".accessibilityLabel(L10n.gusts)"))
    }

    private func findings(in checkout: Checkout, _ options: String = "") throws -> [[String: Any]] {
        let json = try JSONSerialization.jsonObject(
            with: Data(checkout.run("check --format json " + options).output.utf8))
        return try #require((json as? [String: Any])?["findings"] as? [[String: Any]])
    }

    private func ids(in checkout: Checkout) throws -> [String] {
        try findings(in: checkout).compactMap { $0["id"] as? String }
    }

    @Test func idsAreDistinctAndOutlastMovedLines() throws {
        let source = view("Row", unnamed(), unnamed())
        let checkout = try Checkout(["A.swift": source])
        let before = try ids(in: checkout)
        try checkout.write(["A.swift": "\n\n" + source])
        #expect(try Set(before).count == 2 && ids(in: checkout) == before)
    }

    @Test func jsonTellsWhatIsSeenAndSpokenAndEditsTheTable() throws {
        let checkout = try Checkout(files.merging(["Localizable.strings": #""a.b" = "A";"#]) { $1 })
        let finding = try #require(try findings(in: checkout).first)
        #expect(
            finding["seen"] as? String == "symbol trash, no words"
                && (finding["spoken"] as? String)?.contains("button") == true)
        let others = (finding["fixes"] as? [[String: Any]])?.first?["otherEdits"] as? [[String: Any]]
        #expect(others?.map { $0["path"] as? String } == ["Localizable.strings"])
    }

    @Test func onlySuppliedNamesAreWritten() throws {
        let checkout = try Checkout(files)
        try checkout.write(["names.json": "\u{FEFF}{\"\(ids(in: checkout)[1])\": \"Gusts\"}\r\n"])
        #expect(checkout.run("fix --unsafe --names names.json").status == .findings)
        #expect(
            try checkout.read("A.swift").split(separator: "accessibilityLabel").dropFirst().map { $0.prefix(9) } == [
                #"("Gusts")"#
            ])
    }

    @Test(arguments: [
        (#"{"ID": "Erase", "stale": "Gusts"}"#, "no finding has the id 'stale'"),
        (#"{"ID": " "}"#, "the name for 'ID'"),
        (#"{"ID": {"words": "A"}}"#, "the name for 'ID'"), (#"{"ID": "A\nB"}"#, "the name for 'ID'"),
        ("[]", "not a JSON object"), ("{", "not valid JSON"),
    ])
    func badNamesWriteNothing(json: String, complaint: String) throws {
        let checkout = try Checkout(files)
        let id = try ids(in: checkout)[0]
        let run = checkout.run("fix --names -", input: json.replacing("ID", with: id))
        #expect(run.status == .trouble && run.errors.contains(complaint.replacing("ID", with: id)), "\(run.errors)")
        #expect(try checkout.read("A.swift") == files["A.swift"])
    }

    @Test(arguments: ["check", "fix --unsafe --diff"]) func rulesCanBeChosen(command: String) throws {
        #expect(try Run(command + " --rule long-label,unnamed-control", files: files).status == .findings)
        let other = try Run(command + " --rule long-label", files: files)
        #expect(other.status == .success && !other.output.contains("trash"))
        let mistyped = try Run(command + " --rule unamed-control", files: files)
        #expect(mistyped.status == .trouble && mistyped.errors.contains("did you mean 'unnamed-control'?"))
    }

    @Test func inspectSpeaksALanguageOfTheProject() throws {
        let checkout = try Checkout([
            "A.swift": view("Row", #"Button("save") {}"#), "en.lproj/Localizable.strings": #""save" = "Save";"#,
            "pt-BR.lproj/Localizable.strings": #""save" = "Salvar";"#,
        ])
        #expect(checkout.run("inspect --language pt_br").output.contains("“Salvar”, button"))
        let unknown = checkout.run("inspect --language fi")
        #expect(unknown.status == .trouble && unknown.errors.contains("use one of en, pt-BR"))
    }

    @Test func aPreviewGivesTheLinesOfTheFilesAsTheyAre() throws {
        let checkout = try Checkout(["A.swift": view("A", unnamed(action: "deleteItem()"), unnamed("hexagon"))])
        let errors = checkout.run("fix --unsafe --diff").errors
        #expect(errors.contains("A.swift:2:1: Name it") && errors.contains("A.swift:3:1: not fixed"))
        #expect(checkout.run("fix --unsafe").output.contains("A.swift:4:1: not fixed"))
    }
}
