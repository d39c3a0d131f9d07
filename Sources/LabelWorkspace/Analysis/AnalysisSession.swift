import LabelResolver
import LabelTree
import Synchronization

/// Analyses one project again and again. It keeps the last run's outlines, templates and string tables, and redoes
/// only the files whose bytes changed, so it need not be told of changes.
///
/// Make a new `Workspace` when files come or go. Otherwise one can serve for any number of runs.
package final class AnalysisSession: Sendable {
    private struct Memory {
        var sources: [Digest: SourceFacts] = [:]
        var strings: (key: Digest, tables: StringTables)?
    }

    private let memory: Mutex<Memory> = Mutex(Memory())

    package init() {}

    /// Gives what `Workspace.analyse` gives.
    package func analyse(
        _ workspace: Workspace, platforms: [Platform]? = nil, typeSize: TypeSize = .large,
        progress: ProgressHandler = { _ in }
    ) -> Report {
        onLargeStack {
            let last = memory.withLock { $0 }
            let sources = workspace.loadSources(known: last.sources, progress: progress)
            let key = workspace.stringTablesKey()
            // Tables remember their faults, which the next run may not meet.
            let kept = last.strings.flatMap { $0.key == key && $0.tables.problems.isEmpty ? $0.tables : nil }
            let strings = kept ?? workspace.stringTables()
            memory.withLock { $0 = Memory(sources: sources.factsByDigest, strings: (key, strings)) }
            progress(.checking)
            return workspace.report(sources: sources, strings: strings, platforms: platforms, typeSize: typeSize)
        }
    }
}

extension Workspace {
    /// Tables are chosen by the path of the Swift file that uses them, so those paths count too.
    fileprivate func stringTablesKey() -> Digest {
        let digests = inParallel(files.filter { $0.kind == .stringTable }) { (try? $0.read()).map(Digest.init) }
        return Digest { $0.write(files.map(\.path), digests) }
    }
}
