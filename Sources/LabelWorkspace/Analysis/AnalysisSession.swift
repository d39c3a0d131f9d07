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
        /// What the last full run found on disk, which a draft takes on trust.
        var basis: (sources: SourceStore, project: ProjectPlatforms)?
    }

    private let memory: Mutex<Memory> = Mutex(Memory())

    package init() {}

    /// Whether the project is large enough for a draft to be worth its gaps.
    package var offersDrafts: Bool { memory.withLock { $0.basis?.sources.viewFiles.count ?? 0 } >= 50 }

    /// A quick report on the selected files, for an editor between keystrokes. Files on disk are not read again, and
    /// findings that rest on views far from the selected ones may be missing. Nil until a full run has seen these files.
    package func draft(_ workspace: Workspace) -> Report? {
        let last = memory.withLock { $0 }
        let files = workspace.files.filter { $0.kind == .swift }
        guard let basis = last.basis, let strings = last.strings?.tables,
            files.elementsEqual(basis.sources.files, by: { $0.realPath == $1.realPath })
        else { return nil }
        return onLargeStack {
            let sources = SourceStore(
                files: files, known: last.sources ?? [:], trusting: basis.sources, skips: workspace.skips,
                progress: { _ in })
            return workspace.report(
                sources: sources, strings: strings, platforms: nil, typeSize: .large, project: basis.project,
                effort: .draft(of: Set(sources.files(in: workspace.selection))))
        }
    }

    /// Gives what `Workspace.analyse` gives. Once `shouldStop` holds, the run ends soon and its report is of no use.
    package func analyse(
        _ workspace: Workspace, platforms: [Platform]? = nil, typeSize: TypeSize = .large,
        progress: ProgressHandler = { _ in }, shouldStop: @escaping @Sendable () -> Bool = { false }
    ) -> Report {
        onLargeStack {
            run(
                workspace, platforms: platforms, typeSize: typeSize, effort: .full(shouldStop: shouldStop),
                progress: progress
            ).report
        }
    }

    /// For a caller on a large stack. `observe` is given the resolved views.
    func run(
        _ workspace: Workspace, platforms: [Platform]?, typeSize: TypeSize, effort: Effort = .full(),
        progress: ProgressHandler,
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

        // Only a later run can use the key.
        let key = workspace.purpose.isLastRun ? Digest([]) : workspace.stringTablesKey()
        // Tables remember their faults, which the next run may not meet.
        let kept = last.strings.flatMap { $0.key == key && $0.tables.problems.isEmpty ? $0.tables : nil }
        let strings = kept ?? workspace.stringTables()
        let project = workspace.projectPlatforms()
        memory.withLock { $0 = Memory(sources: facts, strings: (key, strings), basis: (sources, project)) }
        progress(.checking)
        let report = workspace.report(
            sources: sources, strings: strings, platforms: platforms, typeSize: typeSize, project: project,
            effort: effort, observe: observe)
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
