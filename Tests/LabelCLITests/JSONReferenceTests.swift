import Foundation
import Testing

struct JSONReferenceTests {
    /// The section of the page that describes what each field holds.
    private static let sections = [
        "findings": "A finding", "undetermined": "A remark", "omitted": "A remark", "elements": "An element",
        "screens": "A screen", "stops": "An element of a screen", "problems": "A problem", "summary": "The summary",
        "fixes": "A fix",
        "keys": "A key", "edits": "An edit", "otherEdits": "An edit", "unchecked": "A count of unchecked files",
        "baseline": "The baseline's counts", "related": "A finding",
    ]

    private func documented() throws -> [String: Set<String>] {
        var (fields, section) = ([String: Set<String>](), "")
        for line in try Repository.text(of: "docs/json.md").split(separator: "\n") {
            if line.hasPrefix("#") { section = String(line.drop { $0 == "#" || $0 == " " }) }
            guard line.hasPrefix("| `") else { continue }
            fields[section, default: []].formUnion(
                line.split(separator: "|")[0].matches(of: /`(\w+)`/).map { String($0.1) })
        }
        return fields
    }

    private func collect(_ value: Any, under section: String, into fields: inout [String: Set<String>]) {
        for item in value as? [Any] ?? [] { collect(item, under: section, into: &fields) }
        for (key, inner) in value as? [String: Any] ?? [:] {
            fields[section, default: []].insert(key)
            collect(inner, under: Self.sections[key] ?? key, into: &fields)
        }
    }

    @Test func thePageListsTheFieldsThatArePrinted() throws {
        let files = [
            "A.swift": """
            import SwiftUI
            // clearlabel:disable:next no-such-rule
            struct A: View { var body: some View {
                Button("Keep") {}
                Round(symbol: "trash") { deleteItem() }
                Button { deleteItem() } label: { Image(systemName: "trash") }
                Button {} label: { Outside() }
                Button("Gone") {}.hidden()
            } }
            struct Round: View {
                let symbol: String
                let action: () -> Void
                var body: some View { Button(action: action) { Image(systemName: symbol) } }
            }
            """,
            "Old.m": "@implementation Old\n- (void)make { [UIButton new]; }\n@end",
            "Localizable.xcstrings": """
            {
              "sourceLanguage" : "en",
              "strings" : {
                "Keep" : { "localizations" : { "de" : { "stringUnit" : { "value" : "Behalten" } } } }
              }
            }
            """,
            "none.json": #"{"baselineVersion": 1, "findings": []}"#,
        ]
        var printed = [String: Set<String>]()
        for command in ["check --baseline none.json", "inspect", "transcript"] {
            let output = try Run(command + " --format json", files: files).output
            collect(
                try JSONSerialization.jsonObject(with: Data(output.utf8)), under: "The whole object", into: &printed)
        }
        // These two need a repository or an outer folder, and have tests of their own.
        printed["The summary"]?.formUnion(["configuration", "changedFiles"])
        let listed = try documented()
        for section in Set(printed.keys).union(listed.keys) {
            #expect(printed[section] == listed[section], "\(section)")
        }
    }

    @Test func thePageNamesEveryFieldThatTheWritersKnow() throws {
        let listed = Set(try documented().values.joined())
        for path in ["Formats/JSONFormat.swift", "Transcripts/Transcript+JSON.swift"] {
            let code = try Repository.text(of: "Sources/LabelOutput/" + path)
            let keys = Set(code.matches(of: /"(\w+)"[,:] [.\[]/).map { String($0.1) })
            #expect(keys.count > 10 && keys.subtracting(listed).isEmpty, "\(keys.subtracting(listed))")
        }
    }
}
