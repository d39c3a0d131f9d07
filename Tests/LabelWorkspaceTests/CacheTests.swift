import Foundation
import LabelTemplate
import Mutation
import Testing

@testable import LabelWorkspace

extension Report {
    /// All that `check` and `inspect` print.
    var printed: String {
        OutputFormat.json.findings(self, OutputOptions()) + (OutputFormat.json.elements?(self, OutputOptions()) ?? "")
    }
}

@Suite struct CacheTests {
    private let project: ScratchProject
    private let store: ScratchProject

    init() throws {
        store = try ScratchProject()
        project = try ScratchProject([
            "A.swift": view("A", "Button(Words.save) {}\n\(unnamedButton)"),
            "Round.swift":
                "struct Round: View { let icon: String\nvar body: some View { Button {} label: { Image(systemName: icon) } } }",
            "Router.swift":
                #"final class Router { func open() -> Page { Page(Round(icon: "gear"), animated: true) } }"#,
            "Words.swift": #"enum Words { static var save: String { String(localized: "save", table: "Main") } }"#,
            "en.lproj/Main.strings": #""save" = "Keep";"#,
        ])
    }

    private func cache(build: UInt8 = 1) -> Cache { Cache(folder: store.root, build: Digest([build])) }

    private func workspace(_ cache: Cache?, skips: Bool = true) throws -> Workspace {
        var workspace = try project.open()
        (workspace.cache, workspace.skips) = (cache, skips)
        return workspace
    }

    /// The output, and whether it had to be worked out.
    private func run(_ cache: Cache?) throws -> (printed: String, isFresh: Bool) {
        let workspace = try workspace(cache)
        var isFresh = false
        func analyse() -> String {
            isFresh = true
            return workspace.analyse().printed
        }
        let printed = workspace.result(of: ["check"], reading: [], isLasting: { _ in true }, analyse)
        return (printed, isFresh)
    }

    private var expected: String { get throws { try workspace(nil, skips: false).analyse().printed } }

    private var entries: [String] { get throws { try FileSystem.entries(of: store.root).map(\.name) } }

    @Test func resultsAreIdenticalWithSkippingAndCacheOnAndOff() throws {
        let expected = try expected
        #expect(expected.contains("Keep") && expected.contains("Router.swift"))
        #expect(try run(nil) == (expected, true))
        #expect(try run(cache()) == (expected, true))
        #expect(try run(cache()) == (expected, false))
        #expect(try workspace(cache()).analyse().printed == expected)
        #expect(try run(cache(build: 2)) == (expected, true))
    }

    @Test func theExampleIsTheSameWithoutSkipping() throws {
        let root = URL(filePath: #filePath).appending(path: "../../../Examples/Trailhead").standardized.path
        var workspace = try Workspace(root: root)
        let skipped = workspace.analyse()
        workspace.skips = false
        #expect(skipped.controlCount > 0 && skipped.printed == workspace.analyse().printed)
    }

    @Test(arguments: [
        ("Words.swift", #"enum Words { static let save = "Store" }"#), ("en.lproj/Main.strings", #""save" = "Save";"#),
        ("New.swift", view("New")), (".clearlabel.json", #"{"preset": "off"}"#),
        ("Package.swift", "import PackageDescription\nlet package = Package(platforms: [.macOS(.v14)])"),
    ]) func aChangeIsNeverMissed(path: String, text: String) throws {
        let before = try run(cache()).printed
        try project.write(text.utf8, to: path)
        #expect(try run(cache()) == (expected, true))
        #expect(try expected != before)
    }

    @Test func templatesAreKeptByContent() throws {
        _ = try run(cache())
        let stored: [SourceFacts] = try #require(cache().load(["sources", project.root]))
        let words = try #require(
            SourceFacts.byDigest(stored)[Digest(Array(Data(contentsOf: URL(filePath: project.root + "/Words.swift"))))])
        let gone = try #require(ProjectFile(path: "Gone.swift", realPath: project.root + "/Gone.swift"))
        let template = words.template(of: gone)
        #expect(template.types.map(\.path) == [["Words"]])
    }

    @Test func aFileSavedDuringTheRunPoisonsNothing() throws {
        let (expected, original) = (try expected, try Data(contentsOf: URL(filePath: project.root + "/Words.swift")))
        let workspace = try workspace(cache())
        let report = workspace.analyse { [project] progress in
            if case .checking = progress { try? project.write("enum Words {}".utf8, to: "Words.swift") }
        }
        #expect(report.problems.map(\.message) == ["cannot read this file: it changed during the run"])
        try project.write(original, to: "Words.swift")
        #expect(try run(cache()).printed == expected)
    }

    @Test func damageIsOnlyAMiss() throws {
        let expected = try run(cache()).printed
        var mutator = Mutator()
        let names = try entries
        let intact = try names.map { Array(try Data(contentsOf: URL(filePath: store.root + "/" + $0))) }
        let damages = [intact.reversed(), intact.map { Array($0.prefix($0.count / 2)) }, intact.map { _ in [] }]
        for damaged in damages
            + (0..<10).map({ _ in intact.map { mutator.mutated($0, alphabet: [0, 1, 0x80, 0xFF]) } })
        {
            for (name, bytes) in zip(names, damaged) { try store.write(bytes, to: name) }
            #expect(try run(cache()).printed == expected)
        }
    }

    @Test func aFolderThatCannotBeWrittenIsNoObstacle() throws {
        _ = try run(cache())
        try project.write(view("New").utf8, to: "New.swift")
        #expect(chmod(store.root, 0o500) == 0)
        defer { chmod(store.root, 0o700) }
        #expect(try run(cache()).printed == expected)
        // Nobody, however privileged, can make a folder below a file.
        #expect(try run(Cache(folder: project.root + "/A.swift/cache", build: Digest([]))) == (expected, true))
    }

    @Test func runsCanShareTheFolder() throws {
        let base = try workspace(cache())
        let versions = (0..<12).map {
            base.replacing([project.root + "/B.swift": String(repeating: "\n", count: $0 % 3) + view("B")])
        }
        let printed = inParallel(versions) { version in
            version.result(of: ["check"], reading: [], isLasting: { _ in true }) { version.analyse().printed }
        }
        for (version, printed) in zip(versions, printed) {
            var plain = version
            plain.cache = nil
            #expect(plain.analyse().printed == printed)
        }
    }

    @Test func sizeIsBoundedAndOtherFilesAreLeftAlone() throws {
        try store.write(repeatElement(0, count: 9_000), to: "notes.txt")
        var cache = cache()
        cache.sizeLimit = 3_500
        for number in 0..<10 { cache.store(String(repeating: "x", count: 1_000), as: ["\(number)"]) }
        #expect(try entries.count == 4 && entries.contains("notes.txt"))
        cache.countLimit = 1
        cache.store("", as: [])
        #expect(try entries.count == 2)
    }

    @Test func theDefaultFolderIsTheUsers() {
        #expect(Cache.defaultFolder(in: ["XDG_CACHE_HOME": "/caches", "HOME": "/home"]) == "/caches/clearlabel")
        #expect(Cache.defaultFolder(in: ["XDG_CACHE_HOME": ".", "HOME": "/home"])?.hasPrefix("/home/") == true)
        #expect(Cache.defaultFolder(in: [:]) == nil)
    }
}
