import Foundation
import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelFixing

struct TableEditTests {
    private func adding(_ keys: String..., to text: String, at path: String = "Localizable.xcstrings") -> String? {
        let new: [NewKey] = keys.map {
            NewKey(path: path, language: "en", key: $0, words: $0.capitalized, comment: "Why")
        }
        let edits: [TextEdit]? = tableFile(at: path, holding: Array(text.utf8))?.edits(adding: new)
        return edits.map { String(decoding: $0.applied(to: Array(text.utf8)), as: UTF8.self) }
    }

    private func catalog(_ entries: String...) -> String {
        "{\n  \"sourceLanguage\" : \"en\",\n  \"strings\" : {\n\(entries.joined(separator: ",\n"))\n  },\n  \"version\" : \"1.1\"\n}"
    }

    private func old(_ key: String) -> String { "    \"\(key)\" : {\n\n    }" }
    private func new(_ key: String) -> String { "    \"\(key)\" : {\n      \"comment\" : \"Why\"\n    }" }

    @Test(arguments: ["\n", "\r\n"]) func aCatalogKeepsXcodesOrderAndLayout(lineEnd: String) {
        let before = catalog(old("Map 2"), old(#"map 10 \"{\""#)).replacing("\n", with: lineEnd)
        let after = catalog(
            new("Add"), old("Map 2"), new("Map 9"), old(#"map 10 \"{\""#), new("Zoom/Pan"), new("Étape"))
        #expect(adding("Zoom/Pan", "Map 9", "Étape", "Add", "Add", to: before) == after.replacing("\n", with: lineEnd))
    }

    @Test func anEmptyCatalogGainsAManualKey() {
        let entry = """
                "zoom" : {
                  "comment" : "Why",
                  "extractionState" : "manual",
                  "localizations" : {
                    "en" : {
                      "stringUnit" : {
                        "state" : "translated",
                        "value" : "Zoom"
                      }
                    }
                  }
                }
            """
        #expect(adding("zoom", to: catalog()) == catalog(entry))
    }

    @Test(arguments: [
        ("", "NEW\n"), ("// Heading", "// Heading\n\nNEW\n"),
        ("a = A; // one\nz = Z;\n", "a = A; // one\nNEW\nz = Z;\n"),
        ("/* A */\n\"a\" = \";\";\n\n/* Z */\nz = Z;", "/* A */\n\"a\" = \";\";\n\nNEW\n\n/* Z */\nz = Z;"),
        ("z = Z;\na = A;\n", "z = Z;\na = A;\nNEW\n"),
    ])
    func aStringsFileKeepsItsOrderAndSpacing(before: String, after: String) {
        #expect(
            adding("map", to: before, at: "A.strings") == after.replacing("NEW", with: "/* Why */\n\"map\" = \"Map\";"))
    }

    @Test func everyCutOfATableIsRefusedOrKeptWhole() {
        for (path, text) in [
            "A.xcstrings": catalog(old(#"a\""#), old("z")), "A.strings": #"/* A */ "a\"" = "A"; z = Z;"#,
        ] {
            for cut in text.indices.map({ String(text[..<$0]) }) {
                #expect(
                    adding("map", to: cut, at: path).map { $0.difference(from: cut).removals.isEmpty } != false,
                    "\(cut)")
            }
        }
    }

    @Test func aNameCanBeWantedAsAPlainString() throws {
        let files = [
            "A.swift": view(#"Text("a", tableName: "Trails")"#), "en.lproj/Trails.strings": #""a" = "Trail";"#,
        ]
        let evidence = try #require(TestProject(files: files).analyse().evidence?.apps.first)
        let code: String? = WorkerPool.shared.run {
            try? Fixer(evidence, keepsLook: false).localiser.name(
                saying: "Trail", as: .string, in: FileID("A.swift"), comment: "Why"
            ).code.code
        }
        #expect(code == #"NSLocalizedString("a", tableName: "Trails", value: "Trail", comment: "Why")"#)
    }
}
