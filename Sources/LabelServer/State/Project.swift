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

    init(root: String, cache: Cache?) { (self.root, self.cache) = (root, cache) }

    func noteEdit() { latest = nil }

    /// Files may have come or gone, or the configuration may have changed.
    func noteChangeOnDisk() { (onDisk, latest) = (nil, nil) }

    /// The analysis of the documents as they are now. Nil while the project cannot be read.
    func snapshot(of documents: [Document], complain: (String) -> Void) -> Snapshot? {
        if let latest { return latest }
        do throws(WorkspaceError) {
            let (saved, baseline) = try load()
            let texts = Dictionary(documents.map { ($0.realPath, $0.text) }) { first, _ in first }
            let workspace = saved.replacing(texts).selecting(Array(texts.keys))
            let report = session.analyse(workspace)
            latest = Snapshot(
                report: baseline?.applied(to: report, of: workspace) ?? report, paths: PathNames(workspace),
                documents: documents)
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
