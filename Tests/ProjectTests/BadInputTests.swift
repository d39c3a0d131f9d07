import Foundation
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelOutput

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
        "Package.swift":
            "// é\nimport PackageDescription\nlet package = Package(platforms: [.macOS(.v14)], targets: [.executableTarget(name: \"A\", path: \".\")])\n",
        ".clearlabel.json": "// é\n{\"preset\": \"strict\"}\n",
    ]

    @Test(arguments: Saving.readable) func filesGiveOneResultHoweverTheyAreSaved(saving: Saving) throws {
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

    @Test(arguments: [
        ("A.swift", Saving.latin1Byte, "not UTF-8"), ("A.swift", .utf16WithoutMark, "not UTF-8"),
        ("en.lproj/Main.strings", .latin1Byte, "not UTF-8"), ("Localizable.xcstrings", .latin1Byte, "not UTF-8"),
    ]) func otherEncodingsAreRefusedByName(path: String, saving: Saving, cause: String) throws {
        let project = try ScratchProject(
            files.merging(["B.swift": view("B", #"Button("save") {}; Button(Words.open) {}"#)]) { $1 })
        try project.write(saving.bytes(of: files[path, default: ""]), to: path)
        let report = try project.open().analyse()
        #expect(report.problems.map(\.path) == [path] && !report.isComplete)
        #expect(report.problems.first?.message.contains(cause) == true)
    }

    @Test func theKeysOfAMalformedTableAreUnknownAndNotMissing() {
        let body = """
            Button("hike.stop") {}
            Button("hike.start") {}.accessibilityLabel("hike.spoken")
            Button {} label: { Image("boot") }
            """
        func analyse(_ table: String) -> Results {
            TestProject(files: ["A.swift": view("A", body), "en.lproj/Localizable.strings": table]).analyse()
        }
        let sound = analyse(#""hike.start" = "Start"; "hike.spoken" = "Begin";"#)
        #expect(sound.findings.map(\.rule) == ["unhelpful-name", "label-in-name", "unnamed-control"])
        let broken = analyse("\"hike.start\" = \"Start\";\n“hike.stop” = \"Stop\";")
        #expect(broken.findings.filter { $0.severity > .note }.isEmpty && broken.undetermined.count == 1)
        #expect(broken.problems.map(\.path) == ["en.lproj/Localizable.strings"] && !broken.isComplete)
        #expect(broken.elements.first?.appearance.name?.string == #"\(hike.stop)"#)
    }

    @Test(arguments: [
        ("<plist><dict><key>a</key>", "malformed or cut short"), ("<plist>\n<<<<<<< HEAD", "merge conflict"),
    ])
    func aDamagedStringsDictionaryIsNamedWithItsCause(text: String, cause: String) {
        let files = ["A.swift": view("A", #"Button("a") {}"#), "en.lproj/Localizable.stringsdict": text]
        #expect(TestProject(files: files).analyse().problems.map { $0.message.contains(cause) } == [true])
    }

    @Test func aBrokenTranslationIsNamedAndFailsNoRun() {
        let results = TestProject(files: [
            "A.swift": view("A", #"Button("Start") {}.accessibilityLabel("Start the hike")"#),
            "en.lproj/Localizable.strings": #""Start" = "Start"; "Start the hike" = "Start the hike";"#,
            "fr.lproj/Localizable.strings": #""Start" = "Partir";="#,
        ]).analyse()
        #expect(results.problems.map(\.path) == ["fr.lproj/Localizable.strings"] && results.isComplete)
        #expect(results.problems.map(\.kind) == [.translation])
    }

    @Test(arguments: [
        view("A", "Button(\"Save\") { store.save(everything: true); if let }"),
        view("A") + "extension A { func reset() { store.remove(everything: true); store. } }",
    ]) func aSyntaxErrorAnywhereInAViewFileIsReported(source: String) {
        #expect(TestProject(files: ["A.swift": source]).analyse().problems.map(\.kind) == [.syntax])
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
        let report = TestProject(files: ["A.swift": view("A") + view("B", code), "C.swift": view("C")]).analyse()
        #expect(report.places == ["A.swift:3", "C.swift:3"])
        #expect(report.problems.map(\.kind) == [.syntax])
    }

    @Test func aCatalogThatCannotBeReadIsNamed() {
        let report = TestProject(files: [
            "A.swift": view("A", "Button(\"a\") {}"), "Localizable.xcstrings": "{\n<<<<<<< HEAD",
        ])
        .analyse()
        #expect(report.problems.map(\.path) == ["Localizable.xcstrings"])
        #expect(report.problems.first?.message.contains("merge conflict") == true && !report.isComplete)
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
