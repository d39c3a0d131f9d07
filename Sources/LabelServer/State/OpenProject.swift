import LabelAnalysis
import LabelOutput
import LabelProject

/// One root with open documents, and what is kept of it between edits.
final class OpenProject {
    /// Below this many files with views, a full run is quick and a draft is not worth its gaps.
    private static let draftThreshold: Int = 50

    private let root: String
    private let session: Session
    private var onDisk: (project: Project, request: Request)?
    private var complaint: String?
    /// Nil after a change.
    private var latest: DocumentResults?
    private var isLarge: Bool = false
    /// After an edit in a large project a draft is shown, until the editor pauses for long enough for a full run.
    private(set) var isDraft: Bool = false

    init(root: String, cache: Cache?) { (self.root, session) = (root, Session(cache: cache)) }

    func noteEdit() { (latest, isDraft) = (nil, onDisk != nil && isLarge) }

    /// Files may have come or gone, or the configuration may have changed.
    func noteChangeOnDisk() { (onDisk, latest, isDraft) = (nil, nil, false) }

    /// Replaces a draft with the full analysis, unless that is interrupted.
    func complete(_ documents: [Document], unless isInterrupted: @escaping @Sendable () -> Bool) {
        guard isDraft, let full = try? analyse(documents, asDraft: false, unless: isInterrupted), !isInterrupted()
        else { return }
        (latest, isDraft) = (full, false)
    }

    /// The analysis of the documents as they are now. Nil while the project cannot be read.
    func results(for documents: [Document], complain: (String) -> Void) -> DocumentResults? {
        if let latest { return latest }
        do throws(ProjectError) {
            (latest, complaint) = (try analyse(documents, asDraft: isDraft), nil)
        } catch {
            if complaint != error.message { complain(error.message) }
            complaint = error.message
        }
        return latest
    }

    private func analyse(
        _ documents: [Document], asDraft: Bool, unless isInterrupted: @escaping @Sendable () -> Bool = { false }
    ) throws(ProjectError) -> DocumentResults {
        // Not every editor tells of changes on disk, so only a draft takes the last reading on trust.
        var (saved, request) =
            if let onDisk { (asDraft ? onDisk.project : onDisk.project.reread(), onDisk.request) } else { try load() }
        onDisk = (saved, request)
        let versions = Dictionary(documents.map { ($0.realPath, Contents(text: $0.text)) }) { first, _ in first }
        (request.selection, request.isDraft) = (Selection(paths: Array(versions.keys)), asDraft)
        let project: Project = saved.replacing(versions)
        let results: Results = session.results(for: project, request, shouldStop: isInterrupted)
        isLarge = results.evidence?.sources.viewFiles.count ?? 0 >= Self.draftThreshold
        return DocumentResults(results: results, paths: PathNames(project), documents: documents)
    }

    private func load() throws(ProjectError) -> (Project, Request) {
        var (project, request) = try Project.open(nil, root: root, workingDirectory: ".")
        request.baseline = try request.configuration.baselinePath(in: project).map(Baseline.init(contentsOf:))
        return (project, request)
    }
}
