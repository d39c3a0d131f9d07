import LabelWorkspace

extension Option {
    static let strict: Option = Option(name: "--strict", help: "Fail on warnings too.")
    static let notes: Option = Option(
        name: "--notes", help: "List notes and undetermined controls, not just their counts.")
}

extension Command {
    static let check: Command = Command(
        name: "check",
        summary: "Report controls that people cannot identify. This is the default.",
        details: "The whole project is read, so that shared components are understood; PATH selects what is reported. "
            + "Tests, previews, dependencies and build folders are excluded.",
        options: [.strict, .notes, .format(OutputFormat.all.map(\.name))] + Option.project,
        examples: [
            Example(arguments: "check", purpose: "Check the current folder."),
            Example(
                arguments: "check App/Editor --platform ipad --strict",
                purpose: "Check one folder for iPad, and fail on warnings."),
            Example(arguments: "check --format json", purpose: "Write every finding for a script."),
        ]
    ) { arguments, console throws(CommandError) in
        let format = try arguments.format(among: OutputFormat.all)
        let report = try ProjectRun(arguments, on: console).analyse()
        let options = OutputOptions(terminal: console.outputStyle, listsNotes: arguments.has(.notes))
        try console.write(format.findings(report, options), problemsOf: report, in: format)
        guard report.isComplete else { return .trouble }
        let fails = report.count(of: .error) > 0 || arguments.has(.strict) && report.count(of: .warning) > 0
        return fails ? .findings : .success
    }
}
