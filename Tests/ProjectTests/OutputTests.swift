import Foundation
import LabelRules
import LabelTree
import Testing

@testable import LabelAnalysis
@testable import LabelOutput
@testable import LabelProject
@testable import LabelResolver

@Suite struct OutputTests {
    private let bare = Appearance(
        icons: [ImageContent(.symbol, name: "trash")], details: ElementDetails(traits: .button))

    private func location(before: String = "  ", after: String = "Button {") -> Location {
        let position = Position(line: 12, column: before.utf8.count + 1, utf16Column: before.utf16.count + 1)
        return Location(path: "A.swift", start: position, end: position, excerpt: Excerpt(before: before, after: after))
    }

    private func report(_ severity: Severity = .error, at place: Location, message: String = "No name.") -> Results {
        let finding = LocatedFinding(
            rule: "some-rule", severity: severity, location: place, message: message, advice: "Name it.",
            appearance: bare, role: .button, platforms: [.ipad],
            related: [Remark(location: location(), message: "Here.")])
        let elements = [Platform.iphone, .ipad].map {
            LocatedElement(location: place, platform: $0, role: .button, viewName: "Bar", appearance: bare)
        }
        return Results(
            findings: [finding], elements: elements, platforms: [.iphone, .ipad], fileCount: 1, controlCount: 1)
    }

    @Test func textReadsLikeACompiler() {
        #expect(
            OutputFormat.text.findings(report(at: location(before: "\t語😀e\u{301} ")), OutputOptions()) == """
                A.swift:12:13: error: No name. [some-rule]
                  12 |     語😀e\u{301} Button {
                     |           ^
                  seen:   symbol trash, no words
                  spoken: no name, button
                  on:     iPad
                  fix:    Name it.
                  see:    A.swift:12:3: Here.

                Checked 1 file and 1 control for iPhone, iPad: 1 error, 0 warnings, 0 notes, 0 undetermined.

                """)
    }

    @Test func notesAreCountedUntilAskedFor() {
        let report = report(.note, at: location())
        #expect(OutputFormat.text.findings(report, OutputOptions()).hasPrefix("Notes: 1 some-rule.\n"))
        #expect(OutputFormat.text.findings(report, OutputOptions(listsNotes: true)).hasPrefix("A.swift:12:3: note:"))
    }

    @Test func controlCharactersStayText() throws {
        let hostile = "\u{1B}[2J\u{9B}\u{202E}\r\"\\"
        let report = report(at: location(before: hostile, after: hostile), message: hostile)
        for format in OutputFormat.all {
            let scalars = format.findings(report, OutputOptions()).unicodeScalars
            #expect(Set(scalars).isDisjoint(with: ["\u{1B}", "\u{9B}", "\u{202E}", "\r"]))
        }
        let json = try JSONSerialization.jsonObject(
            with: Data(OutputFormat.json.findings(report, OutputOptions()).utf8))
        #expect(((json as? [String: Any])?["findings"] as? [[String: Any]])?.first?["message"] as? String == hostile)
    }

    @Test func elementsHaveExplicitNullsInOrder() throws {
        let json = try #require(OutputFormat.json.elements?(report(at: location()), OutputOptions()))
        let expected = """
            {"schemaVersion":1,"elements":[{"path":"A.swift","line":12,"column":3,"platform":"iphone","role":"button",\
            "text":null,"icon":"trash","name":null,"nameSource":"none",
            """
        #expect(json.filter { !$0.isWhitespace }.hasPrefix(expected))
    }

    @Test func theElementListJoinsPlatformsThatAgree() throws {
        let text = try #require(OutputFormat.text.elements?(report(at: location()), OutputOptions()))
        let lines = text.split(separator: "\n").map { $0.split(separator: " ").joined(separator: " ") }
        #expect(lines.dropLast() == ["Bar A.swift", "12:3 no name, button seen: symbol trash, no words"])
    }
}
