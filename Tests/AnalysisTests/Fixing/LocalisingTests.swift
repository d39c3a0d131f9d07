import LabelFixing
import TestSupport
import Testing

/// How words become code and keys.
struct LocalisingTests {
    private static let table: String = "en.lproj/Localizable.strings"

    /// The label that `fix --unsafe` gives a trash button that stands beside some wording, and all files afterwards.
    private func fix(beside wording: String, _ others: [String: String], path: String = "A.swift") -> (
        label: String?, files: [String: String]
    ) {
        let files = others.merging([path: view("Text(\(wording))\n" + button("trash", "delete()"))]) { $1 }
        expectFixesSettle(files)
        let after: [String: String] = fixed(files, .unsafe)
        let line = after[path]?.split(separator: "\n").first { $0.hasPrefix("    .accessibilityLabel(") }
        return (line.map { String($0.dropFirst(24).dropLast()) }, after)
    }

    @Test func anAccessorThatNoNeighbourUsesYetIsReused() {
        func accessors(_ type: String, _ name: String) -> String {
            #"enum \#(type) { static let \#(name) = NSLocalizedString("\#(name)", tableName: "\#(type)", comment: "") }"#
        }
        let (label, files) = fix(
            beside: "TrailStrings.title",
            [
                "Trail.swift": accessors("TrailStrings", "title"), "Common.swift": accessors("CommonStrings", "delete"),
                "en.lproj/TrailStrings.strings": #""title" = "Trail";"#,
                "en.lproj/CommonStrings.strings": #""delete" = "Delete";"#,
            ])
        #expect(label == "CommonStrings.delete")
        #expect(files["en.lproj/TrailStrings.strings"] == #""title" = "Trail";"#)
    }

