import LabelProject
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
        var layout: ProjectLayout?
    }

    private let cache: Cache?
    private let memory: Locked<Memory> = Locked(Memory())

    /// - Parameter cache: Shortens the first run.
    package init(cache: Cache? = nil) { self.cache = cache }

    package func results(
        for project: Project, _ request: Request = Request(), progress: @escaping ProgressHandler = { _ in }
    ) -> Results {
        WorkerPool.shared.run { [self] in
            func results(for project: Project) -> Results {
                request.followingNamedTables(of: project) {
                    run(project, $0, progress: progress)
                }
            }
            var found: Results = results(for: project)
            if let baseline = request.baseline { found = baseline.applied(to: found) }
            return request.changes?.narrowing(found, of: project, analyse: results(for:)) ?? found
        }
    }

    private func run(_ project: Project, _ request: Request, progress: @escaping ProgressHandler) -> Results {
        let last: Memory = request.parsesEveryFile ? Memory() : memory.withLock { $0 }
        // Later runs have all that the cache has, and would only wear it out with unsaved text.
        let cache: Cache? = last.facts == nil && !request.parsesEveryFile ? cache : nil
        let cacheName: [String] = ["sources", project.root]
        let known: [Digest: SourceFacts] = last.facts ?? SourceFacts.byDigest(cache?.load(cacheName) ?? [])
        let files: [ProjectFile] = project.files(of: .swift, .interface)
        let read: [SourceFacts] = WorkerPool.shared.map(files) { SourceFacts.of($0, known: known) }
        let facts: [Digest: SourceFacts] = SourceFacts.byDigest(read)
        let layout = ProjectLayout(of: project, naming: request.selection, after: last.layout)
        memory.withLock { $0 = Memory(facts: facts, layout: layout) }

        let byFile = Dictionary(zip(files.map(\.id), zip(files, read))) { first, _ in first }
        let stores: [SourceStore] = layout.graph.apps.map { app in
            let own: [(ProjectFile, SourceFacts)] = app.files.compactMap { byFile[$0] }
            return SourceStore(
                own.map(\.0), facts: own.map(\.1), readsObjects: request.configuration.wantsObjects,
                parsesEveryFile: request.parsesEveryFile, progress: progress)
        }
        progress(.checking)
        let run = ProjectAnalysis(project, request, layout: layout, stores: stores)
        let results: Results = run.results { id in
            guard let (file, facts) = byFile[id], file.kind == .swift, let outline = facts.outline else { return true }
            return outline.buildsViews || !outline.toolkits.isEmpty
        }
        if let cache {
            let hasNews: Bool = WorkerPool.shared.map(Array(facts.values)) { $0.prepareForStoring() }.contains(true)
            if hasNews || Set(facts.keys) != Set(known.keys) { cache.store(Array(facts.values), as: cacheName) }
        }
        return results
    }
}
