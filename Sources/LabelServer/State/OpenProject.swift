import LabelAnalysis
import LabelOutput
import LabelProject

/// One root with open documents, and what is kept of it between edits.
final class OpenProject {
    private let root: String
    private let session: Session
    private var onDisk: (project: Project, request: Request)?
    private var complaint: String?
    /// Nil after a change.
    private var latest: DocumentResults?

    init(root: String, cache: Cache?) { (self.root, session) = (root, Session(cache: cache)) }

    func noteEdit() { latest = nil }

    /// Files may have come or gone, or the configuration may have changed.
    func noteChangeOnDisk() { (onDisk, latest) = (nil, nil) }

    /// The analysis of the documents as they are now. Nil while the project cannot be read.
    func results(for documents: [Document], complain: (String) -> Void) -> DocumentResults? {
        if let latest { return latest }
        do throws(ProjectError) {
            (latest, complaint) = (try analyse(documents), nil)
        } catch {
            if complaint != error.message { complain(error.message) }
            complaint = error.message
        }
        return latest
    }

    private func analyse(_ documents: [Document]) throws(ProjectError) -> DocumentResults {
        // Not every editor tells of changes on disk.
        var (saved, request) = if let onDisk { (onDisk.project.reread(), onDisk.request) } else { try load() }
        onDisk = (saved, request)
        let versions = Dictionary(documents.map { ($0.realPath, Contents(text: $0.text)) }) { first, _ in first }
        request.selection = Selection(paths: Array(versions.keys))
        let project: Project = saved.replacing(versions)
        let results: Results = session.results(for: project, request)
        return DocumentResults(results: results, paths: PathNames(project), documents: documents)
    }

    private func load() throws(ProjectError) -> (Project, Request) {
        var (project, request) = try Project.open(nil, root: root, workingDirectory: ".")
        request.baseline = try request.configuration.baselinePath(in: project).map(Baseline.init(contentsOf:))
        return (project, request)
    }
}
