import LabelWorkspace

/// One root with open documents, and what is kept of it between edits.
final class Project {
    private let root: String
    private let cache: Cache?
    private let session: AnalysisSession = AnalysisSession()
    private var onDisk: (workspace: Workspace, baseline: Baseline?)?
    private var complaint: String?
    /// Nil after a change.
    private var latest: Snapshot?
    /// After an edit in a large project a draft is shown, until the editor pauses for long enough for a full run.
    private(set) var isDraft: Bool = false

    init(root: String, cache: Cache?) { (self.root, self.cache) = (root, cache) }

    func noteEdit() { (latest, isDraft) = (nil, onDisk != nil && session.offersDrafts) }

    /// Files may have come or gone, or the configuration may have changed.
    func noteChangeOnDisk() { (onDisk, latest, isDraft) = (nil, nil, false) }

    /// Replaces a draft with the full analysis, unless that is interrupted.
    func complete(_ documents: [Document], unless isInterrupted: @escaping @Sendable () -> Bool) {
        guard isDraft, let (saved, baseline) = onDisk else { return }
        let workspace = Self.workspace(saved, with: documents)
        let report = session.analyse(workspace, shouldStop: isInterrupted)
        guard !isInterrupted() else { return }
        (latest, isDraft) = (Snapshot(report, of: workspace, baseline: baseline, documents: documents), false)
    }

    private static func workspace(_ saved: Workspace, with documents: [Document]) -> Workspace {
        let texts = Dictionary(documents.map { ($0.realPath, $0.text) }) { first, _ in first }
        return saved.replacing(texts).selecting(Array(texts.keys))
    }

    /// The analysis of the documents as they are now. Nil while the project cannot be read.
    func snapshot(of documents: [Document], complain: (String) -> Void) -> Snapshot? {
        if let latest { return latest }
        do throws(WorkspaceError) {
            let (saved, baseline) = try load()
            let workspace = Self.workspace(saved, with: documents)
            let draft = isDraft ? session.draft(workspace) : nil
            isDraft = draft != nil
            latest = Snapshot(
                draft ?? session.analyse(workspace), of: workspace, baseline: baseline, documents: documents)
            complaint = nil
        } catch {
            if complaint != error.message { complain(error.message) }
            complaint = error.message
        }
        return latest
    }

    private func load() throws(WorkspaceError) -> (workspace: Workspace, baseline: Baseline?) {
        if let onDisk { return onDisk }
        var workspace = try Workspace(root: root)
        workspace.cache = cache
        let loaded = (workspace, try workspace.configuredBaseline())
        onDisk = loaded
        return loaded
    }
}
