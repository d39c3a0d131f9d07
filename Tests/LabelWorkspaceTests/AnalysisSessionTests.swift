import Testing

@testable import LabelWorkspace

@Suite struct AnalysisSessionTests {
    @Test func unsavedTextStandsInForFiles() throws {
        let project = try ScratchProject(["A.swift": view("A"), "B.swift": view("B"), "Tests/T.swift": ""])
        let texts = [
            "A.swift": "\n" + view("A"), "New/C.swift": view("C"), "Tests/T.swift": view("T"),
            "Pods/P.swift": view("P"), ".hidden/H.swift": view("H"),
        ]
        let edited = try project.open().replacing(
            Dictionary(uniqueKeysWithValues: texts.map { (project.root + "/" + $0, $1) }))
        #expect(edited.analyse().places == ["A.swift:4", "B.swift:3", "New/C.swift:3"])
        #expect(edited.selecting([project.root + "/New/C.swift"]).analyse().places == ["New/C.swift:3"])
        #expect(edited.replacing(["/elsewhere/D.swift": view("D")]).files.count == 3)
    }

    @Test func changesOnDiskAreSeenUntold() throws {
        let project = try ScratchProject([
            "A.swift": view("A", "Button(Words.save) {}"),
            "Words.swift": #"enum Words { static let save = String(localized: "save") }"#,
            "en.lproj/Localizable.strings": #""save" = "Keep";"#,
        ])
        let (workspace, session) = (try project.open(), AnalysisSession())
        func name() -> String? { session.analyse(workspace).elements.first?.appearance.name?.string }
        #expect(name() == "Keep")
        try project.write(#""save" = "Save";"#.utf8, to: "en.lproj/Localizable.strings")
        #expect(name() == "Save")
        try project.write(#"enum Words { static let save = "Store" }"#.utf8, to: "Words.swift")
        #expect(name() == "Store")
    }
}
