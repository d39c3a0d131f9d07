import LabelAnalysis
import LabelFixing
import LabelOutput
import LabelProject
import LabelRender

/// Does what an agent asks of one project. Each call reads the files anew, since the agent edits them too.
struct AgentProject {
    let root: String
    let session: Session
    let explanation: (String) -> String

    func check(_ arguments: ToolArguments) throws(ProjectError) -> AnswerPage {
        var (project, request) = try open(arguments.paths)
        request.parts = [.findings, .controls]
        request.rules = try arguments.rules.map(Request.rules(named:))
        request.baseline = try request.configuration.baselinePath(in: project).map(Baseline.init(contentsOf:))
        return FindingPages(session.results(for: project, request), limit: arguments.limit).first
    }

    func inspect(_ arguments: ToolArguments) throws(ProjectError) -> String {
        var (project, request) = try open(arguments.paths)
        request.parts = [.findings, .elements]
        request.language = try arguments.language.map(project.language(named:))
        let results: Results = session.results(for: project, request)
        return (OutputFormat.text.elements?(results, OutputOptions()) ?? "")
            + results.problems.map { $0.line(style: .plain) + "\n" }.joined()
    }

    func transcript(_ arguments: ToolArguments) throws(ProjectError) -> String {
        var (project, request) = try open(arguments.paths)
        (request.parts, request.language) = ([.views], try arguments.language.map(project.language(named:)))
        let transcript = Transcript(session.results(for: project, request), request)
        return WorkerPool.shared.run { transcript.text(style: .plain) }
            + transcript.results.problems.map { $0.line(style: .plain) + "\n" }.joined()
    }

    func searchStrings(_ arguments: ToolArguments) throws(ProjectError) -> String {
        var (project, request) = try open(nil)
        request.parts = [.findings, .controls]
        let found: [KnownString] = session.results(for: project, request).strings(
            matching: arguments.query ?? "", limit: 20)
        return found.isEmpty ? "No key has these words." : found.map { $0.json(languages: .max).line + "\n" }.joined()
    }

    func explain(_ arguments: ToolArguments) throws(ProjectError) -> String {
        try Request.rules(named: [arguments.rule ?? ""]).map(explanation).joined()
    }

    func applyNames(_ arguments: ToolArguments) throws(ProjectError) -> String {
        let (project, request) = try open(nil)
        let plan: FixPlan = FixRun(project, request, in: session).plan(.names(arguments.names ?? [:]))
        if let complaint = FixSummary.complaint(aboutUnknown: plan.unknownIDs) { throw ProjectError(complaint) }
        var summary = FixSummary(plan: plan, mode: .chosen, isPreview: arguments.preview ?? false)
        guard !summary.isPreview else {
            return summary.text(style: .plain) + String(decoding: plan.changes.flatMap(\.patch), as: UTF8.self)
        }
        summary.failures = plan.write()
        guard summary.failures.isEmpty else {
            throw ProjectError(summary.text(style: .plain) + summary.unwritten(style: .plain))
        }
        return summary.text(style: .plain)
    }

    private func open(_ paths: [String]?) throws(ProjectError) -> (project: Project, request: Request) {
        if let stray = paths?.first(where: { !FilePath.isWithin(UnsavedFile($0, in: root).realPath, root) }) {
            throw ProjectError("\(stray): lies outside the root, \(root)")
        }
        return try Project.open(
            paths?.isEmpty == true ? nil : paths, root: root, workingDirectory: root, staysInRoot: true)
    }
}
