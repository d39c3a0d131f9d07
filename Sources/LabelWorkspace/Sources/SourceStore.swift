import LabelSource
import LabelTemplate
import LabelTree
import Synchronization

/// How far a run has come.
package enum RunProgress: Sendable {
    case parsing(done: Int, total: Int)
    case checking
}

/// Called from any thread.
package typealias ProgressHandler = @Sendable (RunProgress) -> Void

/// A project's Swift files as templates. Files that build views are lowered at once, and the others when asked for.
/// No source text is kept.
package final class SourceStore: TemplateSource {
    private final class Slot: Sendable {
        let template: Mutex<FileTemplate?> = Mutex(nil)
    }

    package let viewFiles: [FileIndex]
    let files: [ProjectFile]
    private let facts: [SourceFacts]
    /// The templates that this run has used.
    private let slots: [Slot]
    private let declaringFiles: [String: [FileIndex]]
    private let namesLookedUp: Mutex<Set<String>> = Mutex([])

    init(files: [ProjectFile], known: [Digest: SourceFacts], progress: ProgressHandler) {
        self.files = files
        slots = files.map { _ in Slot() }
        let facts = inParallel(files) { SourceFacts.of($0, known: known) }
        self.facts = facts
        var declaringFiles: [String: [FileIndex]] = [:]
        for (index, entry) in facts.enumerated() {
            for name in entry.outline?.declaredNames ?? [] { declaringFiles[name, default: []].append(index) }
        }
        self.declaringFiles = declaringFiles
        viewFiles = files.indices.filter { facts[$0].outline?.buildsViews ?? false }

        let done = Atomic<Int>(0)
        let needed = files.indices.filter { facts[$0].outline?.buildsViews ?? true }
        _ = inParallel(needed.sorted { facts[$0].size > facts[$1].size }) { index in
            slots[index].template.withLock { $0 = facts[index].template(of: files[index]) }
            progress(.parsing(done: done.add(1, ordering: .relaxed).newValue, total: needed.count))
        }
    }

    var factsByDigest: [Digest: SourceFacts] {
        Dictionary(facts.compactMap { entry in entry.digest.map { ($0, entry) } }) { first, _ in first }
    }

    var toolComments: [(file: FileIndex, comment: ToolComment)] {
        facts.indices.flatMap { file in (facts[file].outline?.toolComments ?? []).map { (file, $0) } }
    }

    package func files(declaring name: String) -> [FileIndex] {
        guard let files = declaringFiles[name] else { return [] }
        namesLookedUp.withLock { _ = $0.insert(name) }
        return files
    }

    package func template(of file: FileIndex) -> FileTemplate {
        slots[file].template.withLock { slot in
            if let slot { return slot }
            let lower: @Sendable () -> FileTemplate = { self.facts[file].template(of: self.files[file]) }
            // The caller may be deep in its own stack.
            let template = facts[file].isLowered ? lower() : onLargeStack(lower)
            slot = template
            return template
        }
    }

    package func path(of file: FileIndex) -> String { files[file].path }

    /// Reads the file anew.
    package func text(of file: FileIndex) throws(FileError) -> SourceText { try SourceText(bytes: files[file].read()) }

    /// Nil where the file is no longer what was analysed.
    func analysedText(of file: FileIndex) -> SourceText? {
        (try? text(of: file)).flatMap { Digest($0.original) == facts[file].digest ? $0 : nil }
    }

    /// The faults met so far: any in a selected file, and the refusal of another file that a look-up led to.
    func faults(where isSelected: (FileIndex) -> Bool) -> [(file: FileIndex, fault: SourceProblem, kind: Problem.Kind)]
    {
        let needed = Set(namesLookedUp.withLock { $0 }.flatMap { declaringFiles[$0] ?? [] })
        let views = Set(viewFiles)
        return files.indices.compactMap { file in
            guard let template = slots[file].template.withLock({ $0 }) else { return nil }
            if let refusal = template.refusal {
                return isSelected(file) || needed.contains(file) ? (file, refusal, .incomplete) : nil
            }
            guard let error = template.syntaxError, isSelected(file), views.contains(file) else { return nil }
            return (file, error, .syntax)
        }
    }
}
