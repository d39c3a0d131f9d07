/// How much of a project a run takes in.
enum Effort: Sendable {
    /// All of it, unless told to stop.
    case full(shouldStop: @Sendable () -> Bool = { false })
    /// Only what bears on the selected files. It may lack findings that rest on the rest of the project.
    case draft

    var isDraft: Bool {
        guard case .draft = self else { return false }
        return true
    }

    var shouldStop: Bool {
        guard case .full(let shouldStop) = self else { return false }
        return shouldStop()
    }
}
