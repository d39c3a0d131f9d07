import LabelAnalysis
import LabelOutput
import LabelProject
import LabelTree

/// The project and the context that a command line asks for, shared by the commands that read sources.
struct ProjectRun {
    let project: Project
    var request: Request
    let session: Session
    /// The file lists that the command line names.
    let listPaths: [String]
    private let cache: Cache?
    private let console: Console

    /// - Parameter folder: One for snapshots, which several apps of a repository may share.
    init(
        _ arguments: Arguments, on console: Console, for parts: Set<Request.Part> = [.findings],
        keepingFilesIn folder: String? = nil
    ) throws(CommandError) {
        let platforms: [Platform]? = try arguments.list(of: .platform).map(Self.platforms)
        let typeSize: TypeSize = try choose(
            "type size", arguments.value(of: .typeSize) ?? "large", among: TypeSize.allCases, by: \.rawValue)
        let rules: Set<String>? = try CommandError.wrapping { () throws(ProjectError) in
            try arguments.list(of: .rule).map(Request.rules(named:))
        }
        (project, request) = try arguments.project(on: console, keepingFilesIn: folder)
        (request.parts, request.typeSize) = (parts, typeSize)
        request.platforms = platforms ?? arguments.buildPhasePlatforms(of: project, request, on: console)
        request.rules = rules
        if let name = arguments.value(of: .preset) {
            request.configuration.usePreset(
                isStrict: try choose("preset", name, among: Option.preset.choices, by: \.self) == "strict")
        }
        if let code = arguments.value(of: .language) {
            request.language = try CommandError.wrapping { [project] () throws(ProjectError) in
                try project.language(named: code)
            }
        }
        request.parsesEveryFile = arguments.has(.noSkipping)
        (self.console, cache) = (console, arguments.cache(on: console))
        listPaths = arguments.values(of: .fileList).map(console.path)
        session = Session(cache: cache)
    }

    var configuredBaselinePath: String? { request.configuration.baselinePath(in: project) }

    func results() -> Results {
        var request: Request = request
        request.isLastOfProcess = request.changes == nil
        return ProgressLine.show(on: console) { session.results(for: project, request, progress: $0) }
    }

    /// What the work printed last time, if nothing has changed since.
    /// `form` is all that the work depends on, apart from the project and the request.
    func printout(as form: [String], _ work: (Results) -> Printout) -> Printout {
        let isLasting: (Printout) -> Bool = { $0.status != .trouble }
        return cache?.output(as: form + ["\(console.errorStyle)"], of: project, request, isLasting: isLasting) {
            work(results())
        } ?? work(results())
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
    func complaints(about results: Results, in format: OutputFormat) -> String {
        let problems = results.problems.filter { $0.kind == .incomplete || !format.listsProblems }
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
