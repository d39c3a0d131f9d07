import Foundation
import LabelResolver
import LabelSource
import LabelTree
import Testing

@testable import LabelWorkspace

@Suite struct SourceTests {
    private let view = "import SwiftUI\nstruct Row: View {\n    var body: some View { Text(\"a\") }\n}\n"

    @Test(arguments: ["\n", "\r\n", "\r"]) func positionsCountBytesAndUnits(lineEnd: String) {
        let before = "one" + lineEnd + lineEnd + "\té😀"
        let lines = LineTable(Array((before + "x y" + lineEnd + "z").utf8))
        let position = lines.position(at: before.utf8.count)
        #expect(position == Position(line: 3, column: 8, utf16Column: 5))
        #expect(lines.excerpt(at: position) == Excerpt(before: "\té😀", after: "x y"))
        #expect(lines.position(at: 999).line == 4)
    }

    @Test func longLinesAreCutBetweenCharacters() {
        let lines = LineTable(Array(String(repeating: "語", count: 1000).utf8))
        let kept = String(repeating: "語", count: 53)
        #expect(lines.excerpt(at: lines.position(at: 1500)) == Excerpt(before: "…" + kept, after: kept + "…"))
    }

    @Test func strayLatin1LeavesTheRestAlone() throws {
        let bytes = Array("// caf".utf8) + [0xE9] + Array(" 語".utf8)
        let text = try SourceText(bytes: bytes)
        #expect(text.decoded.utf8 == Array("// café 語".utf8))
        #expect((text.original, text.decoded.encoding) == (bytes, .utf8WithLatin1))
    }

    @Test func otherFilesAreLoweredOnDemand() {
        let sources = Workspace(files: ["B.swift": view, "A.swift": "enum Symbols { static let add = \"plus\" }"])
            .loadSources()
        #expect(sources.viewFiles.map(sources.path) == ["B.swift"])
        #expect(sources.files(declaring: "Symbols") == [0])
        #expect(
            inParallel([0, 0, 1]) { sources.template(of: $0).types.first?.path } == [["Symbols"], ["Symbols"], ["Row"]])
    }

    @Test func syntaxErrorsLeaveTheRunComplete() {
        let files = ["App/A.swift": view + "func (", "Kit/B.swift": view + "func ("]
        let report = Workspace(files: files, selecting: ["App"]).analyse()
        #expect(report.problems.map { "\($0.path):\($0.position?.line ?? 0) \($0.kind)" } == ["App/A.swift:5 syntax"])
        #expect(report.isComplete)
    }

    @Test func oversizedFileIsRefusedByName() {
        let huge = String(repeating: " ", count: SourceLimits.fileSize + 1)
        let report = Workspace(files: ["A.swift": view, "Huge.swift": huge]).analyse()
        #expect(report.problems.map(\.path) == ["Huge.swift"])
        #expect(report.problems.first?.message.contains("size limit") == true)
        #expect((report.fileCount, report.isComplete) == (1, false))
    }

    @Test func parallelWorkKeepsOrderAndNils() {
        #expect(inParallel(Array(0..<500)) { $0 == 3 ? nil : $0 } == (0..<500).map { $0 == 3 ? nil : $0 })
        #expect(inParallel([Int]()) { $0 }.isEmpty)
    }
}
