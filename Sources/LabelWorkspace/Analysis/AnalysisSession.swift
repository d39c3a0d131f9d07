import LabelResolver
import LabelTree
import Synchronization

/// Analyses one project again and again. It keeps the last run's outlines, templates and string tables, and redoes
/// only the files whose bytes changed, so it need not be told of changes.
///
/// Make a new `Workspace` when files come or go. Otherwise one can serve for any number of runs.
package final class AnalysisSession: Sendable {
    private struct Memory {
        var sources: [Digest: SourceFacts]?
        var strings: (key: Digest, tables: StringTables)?
    }

    private let memory: Mutex<Memory> = Mutex(Memory())

    package init() {}

    /// Gives what `Workspace.analyse` gives.
    package func analyse(
        _ workspace: Workspace, platforms: [Platform]? = nil, typeSize: TypeSize = .large,
        progress: ProgressHandler = { _ in }
    ) -> Report {
        onLargeStack { run(workspace, platforms: platforms, typeSize: typeSize, progress: progress).report }
    }

    /// For a caller on a large stack. `observe` is given the resolved views.
    func run(
        _ workspace: Workspace, platforms: [Platform]?, typeSize: TypeSize, progress: ProgressHandler,
        observe: (EngineResult) -> Void = { _ in }
    ) -> (report: Report, sources: SourceStore, strings: StringTables) {
        let last = memory.withLock { $0 }
        // Later runs have all that the cache has, and would only wear it out with unsaved text.
        let cache = last.sources == nil && workspace.skips ? workspace.cache : nil
        let cacheName = ["sources", workspace.root]
        let stored: [SourceFacts] = cache?.load(cacheName) ?? []
        let known = last.sources ?? SourceFacts.byDigest(stored)
        let sources = workspace.loadSources(known: workspace.skips ? known : [:], progress: progress)
        let facts = SourceFacts.byDigest(sources.facts)

        let key = workspace.stringTablesKey()
        // Tables remember their faults, which the next run may not meet.
        let kept = last.strings.flatMap { $0.key == key && $0.tables.problems.isEmpty ? $0.tables : nil }
        let strings = kept ?? workspace.stringTables()
        memory.withLock { $0 = Memory(sources: facts, strings: (key, strings)) }
        progress(.checking)
        let report = workspace.report(
            sources: sources, strings: strings, platforms: platforms, typeSize: typeSize, observe: observe)
        if let cache {
            let hasNews = inParallel(Array(facts.values)) { $0.prepareForStoring() }.contains(true)
            if hasNews || Set(facts.keys) != Set(known.keys) { cache.store(Array(facts.values), as: cacheName) }
        }
        return (report, sources, strings)
    }
}

extension Workspace {
    /// Tables are chosen by the path of the Swift file that uses them, so those paths count too.
    fileprivate func stringTablesKey() -> Digest {
        let digests = inParallel(files.filter { $0.kind == .stringTable }) { (try? $0.read()).map(Digest.init) }
        return Digest { $0.write(files.map(\.path), digests) }
    }
}
