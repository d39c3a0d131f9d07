import LabelTree

/// A project's files, lowered on demand. Safe to call from several threads.
package protocol TemplateSource: Sendable {
    /// The files that may build views, in order.
    var viewFiles: [FileIndex] { get }

    /// The files that may declare or extend a type of this name, at any depth, or declare a type alias, or a
    /// function or variable at file level, of this name. In order.
    func files(declaring name: String) -> [FileIndex]

    func template(of file: FileIndex) -> FileTemplate

    /// Parses what is likely to be asked for, for a thread that has nothing else to do.
    func lowerAhead(until shouldStop: () -> Bool)

    /// The path from the project's root, with `/` between its components.
    func path(of file: FileIndex) -> String
}
