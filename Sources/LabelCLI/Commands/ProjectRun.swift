import LabelTree
import LabelWorkspace

/// The project and the context that a command line asks for, shared by the commands that read sources.
struct ProjectRun {
    let workspace: Workspace
    /// Nil for those that the project states.
    let platforms: [Platform]?
    let typeSize: TypeSize
    private let console: Console

    init(_ arguments: Arguments, on console: Console, for purpose: Purpose = Purpose()) throws(CommandError) {
        self.console = console
        platforms = try arguments.list(of: .platform).map(Self.platforms)
        typeSize = try choose(
            "type size", arguments.value(of: .typeSize) ?? "large", among: TypeSize.allCases, by: \.rawValue)
        var workspace = try arguments.workspace(on: console)
        workspace.cache = arguments.cache(on: console)
        workspace.skips = !arguments.has(.noSkipping)
        workspace.purpose = purpose
        self.workspace = workspace
    }

    func analyse() -> Report { analyse(workspace) }

    /// For another version of the project.
    func analyse(_ workspace: Workspace) -> Report {
        ProgressLine.show(on: console) { workspace.analyse(platforms: platforms, typeSize: typeSize, progress: $0) }
    }

    /// What the work printed last time, if nothing has changed since.
    /// - Parameter request: All that the work depends on, apart from the project and the context.
    func printout(of request: [String], reading files: [String] = [], _ work: () throws(CommandError) -> Printout)
        throws(CommandError) -> Printout
    {
        let context = [typeSize.rawValue, "\(console.errorStyle)"] + (platforms ?? []).map(\.rawValue)
        return try workspace.result(of: request + context, reading: files, isLasting: { $0.status != .trouble }, work)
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
    func cache(on console: Console) -> Cache? {
        let folder = value(of: .cacheDirectory).map(console.path) ?? Cache.defaultFolder(in: console.environment)
        return has(.noCache) ? nil : folder.flatMap { Cache(folder: $0) }
    }

    func format(among formats: [OutputFormat]) throws(CommandError) -> OutputFormat {
        try choose("format", value(of: .format([])) ?? OutputFormat.text.name, among: formats, by: \.name)
    }
}

extension Console {
    /// The problems that a format omits or that explain a failure, for standard error.

    func complaints(about report: Report, in format: OutputFormat) -> String {
        let problems = report.problems.filter { $0.kind == .incomplete || !format.listsProblems }
        return problems.map { $0.line(style: errorStyle) + "\n" }.joined()
            + sandboxAdvice(after: problems.map(\.message))
    }
}

func choose<Choice>(
    _ kind: String, _ word: String, among choices: [Choice], by name: (Choice) -> String
) throws(CommandError) -> Choice {
    guard let choice = choices.first(where: { name($0).lowercased() == word.lowercased() }) else {
        throw CommandError(unknown: kind, word, among: choices.map(name))
    }
    return choice
}
