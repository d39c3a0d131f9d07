import LabelTemplate
import LabelTree

/// The part of a project that bears on a few files: their own views, and the views that lead to them.
struct Focus: Sendable {
    let files: Set<FileID>
    private(set) var declarations: Set<Origin> = []
    /// The names by which code refers to those declarations.
    private(set) var names: NameSet = []

    init(on files: Set<FileID>, among candidates: [Candidate], graph: MentionGraph) {
        self.files = files
        var pending = candidates.indices.filter { files.contains(candidates[$0].file) }
        while let next = pending.popLast() {
            guard declarations.insert(candidates[next].origin).inserted else { continue }
            names.insert(candidates[next].name)
            pending += graph.uses[next].map(\.user)
        }
    }

    /// Whether a body can be left unread where it is not part of a label.
    func canSpare(_ declaration: Declaration, calledAt call: Origin?, callers: [Origin]) -> Bool {
        callers.isEmpty && !declarations.contains(declaration.origin) && call.map { files.contains($0.file) } != true
    }
}
