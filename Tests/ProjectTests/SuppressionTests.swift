import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis

@Suite struct SuppressionTests {
    /// `B` stands for an unnamed button. Lines are counted from the body's first.
    private func run(_ body: String, platforms: [Platform]? = nil) -> (found: [Int], problems: [String]) {
        let text = view("A", body.replacing("B", with: unnamedButton))
        let report = TestProject(files: ["A.swift": text]).analyse(platforms: platforms)
        #expect(report.isComplete)
        return (
            report.findings.map { $0.location.start.line - 2 },
            report.problems.map { "\(($0.position?.line ?? 0) - 2): \($0.message)" }
        )
    }

    @Test(arguments: [
        ("// clearlabel:disable:next unnamed-control\nB\nB", [3]),
        ("// clearlabel:disable:next unnamed-control - see all the rest\n\n// why\nB\nB", [5]),
        ("B\nB // clearlabel:disable:this all\nB", [1, 3]),
        ("B\nB\n/* clearlabel:disable:previous unnamed-control */\nB", [1, 4]),
        ("B\n//clearlabel:disable unnamed-control\nB\nB\n// clearlabel:enable unnamed-control\nB", [1, 6]),
        ("// clearlabel:disable all\nB\n// clearlabel:enable:next unnamed-control\nB\nB", [4]),
        ("// clearlabel:disable:next unnamed-control\r\nB\rB", [3]),
        ("Text(\"// clearlabel:disable all\")\nB", [2]),
        ("Text(#\"\"\"\n// clearlabel:disable all\n\"\"\"#)\nB", [4]),
        ("// Never write clearlabel:disable all\nB", [2]),
    ]) func commentsCoverTheirLines(body: String, found: [Int]) {
        #expect(run(body) == (found, []))
    }

    @Test(arguments: [
        ("disable:nxt all", "unknown command 'clearlabel:disable:nxt'; did you mean 'clearlabel:disable:next'?"),
        ("disable:next", "clearlabel:disable:next needs a rule, or 'all'"),
        ("disable:next unamed-control", "unknown rule 'unamed-control'; did you mean 'unnamed-control'?"),
        ("disable:next icon-only-tab", "this comment disables 'icon-only-tab', which finds nothing here"),
    ]) func uselessCommentsAreProblems(command: String, message: String) {
        #expect(run("// clearlabel:\(command)\nB") == ([2], ["1: " + message]))
    }

    @Test func aPartialRunCallsNoCommentUnused() {
        #expect(run("// clearlabel:disable:next icon-only-tab\nB", platforms: [.iphone]) == ([2], []))
    }

    @Test func aCommentInAComponentCoversItsCallers() {
        func report(_ comment: String, selecting path: String) -> Results {
            let round = "struct Round: View {\nlet icon: String\nvar body: some View {\n\(comment)\n"
            let files = [
                "Round.swift": round + "Button {} label: { Image(systemName: icon) } } }",
                "A.swift": view("A", "Round(icon: \"trash\")\nRound(icon: \"gear\")"),
            ]
            return TestProject(files: files, selecting: [path]).analyse()
        }
        #expect(report("", selecting: "A.swift").places == ["A.swift:3", "A.swift:4"])
        for path in ["A.swift", "Round.swift"] {
            let silenced = report("// clearlabel:disable:next unnamed-control", selecting: path)
            #expect(silenced.findings.isEmpty && silenced.problems.isEmpty)
        }
    }
}
