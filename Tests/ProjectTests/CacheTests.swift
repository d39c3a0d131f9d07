import Foundation
import LabelFixing
import LabelTemplate
import Mutation
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelOutput
@testable import LabelProject

extension Results {
    /// All that `check` and `inspect` print.
    var printed: String {
        var options = OutputOptions()
        options.fixes = Fixes(for: self)
        return OutputFormat.json.findings(self, options) + (OutputFormat.json.elements?(self, OutputOptions()) ?? "")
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

    /// The output, and whether it had to be worked out.
    private func run(_ cache: Cache?, on test: TestProject? = nil) throws -> (printed: String, isFresh: Bool) {
        let test = try test ?? project.open()
        var isFresh = false
        func analyse() -> String {
            isFresh = true
            return test.analyse(in: Session(cache: cache)).printed
        }
        let printed = cache?.output(as: ["check"], of: test.project, test.request, isLasting: { _ in true }, analyse)
        return (printed ?? analyse(), isFresh)
    }

    private var expected: String {
        get throws {
            var test = try project.open()
            test.request.parsesEveryFile = true
            return test.analyse().printed
        }
    }

    private var entries: [String] { get throws { try FileSystem.entries(of: store.root).map(\.name) } }

    @Test func resultsAreIdenticalWithSkippingAndCacheOnAndOff() throws {
        let expected = try expected
        #expect(expected.contains("Keep") && expected.contains("Router.swift"))
        #expect(try run(nil) == (expected, true))
        #expect(try run(cache()) == (expected, true))
        #expect(try run(cache()) == (expected, false))
        #expect(try project.open().analyse(in: Session(cache: cache())).printed == expected)
        #expect(try run(cache(build: 2)) == (expected, true))
    }

    @Test func theExampleIsTheSameWithoutSkipping() throws {
        let root = URL(filePath: #filePath).appending(path: "../../../Examples/Trailhead").standardized.path
        var workspace = try TestProject(paths: [], root: root, workingDirectory: ".")
        let skipped = workspace.analyse()
        workspace.request.parsesEveryFile = true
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
        let digest = try #require(ProjectFile(path: "Words.swift", realPath: project.root + "/Words.swift")?.digest)
        let template = try #require(SourceFacts.byDigest(stored)[digest]).template(lowering: [])
        #expect(template.types.map(\.path) == [["Words"]])
    }

    @Test func aFileSavedDuringTheRunPoisonsNothing() throws {
        let (expected, original) = (try expected, try Data(contentsOf: URL(filePath: project.root + "/Words.swift")))
        let report = try Session(cache: cache()).results(for: project.open().project) { [project] progress in
            if case .checking = progress { try? project.write("enum Words {}".utf8, to: "Words.swift") }
        }
        #expect(report.printed == expected)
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
        let base = try project.open()
        let versions = (0..<12).map {
            base.replacing([project.root + "/B.swift": String(repeating: "\n", count: $0 % 3) + view("B")])
        }
        let printed = WorkerPool.shared.map(versions) { try? run(cache(), on: $0).printed }
        #expect(printed == versions.map { $0.analyse().printed })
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
