import Foundation
import Testing

@testable import LabelWorkspace

@Suite struct BadInputTests {
    private let files = [
        "A.swift": "// café 😀\n"
            + view(
                "A",
                "\tText(\"語😀\"); Button(\"save\") {}; Button(Words.open) {}\n\(unnamedButton) // clearlabel:disable:this all\n\t\(unnamedButton)"
            ),
        "Words.swift": "enum Words {\n  static var open: String { String(localized: \"open\", table: \"Main\") }\n}\n",
        "Localizable.xcstrings":
            "{\"sourceLanguage\": \"EN\",\n\"strings\": {\"save\": {\"localizations\": {\"en\": {\"stringUnit\": {\"value\": \"Gardé\"}}}}}}\n",
        "en.lproj/Main.strings": "/* é */\n\"open\" = \"Ouvré\";\n",
        "Package.swift": "// é\nimport PackageDescription\nlet package = Package(platforms: [.macOS(.v14)])\n",
        ".clearlabel.json": "// é\n{\"preset\": \"strict\"}\n",
    ]

    @Test(arguments: Saving.allCases) func filesGiveOneResultHoweverTheyAreSaved(saving: Saving) throws {
        let project = try ScratchProject(files)
        let expected = try project.open().analyse()
        #expect(
            expected.places == ["A.swift:6"] && expected.printed.contains("Gardé") && expected.printed.contains("Ouvré")
        )
        for (path, text) in files { try project.write(saving.bytes(of: text), to: path) }
        let report = try project.open().analyse()
        #expect(report.findings.map(\.location) == expected.findings.map(\.location))
        #expect(report.elements.map(\.appearance) == expected.elements.map(\.appearance))
        #expect(report.problems.isEmpty && report.platforms == [.mac])
    }

    @Test(arguments: ["a b/'c' \"d\".swift", "-é語😀/%20#?.swift", "\u{301}a\\/*[1]{2}.swift", "a\n\u{1B}[2J.swift"])
    func oddPathsAreReadAndStayText(path: String) throws {
        let project = try ScratchProject([path: view()])
        let report = try project.open("./" + path).analyse()
        #expect(report.places == [path + ":3"])
        #expect(!OutputFormat.text.findings(report, OutputOptions()).utf8.contains(0x1B))
    }

    @Test(arguments: [
        "<<<<<<< HEAD\nText(\"a\")\n=======\nText(\"b\") }\n>>>>>>> other", "Text(\"a\").", "Text(\"a", "if let",
    ]) func unfinishedCodeHidesNoFinding(code: String) {
        let report = Workspace(files: ["A.swift": view("A") + view("B", code), "C.swift": view("C")]).analyse()
        #expect(report.places == ["A.swift:3", "C.swift:3"])
        #expect(report.problems.map(\.kind) == [.syntax])
    }

    @Test func aCatalogThatCannotBeReadIsNamed() {
        let report = Workspace(files: ["A.swift": view("A", "Button(\"a\") {}"), "Localizable.xcstrings": "{\n<<<<<<<"])
            .analyse()
        #expect(report.problems.map(\.path) == ["Localizable.xcstrings"])
        #expect(report.problems.first?.message.contains("line 2") == true && !report.isComplete)
    }

    @Test(arguments: ["nested", "chain", "size", "binary"]) func pastALimitTheOtherFilesAreStillReported(limit: String)
        throws
    {
        func repeated(_ text: String, _ count: Int) -> String { String(repeating: text, count: count) }
        let text =
            switch limit {
            case "nested": view("B", repeated("VStack {\n", 5_000) + repeated("}\n", 5_000))
            case "chain": view("B", "Text(\"a\")" + repeated("\n.padding()", 100_000))
            case "size": view("B") + repeated("// padding", 4 << 20)
            default: repeated("\u{1}x\u{7}\u{10}z", 50_000)
            }
        let project = try ScratchProject(["A.swift": view("A"), "B.swift": text])
        let report = try project.open().analyse()
        #expect(report.places == ["A.swift:3"] && !report.isComplete)
        #expect(report.problems.map(\.path) == ["B.swift"])
        #expect(report.problems.first?.message.contains(limit) == true)
    }
}
