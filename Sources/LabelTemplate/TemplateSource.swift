import LabelTree

/// A project's files, lowered on demand. Safe to call from several threads.
package protocol TemplateSource: Sendable {
    /// The files that may build views, in order.
    var viewFiles: [FileID] { get }

    /// The files that may declare or extend a type of this name, at any depth, or declare a type alias, or a
    /// function or variable at file level, of this name. In order.
    func files(declaring name: String) -> [FileID]

    func template(of file: FileID) -> FileTemplate
}
