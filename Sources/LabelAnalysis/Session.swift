import Foundation
import LabelProject
import LabelStrings
import LabelTree

/// How far a run has come.
package enum RunProgress: Sendable {
    case parsing(done: Int, total: Int)
    case checking
}

/// Called from any thread.
package typealias ProgressHandler = @Sendable (RunProgress) -> Void

/// The one entry to analysis: it takes a project and a request, and returns results.
///
/// It keeps what the last run read, and redoes only the files whose bytes differ, so it need not be told of changes.
package final class Session: Sendable {
    private struct Memory {
        var facts: [Digest: SourceFacts]?
        var strings: (files: [ProjectFile], tables: StringTables)?
        var platforms: (files: [ProjectFile], stated: ProjectPlatforms)?
    }

    private let cache: Cache?
    private let memory: Locked<Memory> = Locked(Memory())

    /// - Parameter cache: Shortens the first run.
    package init(cache: Cache? = nil) { self.cache = cache }

    /// Once `shouldStop` holds, the run ends soon and its results are of no use.
    package func results(
        for project: Project, _ request: Request = Request(), progress: @escaping ProgressHandler = { _ in },
        shouldStop: @escaping @Sendable () -> Bool = { false }
    ) -> Results {
        WorkerPool.shared.run { [self] in
            var results: Results = run(project, request, progress: progress, shouldStop: shouldStop)
            if let baseline = request.baseline { results = baseline.applied(to: results) }
            return request.changes?.narrowing(results, of: project) {
                run($0, request, progress: progress, shouldStop: shouldStop)
            } ?? results
        }
    }

    private func run(
        _ project: Project, _ request: Request, progress: @escaping ProgressHandler,
        shouldStop: @escaping @Sendable () -> Bool
    ) -> Results {
        let last: Memory = request.parsesEveryFile ? Memory() : memory.withLock { $0 }
        // Later runs have all that the cache has, and would only wear it out with unsaved text.
        let cache: Cache? = last.facts == nil && !request.parsesEveryFile ? cache : nil
        let cacheName: [String] = ["sources", project.root]
        let known: [Digest: SourceFacts] = last.facts ?? SourceFacts.byDigest(cache?.load(cacheName) ?? [])
        let sources = SourceStore(
            project.files(of: .swift), known: known, parsesEveryFile: request.parsesEveryFile, progress: progress)
        let facts: [Digest: SourceFacts] = SourceFacts.byDigest(sources.facts)

        let (tables, manifests) = (
            project.files(of: .stringTable), project.files(of: .manifest, .xcodeProject, .buildConfiguration)
        )
        // Tables remember their faults, which the next run may not meet.
        let strings: StringTables =
            last.strings.flatMap { $0.files == tables && $0.tables.problems.isEmpty ? $0.tables : nil }
            ?? StringTables(
                files: tables.map { file in StringFile(path: file.path) { try Data(file.contents().bytes) } })
        let stated: ProjectPlatforms =
            last.platforms.flatMap { $0.files == manifests ? $0.stated : nil } ?? ProjectPlatforms(files: manifests)
        memory.withLock { $0 = Memory(facts: facts, strings: (tables, strings), platforms: (manifests, stated)) }

        progress(.checking)
        let configuration: Configuration = request.configuration
        let engine = Engine(
            project: project, request: request, sources: sources, strings: strings,
            stated: stated.overridden(
                platforms: configuration.platforms, deploymentTargets: configuration.deploymentTargets),
            shouldStop: shouldStop)
        let results = Results(of: engine.run(), by: engine)
        if let cache {
            let hasNews: Bool = WorkerPool.shared.map(Array(facts.values)) { $0.prepareForStoring() }.contains(true)
            if hasNews || Set(facts.keys) != Set(known.keys) { cache.store(Array(facts.values), as: cacheName) }
        }
        return results
    }
}
