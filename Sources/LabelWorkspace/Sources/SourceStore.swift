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
    private let slots: [Slot]
    private let declaringFiles: [String: [FileIndex]]
    private let namesLookedUp: Mutex<Set<String>> = Mutex([])

    init(files: [ProjectFile], progress: ProgressHandler) {
        self.files = files
        let slots = files.map { _ in Slot() }
        self.slots = slots
        let outlines: [(outline: FileOutline, size: Int)?] = inParallel(Array(files.indices)) { index in
            do throws(FileError) {
                let utf8 = try SourceText(bytes: files[index].read()).decoded.utf8
                return (FileOutline(utf8), utf8.count)
            } catch {
                slots[index].template.withLock { $0 = Self.refusal(error) }
                return nil
            }
        }
        var declaringFiles: [String: [FileIndex]] = [:]
        for (index, entry) in outlines.enumerated() {
            guard let entry else { continue }
            for name in Set(entry.outline.declaredNames) { declaringFiles[name, default: []].append(index) }
        }
        self.declaringFiles = declaringFiles
        viewFiles = files.indices.filter { outlines[$0]?.outline.buildsViews ?? false }

        let done = Atomic<Int>(0)
        let biggestFirst = viewFiles.sorted { outlines[$0]?.size ?? 0 > outlines[$1]?.size ?? 0 }
        _ = inParallel(biggestFirst) { index in
            slots[index].template.withLock { $0 = Self.lower(files[index]) }
            progress(.parsing(done: done.add(1, ordering: .relaxed).newValue, total: biggestFirst.count))
        }
    }

    package func files(declaring name: String) -> [FileIndex] {
        guard let files = declaringFiles[name] else { return [] }
        namesLookedUp.withLock { _ = $0.insert(name) }
        return files
    }

    package func template(of file: FileIndex) -> FileTemplate {
        slots[file].template.withLock { slot in
            // The caller may be deep in its own stack.
            let template = slot ?? onLargeStack { Self.lower(files[file]) }
            slot = template
            return template
        }
    }

    package func path(of file: FileIndex) -> String { files[file].path }

    /// Reads the file anew.
    package func text(of file: FileIndex) throws(FileError) -> SourceText { try SourceText(bytes: files[file].read()) }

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

    private static func lower(_ file: ProjectFile) -> FileTemplate {
        do { return Lowering.lower(try SourceText(bytes: file.read()).decoded.utf8) } catch { return refusal(error) }
    }

    private static func refusal(_ error: FileError) -> FileTemplate {
        var template = FileTemplate()
        template.refusal = SourceProblem(message: "cannot read this file: \(error.reason)", offset: 0)
        return template
    }
}
