import LabelTemplate
import LabelTree

/// The part of a project that bears on a few files: their own views, and the views that lead to them.
struct Focus: Sendable {
    let files: Set<FileID>
    var declarations: Set<Origin> = []
    /// The names by which code refers to those declarations.
    var names: NameSet = []

    /// Whether a body can be left unread where it is not part of a label.
    func canSpare(_ declaration: Declaration, calledAt call: Origin?, callers: [Origin]) -> Bool {
        callers.isEmpty && !declarations.contains(declaration.origin) && call.map { files.contains($0.file) } != true
    }
}
