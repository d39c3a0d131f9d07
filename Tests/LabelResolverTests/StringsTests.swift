import Foundation
import LabelTree
import Testing

@testable import LabelResolver
@testable import LabelStrings

@Suite struct StringsTests {
    private func tables(_ files: [String: String]) -> StringTables {
        StringTables(files: files.map { path, text in StringFile(path: path) { Data(text.utf8) } })
    }

    private func key(_ key: String, _ arguments: String..., table: String? = nil, file: String? = nil) -> LocalizedKey {
        LocalizedKey(
            key: key, arguments: arguments.map { Phrase([.unknown($0)]) }, table: table,
            fallback: Phrase(literal: "fallback"), file: file.map(FileID.init))
    }

    private func word(_ key: LocalizedKey, in tables: StringTables, _ language: String? = nil) -> String {
        tables.string(Phrase([.localized(key)]), language: language)
    }

    private let catalog = """
        {"sourceLanguage": "en", "strings": {
          "poll": {"localizations": {
            "en": {"stringUnit": {"value": "Poll"}}, "de": {"stringUnit": {"value": "Umfrage"}},
            "fr": {"stringUnit": {"state": "new", "value": ""}}, "it": {"stringUnit": {"value": "Sondaggio", "state": 1},
              "substitutions": []}}},
          "Bare": {}, "Odd": {"localizations": {"en": {"stringUnit": {"value": 3}}, "de": null}}, "Null": null,
          "%lld items": {"localizations": {"en": {"variations": {"plural": {
            "one": {"stringUnit": {"value": "One item"}}, "other": {"stringUnit": {"value": "%lld things"}}}}}}},
          "press": {"localizations": {"en": {"variations": {"device": {
            "mac": {"stringUnit": {"value": "Click"}}, "other": {"stringUnit": {"value": "Tap"}}}}}}},
          "%@ has %lld": {"localizations": {"en": {"stringUnit": {"value": "%#@count@ for %1$@"},
            "substitutions": {"count": {"argNum": 2, "variations": {"plural": {
              "other": {"stringUnit": {"value": "%arg posts"}}}}}}}}}
        }}
        """

    @Test func catalogGivesWordingByLanguage() {
        let tables = tables(["Localizable.xcstrings": catalog])
        #expect(tables.languages == ["en", "de", "fr", "it"])
        #expect(tables.languages.map { word(key("poll"), in: tables, $0) } == ["Poll", "Umfrage", "Poll", "Sondaggio"])
        #expect(tables.translation(of: key("poll"), language: "fr") == nil)
        #expect(tables.problems.isEmpty)
    }

    @Test(arguments: ["Bare", "Odd", "Null"]) func keyWithoutValueFallsBack(name: String) {
        let tables = tables(["Localizable.xcstrings": catalog])
        #expect(tables.contains(key(name)))
        #expect(!tables.contains(key(name, table: "Other")))
        #expect(word(key(name), in: tables, "de") == "fallback")
    }

    @Test func variationsAndSubstitutionsGiveTheGeneralCase() {
        let tables = tables(["Localizable.xcstrings": catalog])
        #expect(word(key("%@ items", "n"), in: tables) == #"\(n) things"#)
        #expect(word(key("press"), in: tables) == "Tap")
        #expect(word(key("%@ has %@", "who", "n"), in: tables) == #"\(n) posts for \(who)"#)
    }

    @Test(arguments: [
        ("%2$@ then %1$lld", #"\(b) then \(a)"#), ("%.1f%% of %@", #"\(a)% of \(b)"#), ("100% sure", "100% sure"),
        ("%@ %@ %d", #"\(a) \(b) \(…)"#), ("%#@files@ left", #"\(a) left"#), ("%0$@ 5%", #"\(…) 5%"#),
    ])
    func specifiersAreFilled(format: String, expected: String) {
        let tables = tables(["en.lproj/Localizable.strings": "k = \"\(format)\";"])
        #expect(word(key("k", "a", "b"), in: tables) == expected)
    }

    @Test func nearestTableWins() {
        let tables = tables(
            ["App/en.lproj/Localizable.strings": "k = App; only = Here;", "Kit/Words/Localizable.strings": "k = Kit;"])
        #expect(word(key("k", file: "App/A.swift"), in: tables) == "App")
        #expect(word(key("k", file: "Kit/Views/B.swift"), in: tables) == "Kit")
        #expect(word(key("only", file: "Kit/Views/B.swift"), in: tables) == "Here")
        #expect(tables.keys(table: nil) == ["k", "only"])
    }

    @Test(arguments: [(["de", "en", "Base"], "en"), (["de", "Base"], "Base"), (["fr", "de"], "de")])
    func sourceLanguageOfStringsFiles(folders: [String], expected: String) {
        let files = Dictionary(uniqueKeysWithValues: folders.map { ("\($0).lproj/Localizable.strings", "k = \($0);") })
        #expect(word(key("k"), in: tables(files)) == expected)
    }

    @Test(arguments: [("App", "fallback"), ("Vendor/Kit", "ar")])
    func aTableMayHoldOnlyATranslation(folderWithEnglish: String, expected: String) {
        let tables = tables([
            "Widgets/ar.lproj/Localizable.strings": "k = ar;",
            folderWithEnglish + "/ar.lproj/Localizable.strings": "other = ar;",
            folderWithEnglish + "/en.lproj/Localizable.strings": "other = en;",
        ])
        #expect(word(key("k", file: "Widgets/A.swift"), in: tables) == expected)
        #expect(word(key("k", file: "Widgets/A.swift"), in: tables, "ar") == "ar")
    }

    @Test func onlyWhatIsAskedForIsRead() {
        let read = Locked<[String]>([])
        let paths = ["en.lproj/Localizable.strings", "de.lproj/Localizable.strings", "en.lproj/Other.strings"]
        let tables = StringTables(
            files: paths.map { path in
                StringFile(path: path) {
                    read.withLock { $0.append(path) }
                    return Data("k = v;".utf8)
                }
            })
        #expect(word(key("k"), in: tables) + word(key("k"), in: tables) == "vv")
        #expect(read.withLock { $0 } == [paths[0]])
    }

    @Test func unreadableTablesAreNamed() {
        let tables = tables(["Localizable.xcstrings": "{\"strings\": {", "en.lproj/B.strings": "a = b;\nc = ;\nd = e;"])
        #expect(word(key("k"), in: tables) == #"\(k)"# && tables.isUnknown(key("d", table: "B")))
        #expect(!tables.isUnknown(key("d", table: "Absent")))
        #expect(tables.problems.map(\.path) == ["Localizable.xcstrings", "en.lproj/B.strings"])
        #expect(tables.problems.last?.message.hasSuffix("line 2") == true, "\(tables.problems)")
    }
}
