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

    package let viewFiles: [FileID]
    let files: [ProjectFile]
    private let skips: Bool
    let facts: [SourceFacts]
    /// The templates that this run has used.
    private let slots: [Slot]
    private let declaringFiles: [String: [FileID]]
    private let namesLookedUp: Mutex<Set<String>> = Mutex([])

    /// - Parameters:
    ///   - files: The Swift files, sorted by path.
    ///   - known: Facts from earlier runs.
    ///   - earlier: A store of the same files, whose facts are taken for those that both have from disk.
    ///   - skips: If not, every file is parsed in full and searched for views.
    ///   - progress: Told how many files are parsed.
    init(
        files: [ProjectFile], known: [Digest: SourceFacts], trusting earlier: SourceStore? = nil, skips: Bool,
        progress: ProgressHandler
    ) {
        self.files = files
        self.skips = skips
        let slots = files.map { _ in Slot() }
        self.slots = slots
        let facts = inParallel(Array(files.indices)) { index in
            guard let earlier, !files[index].isInMemory, !earlier.files[index].isInMemory else {
                return SourceFacts.of(files[index], known: known)
            }
            return earlier.facts[index]
        }
        self.facts = facts

        func lower(_ needed: [FileID], progress: ProgressHandler = { _ in }) -> [FileTemplate] {
            let done = Atomic<Int>(0)
            return inParallel(needed.sorted { facts[$0].size > facts[$1].size }) { index in
                let template = facts[index].template(of: files[index])
                slots[index].template.withLock { $0 = template }
                progress(.parsing(done: done.add(1, ordering: .relaxed).newValue, total: needed.count))
                return template
            }
        }
        let builders = files.indices.filter { !skips || facts[$0].outline?.buildsViews ?? true }
        let types = lower(builders, progress: progress).flatMap(\.types)
        let views = Set(types.filter { $0.members.contains { $0.name == "body" } }.compactMap(\.path.last))
        let callers = files.indices.filter {
            skips && facts[$0].outline?.calledTypes.contains(where: views.contains) == true
        }
        _ = lower(callers)
        viewFiles = (builders + callers).filter { facts[$0].outline != nil }.sorted()

        var declaringFiles: [String: [FileID]] = [:]
        for (index, entry) in facts.enumerated() {
            let parsed = skips ? nil : slots[index].template.withLock { $0 }
            let parsedNames = parsed.map { $0.types.compactMap(\.path.last) + $0.globals.map(\.name) } ?? []
            for name in (entry.outline?.declaredNames ?? []) + parsedNames where declaringFiles[name]?.last != index {
                declaringFiles[name, default: []].append(index)
            }
        }
        self.declaringFiles = declaringFiles
    }

    var toolComments: [(file: FileID, comment: ToolComment)] {
        facts.indices.flatMap { file in (facts[file].outline?.toolComments ?? []).map { (file, $0) } }
    }

    package func files(declaring name: String) -> [FileID] {
        guard let files = declaringFiles[name] else { return [] }
        if namesLookedUp.withLock({ $0.insert(name).inserted }) {
            // The caller asks for these next, one by one, and a type such as `String` is extended in dozens.
            _ = inParallel(files.filter { !facts[$0].isLowered }) {
                facts[$0].template(of: self.files[$0])
            }
        }
        return files
    }

    package func template(of file: FileID) -> FileTemplate {
        slots[file].template.withLock { slot in
            if let slot { return slot }
            let lower: @Sendable () -> FileTemplate = {
                self.facts[file].template(of: self.files[file])
            }
            // The caller may be deep in its own stack.
            let template = facts[file].isLowered ? lower() : onLargeStack(lower)
            slot = template
            return template
        }
    }

    func files(in selection: Selection) -> [FileID] {
        files.indices.filter { selection.contains(files[$0].realPath) }
    }

    package func path(of file: FileID) -> String { files[file].path }

    /// Reads the file anew.
    package func text(of file: FileID) throws(FileError) -> SourceText { try SourceText(bytes: files[file].read()) }

    /// Nil where the file is no longer what was analysed.
    func analysedText(of file: FileID) -> SourceText? {
        (try? text(of: file)).flatMap { Digest($0.original) == facts[file].digest ? $0 : nil }
    }

    /// The faults met so far: any in a selected file, and the refusal of another file that a look-up led to.
    func faults(where isSelected: (FileID) -> Bool) -> [(file: FileID, fault: SourceProblem, kind: Problem.Kind)] {
        let needed = Set(namesLookedUp.withLock { $0 }.flatMap { declaringFiles[$0] ?? [] })
        return files.indices.compactMap { file in
            guard let template = slots[file].template.withLock({ $0 }) else { return nil }
            if let refusal = template.refusal {
                return isSelected(file) || needed.contains(file) ? (file, refusal, .incomplete) : nil
            }
            guard let error = template.syntaxError, isSelected(file), facts[file].outline?.buildsViews == true else {
                return nil
            }
            return (file, error, .syntax)
        }
    }
}
