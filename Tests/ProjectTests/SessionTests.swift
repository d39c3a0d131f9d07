import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelProject

@Suite struct SessionTests {
    @Test func unsavedTextStandsInForFiles() throws {
        let project = try ScratchProject(["A.swift": view("A"), "B.swift": view("B"), "Tests/T.swift": ""])
        let texts = [
            "A.swift": "\n" + view("A"), "New/C.swift": view("C"), "Tests/T.swift": view("T"),
            "Pods/P.swift": view("P"), ".hidden/H.swift": view("H"),
        ]
        let edited = try project.open().replacing(
            Dictionary(uniqueKeysWithValues: texts.map { (project.root + "/" + $0, $1) }))
        #expect(edited.analyse().places == ["A.swift:4", "B.swift:3", "New/C.swift:3"])
        var part = edited
        part.request.selection = Selection(paths: [project.root + "/New/C.swift"])
        #expect(part.analyse().places == ["New/C.swift:3"])
        #expect(edited.replacing(["/elsewhere/D.swift": view("D")]).project.files.count == 3)
    }

    @Test func aSnapshotKeepsWhatItFirstRead() throws {
        let project = try ScratchProject(["A.swift": view("A"), "en.lproj/Localizable.strings": "a = b;"])
        let snapshot = try project.open()
        let first = snapshot.analyse().printed
        try project.write("// gone".utf8, to: "A.swift")
        #expect(first.contains("unnamed-control") && snapshot.analyse().printed == first)
        #expect(Session().results(for: snapshot.project.reread()).findings.isEmpty)
    }

    @Test func aFileKeepsItsIdWhenOthersComeAndChange() throws {
        let before = TestProject(files: ["M.swift": view("M"), "Z.swift": ""])
        let after = before.replacing(["A.swift": view("A"), "Z.swift": view("Z")])
        let place = try #require(before.analyse().findings.first?.place)
        #expect(after.analyse().findings.map(\.place).firstIndex(of: place) == 1)
    }

    @Test func changesOnDiskAreSeenUntold() throws {
        let project = try ScratchProject([
            "A.swift": view("A", "Button(Words.save) {}"),
            "Words.swift": #"enum Words { static let save = String(localized: "save") }"#,
            "en.lproj/Localizable.strings": #""save" = "Keep";"#,
        ])
        let (workspace, session) = (try project.open(), Session())
        func name() -> String? {
            session.results(for: workspace.project.reread()).elements.first?.appearance.name?.string
        }
        #expect(name() == "Keep")
        try project.write(#""save" = "Save";"#.utf8, to: "en.lproj/Localizable.strings")
        #expect(name() == "Save")
        try project.write(#"enum Words { static let save = "Store" }"#.utf8, to: "Words.swift")
        #expect(name() == "Store")
    }
}
