import LabelTree

/// How much of a project a run takes in.
enum Effort: Sendable {
    /// All of it, unless told to stop.
    case full(shouldStop: @Sendable () -> Bool = { false })
    /// Only what bears on these files. It may lack findings that rest on the rest of the project.
    case draft(of: Set<FileID>)

    var focus: Set<FileID>? {
        guard case .draft(let files) = self else { return nil }
        return files
    }

    var shouldStop: Bool {
        guard case .full(let shouldStop) = self else { return false }
        return shouldStop()
    }
}
