import LabelTree
import LabelWorkspace

/// The project and the context that a command line asks for, shared by the commands that read sources.
struct ProjectRun {
    let workspace: Workspace
    /// Nil for those that the project states.
    let platforms: [Platform]?
    let typeSize: TypeSize
    private let console: Console

    init(_ arguments: Arguments, on console: Console) throws(CommandError) {
        self.console = console
        platforms = try arguments.list(of: .platform).map(Self.platforms)
        typeSize = try choose(
            "type size", arguments.value(of: .typeSize) ?? "large", among: TypeSize.allCases, by: \.rawValue)
        workspace = try arguments.workspace(on: console)
    }

    func analyse() -> Report { analyse(workspace) }

    /// For another version of the project.
    func analyse(_ workspace: Workspace) -> Report {
        ProgressLine.show(on: console) { workspace.analyse(platforms: platforms, typeSize: typeSize, progress: $0) }
    }

    private static func platforms(named names: [String]) throws(CommandError) -> [Platform] {
        guard !names.isEmpty else { throw CommandError("--platform needs at least one platform") }
        var platforms: [Platform] = []
        for name in names {
            let meant = Platform.allCases.filter { $0.operatingSystem.lowercased() == name.lowercased() }.map(
                \.rawValue)
            guard meant.isEmpty else {
                throw CommandError("unknown platform '\(name)'; did you mean '\(meant.joined(separator: ","))'?")
            }
            platforms.append(try choose("platform", name, among: Platform.allCases, by: \.rawValue))
        }
        return platforms
    }
}

extension Arguments {
    func format(among formats: [OutputFormat]) throws(CommandError) -> OutputFormat {
        try choose("format", value(of: .format([])) ?? OutputFormat.text.name, among: formats, by: \.name)
    }
}

extension Console {
    /// Writes a report, and to standard error the problems that it omits or that explain a failure.
    func write(_ text: String, problemsOf report: Report, in format: OutputFormat) throws(CommandError) {
        let problems = report.problems.filter { $0.kind == .incomplete || !format.listsProblems }
        try write(text)
        writeError(problems.map { $0.line(style: errorStyle) + "\n" }.joined())
        writeError(sandboxAdvice(after: problems.map(\.message)))
    }
}

private func choose<Choice>(
    _ kind: String, _ word: String, among choices: [Choice], by name: (Choice) -> String
) throws(CommandError) -> Choice {
    guard let choice = choices.first(where: { name($0).lowercased() == word.lowercased() }) else {
        throw CommandError(unknown: kind, word, among: choices.map(name))
    }
    return choice
}