    @Test(arguments: [
        (#""trail.title""#, #""trail.delete""#),
        (#"String(localized: "trail.title")"#, #"String(localized: "trail.delete")"#),
        (#"NSLocalizedString("trail.title", comment: "")"#, #"NSLocalizedString("trail.delete", comment: "")"#),
        (
            #"String(localized: "trail.title", defaultValue: "Trail")"#,
            #"String(localized: "trail.delete", defaultValue: "Delete")"#
        ),
        (#"TrailLoc("trail.title", value: "Trail")"#, #"TrailLoc("trail.delete", value: "Delete")"#),
        (#"String.localized("trail.title")"#, #"String.localized("trail.delete")"#),
        (#""trail.title".localized"#, #""trail.delete".localized"#), ("L10n.Trail.title", "L10n.Trail.delete"),
        ("L10n.trailTitle", "L10n.trailDelete"), ("Wording.trail_title", "Wording.trail_delete"),
        ("R.string.localizable.trailTitle()", "R.string.localizable.trailDelete()"),
    ])
    func aKeyThatNoCodeUsesIsSpelledAsTheAppDoes(wording: String, label: String) {
        let table = #""trail.title" = "Trail"; "trail.delete" = "Delete";"#
        let result = fix(beside: wording, [Self.table: table])
        #expect(result.label == label && result.files[Self.table] == table)
    }

    @Test func aScriptsAccessorForAKeyWithCapitalsIsNotGuessed() {
        let table = #""trail.title" = "Trail"; "trail.deleteOne" = "Delete";"#
        #expect(fix(beside: "Wording.trail_title", [Self.table: table]).label == #""trail.deleteOne""#)
    }

    @Test func aDeclaredAccessorIsUsedOnlyIfItExists() {
        let declaration = #"enum Words { static let heading = NSLocalizedString("trail.title", comment: ""); MORE }"#
        let table = [Self.table: #""trail.title" = "Trail"; "trail.delete" = "Delete";"#]
        func label(_ more: String) -> String? {
            fix(
                beside: "Words.heading",
                table.merging(["Words.swift": declaration.replacing("MORE", with: more)]) { $1 }
            ).label
        }
        #expect(label(#"static let erase = NSLocalizedString("trail.delete", comment: "")"#) == "Words.erase")
        #expect(label("") == #"NSLocalizedString("trail.delete", comment: "")"#)
    }

    @Test func anotherFilesPrivateAccessorsAreNotUsed() {
        func accessors(_ members: String) -> String { "\nprivate enum Localization { \(members) }" }
        let title = #"static let title = NSLocalizedString("Trail", comment: "")"#
        let delete = #"enum Alert { static let delete = NSLocalizedString("Delete", comment: "") }"#
        let files = [
            "A.swift": view("Text(Localization.title)\n" + button("trash", "delete()")) + accessors(title),
            "B.swift": accessors(delete), Self.table: #""Trail" = "Trail"; "Delete" = "Delete";"#,
        ]
        #expect(fixed(files, .unsafe)["A.swift"]?.contains(#"Label(NSLocalizedString("Delete", comment: ""))"#) == true)
    }

    @Test(arguments: [#"NSLocalizedString("KEY", value: "WORDS", comment: "")"#, #""KEY".localized"#])
    func aNewKeyIsLookedUpAsTheAppsAccessorsDo(lookUp: String) {
        func code(_ key: String, _ words: String) -> String {
            lookUp.replacing("KEY", with: key).replacing("WORDS", with: words)
        }
        var files = [
            "Words.swift": "enum Words { static let heading = \(code("trail.title", "Trail")) }",
            Self.table: #""trail.title" = "Trail";"#,
        ]
        // They keep the accessors' file from being a neighbour.
        for number in 0..<30 { files["B\(number).swift"] = "" }
        #expect(fix(beside: "Words.heading", files).label == code("accessibility.delete", "Delete"))
    }

    @Test func whereKeysAreWordsAnotherKeyKeepsItsWords() {
        let table = [Self.table: #""Trail" = "Trail"; "trail.delete" = "Delete";"#]
        #expect(
            fix(beside: #"NSLocalizedString("Trail", comment: "")"#, table).label
                == #"NSLocalizedString("trail.delete", value: "Delete", comment: "")"#)
    }

    @Test func aHelperIsKnownByTheKeysThatItIsGiven() {
        let files = [
            Self.table: #""common__title" = "Trail"; "common__map" = "Map";"#,
            "T.swift": """
            func t(_ key: String) -> String {
                guard let bundle = Bundle(path: Language.folder) else { return key }
                return NSLocalizedString(key, bundle: bundle, comment: "")
            }
            """,
        ]
        let named = TestProject(files: files.merging(["A.swift": view(#"Button(t("common__map")) {}"#)]) { $1 })
        #expect(named.analyse().elements.allSatisfy { $0.appearance.name?.string == "Map" })
        #expect(fix(beside: #"t("common__title")"#, files).label == #"t("common__delete")"#)
    }

    private static let wording: [String: String] = [
        "Kit/Package.swift": "// swift-tools-version: 5.9\nlet package = Package(name: \"Kit\", targets: all)",
        "Kit/Sources/Words/" + table: (0..<20).map { #""trail.n\#($0)" = "Trail \#($0)";"# }.joined(separator: "\n"),
    ]

    @Test(arguments: [[:], ["Intents/" + table: #""Open Trail" = "Open Trail";"#]])
    func noLiteralIsWrittenWhereTheAppsWordsAreOutOfReach(others: [String: String]) {
        let files = Self.wording.merging(others) { $1 }
        let result = fix(beside: "title", files)
        #expect(result.label == nil && files.allSatisfy { result.files[$0.key] == $0.value })
    }

    @Test func aModuleOfPlainLiteralsGetsOneMoreWhateverItsLibrariesHave() {
        let texts = (1...5).map { #"Text("Stage \#($0)")"# }.joined(separator: "; ")
        let plain = ["B.swift": "struct Stages: View { var body: some View { \(texts) } }"]
        #expect(fix(beside: "title", Self.wording.merging(plain) { $1 }).label == #""Delete""#)
        #expect(fix(beside: "title", Self.wording.merging(["B.swift": "#Preview { \(texts) }"]) { $1 }).label == nil)
    }

    @Test func aModulesOwnTextInitialiserIsUsed() {
        let files = [
            Self.table: #""trail.title" = "Trail"; "trail.delete" = "Delete";"#,
            "T.swift": "extension Text { init(_ key: LocalizedStringKey) { self.init(key, bundle: .kit) } }",
        ]
        #expect(fix(beside: #""trail.title""#, files).label == #"Text("trail.delete")"#)
    }

    @Test func aLookUpThatCannotBeWrittenIsNotBypassed() {
        let table = [Self.table: #""Trail" = "Trail"; "Delete" = "Delete";"#]
        #expect(fix(beside: #"languages.text("Trail")"#, table).label == nil)
    }

    @Test func aVendoredBundleGetsNoKey() {
        let table = ["Lock.bundle/" + Self.table: #""Enter Code" = "Enter Code";"#]
        let result = fix(beside: #""Trail""#, table)
        #expect(result.label == #""Delete""# && table.allSatisfy { result.files[$0.key] == $0.value })
    }

    @Test func theKeysOwnTableIsNamed() {
        let result = fix(
            beside: #""a", tableName: "Trails""#, ["en.lproj/Trails.strings": #""a" = "Trail"; "b" = "Delete";"#])
        #expect(result.label == #"Text("b", tableName: "Trails")"#)
    }

    @Test func aNewKeyStaysOutOfAnotherScreensTable() {
        let files = [
            "B.swift": #"struct Trails: View { var body: some View { Text("a", tableName: "Trails") } }"#,
            "en.lproj/Trails.strings": #""a" = "Trail";"#, Self.table: #""Map" = "Map";"#,
        ]
        let result = fix(beside: #"verbatim: "A""#, files)
        #expect(result.label == #""Delete""# && result.files[Self.table]?.contains(#""Delete" = "Delete";"#) == true)
        #expect(result.files["en.lproj/Trails.strings"] == files["en.lproj/Trails.strings"])
    }

    @Test func aStrayTranslationIsNoPlaceForANameWhereAccessorsAreUsed() {
        let files = [
            "Words.swift":
                #"enum Words { static let heading = NSLocalizedString("a", tableName: "Kit", comment: "") }"#,
            "en.lproj/Kit.strings": #""a" = "Trail";"#, "de.lproj/Localizable.strings": #""Map" = "Karte";"#,
        ]
        #expect(fix(beside: "Words.heading", files).label == nil)
    }

    @Test func noLiteralIsWrittenWhereWordingComesFromATablesOwnFunction() {
        let files = ["en.lproj/Trails.strings": #""title" = "Trail";"#]
        #expect(fix(beside: ".trails(.title)", files).label == nil)
        #expect(fix(beside: ".other(.title)", files).label == #""Delete""#)
    }

    @Test func aPackageLooksInItsOwnBundle() {
        let manifest =
            #"let package = Package(name: "Kit", targets: [.target(name: "Kit", resources: [.process("en.lproj")])])"#
        let files = [
            "Package.swift": "// swift-tools-version: 5.9\n" + manifest,
            "Sources/Kit/" + Self.table: #""b" = "Delete";"#,
        ]
        #expect(
            fix(beside: #"verbatim: "A""#, files, path: "Sources/Kit/A.swift").label == #"Text("b", bundle: .module)"#)
    }

    @Test func aPackageThatUsesAnothersAccessorsGetsNoKeyInItsLeftoverTable() {
        let targets = #".target(name: "A", dependencies: ["B"]), .target(name: "B")"#
        let files = [
            "Package.swift": "// swift-tools-version: 5.9\nlet package = Package(name: \"Kit\", targets: [\(targets)])",
            "Sources/A/" + Self.table: #""old" = "Old";"#, "Sources/B/en.lproj/Words.strings": #""title" = "Trail";"#,
        ]
        let result = fix(beside: "L10n.title", files, path: "Sources/A/A.swift")
        #expect(result.label == nil && files.allSatisfy { result.files[$0.key] == $0.value })
    }

    @Test func aHelperDoesNotLeadToAnotherModulesTable() {
        let manifest =
            #"let package = Package(name: "Kit", targets: [.target(name: "A", dependencies: ["B", "C"]), .target(name: "B"), .target(name: "C")])"#
        let tables = ["Sources/B/" + Self.table: #""Trail" = "Trail";"#, "Sources/C/" + Self.table: #""Map" = "Map";"#]
        let files = tables.merging(["Package.swift": "// swift-tools-version: 5.9\n" + manifest]) { $1 }
        let result = fix(beside: #""Trail".localized"#, files, path: "Sources/A/A.swift")
        #expect(result.label == #""Delete".localized"# && tables.allSatisfy { result.files[$0] == $1 })
    }

    @Test func aTranslatedAndGeneralKeyIsPreferred() {
        let files = [
            Self.table: #""delete" = "Delete"; "key.board.delete" = "Delete"; "common.delete" = "Delete";"#,
            "de.lproj/Localizable.strings": #""key.board.delete" = "Entf"; "common.delete" = "Löschen";"#,
        ]
        #expect(fix(beside: #""delete""#, files).label == #""common.delete""#)
    }

    @Test(arguments: [
        (["trail.action.zoomIn", "trail.action.zoomOut"], "trail.action.skipBack"),
        (["ZOOM_IN", "ZOOM_OUT"], "SKIP_BACK"),
        (["a11y_zoom_in", "a11y_zoom_out"], "a11y_skip_back"),
        (["map.zoom-in", "map.zoom-out"], "accessibility.skip-back"),
        (["zoomIn", "skipBack"], "skipBackLabel"), (["Zoom In", "Zoom Out"], "Skip Back"),
    ])
    func aNewKeyIsInTheTablesStyle(keys: [String], key: String) {
        let files = ["A.swift": view(button("wind")), Self.table: keys.map { "\"\($0)\" = \"Zoom\";\n" }.joined()]
        let after = fixed(files, naming: .words("Skip Back"))
        #expect(after["A.swift"]?.contains(".accessibilityLabel(\"\(key)\")") == true)
        #expect(after[Self.table]?.contains("in Sample */\n\"\(key)\" = \"Skip Back\";\n") == true)
    }

    @Test func aNewKeyNeedsNoGeneratorAndGetsNoTranslation() {
        let german = ["de.lproj/Localizable.strings": #""trail.title" = "Weg";"#]
        let result = fix(beside: "L10n.Trail.title", german.merging([Self.table: #""trail.title" = "Trail";"#]) { $1 })
        #expect(result.label?.hasPrefix(#"NSLocalizedString("accessibility.delete", value: "Delete", "#) == true)
        #expect(result.files[Self.table]?.hasSuffix(#"= "Delete";"#) == true)
        #expect(german.allSatisfy { result.files[$0] == $1 })
    }

    @Test(arguments: [#""Trail" = "Weg"; "Map" = "Karte";"#, #""Trail" = "Trail"; "Map" = "Map";"#])
    func aTranslationIsNotTakenForTheSourceLanguage(german: String) {
        let files = ["A.swift": view(button("wind")), "de.lproj/Localizable.strings": german]
        let after = fixed(files, naming: .words("Gusts"))
        #expect(after["A.swift"]?.contains(#""Gusts""#) == true && after["de.lproj/Localizable.strings"] == german)
    }

    @Test func suppliedWordsStayTextInATable() {
        let words = #"Say "hi" \ */ é"#
        for (path, table) in [Self.table: #""a.b" = "A";"#, "Localizable.xcstrings": #"{"strings": {}}"#] {
            let after = fixed(["A.swift": view(button("wind")), path: table], naming: .words(words))
            let results = TestProject(files: after).analyse(platforms: [.iphone])
            #expect(
                after[path] != table && results.problems.isEmpty
                    && results.elements.map(\.appearance.name?.string) == [words])
        }
    }

    @Test func wordsThatWouldShareAKeyGetOneEach() {
        let files = [
            "A.swift": view([button("wind"), button("leaf"), button("flag")].joined(separator: "\n")),
            Self.table: #""a.b" = "A";"#,
        ]
        let after = fixed(files, naming: .words("Zoom +"), .words("Zoom −"), .words("Flag"))
        let names = TestProject(files: after).analyse(platforms: [.iphone]).elements.map(\.appearance.name?.string)
        #expect(names.first == "Zoom +" && names.last == "Flag" && names[1] != "Zoom +")
    }

    @Test(arguments: ["/* Do not edit */\n\"a.b\" = \"A\";", "{ \"a.b\" = \"A\"; }"])
    func codeIsLeftWhereItsTableCannotTakeTheKey(table: String) {
        let result = fix(beside: #""a.b""#, [Self.table: table])
        #expect(result.label == nil && result.files[Self.table] == table)
    }

    @Test(arguments: ["L10n.title // why", "a; b", "Text(", "let a = 1", "L10n.absent"])
    func suppliedCodeMustBeOneExpressionThatCanExist(code: String) {
        let files = ["A.swift": view(button("wind"), and: #"enum L10n { static let title = "Gusts" }"#)]
        #expect(fixed(files, naming: .code(code)) == files)
        #expect(
            fixed(files, naming: .code("L10n.title"))["A.swift"]?.contains(".accessibilityLabel(L10n.title)") == true)
    }
}
