import LabelWorkspace

extension Option {
    static let strict: Option = Option(name: "--strict", help: "Fail on warnings too.")
    static let notes: Option = Option(
        name: "--notes", help: "List notes and undetermined controls, not just their counts.")
    fileprivate static let output: Option = .output(help: "Write to a file instead of standard output.")
    fileprivate static let baseline: Option = Option(
        name: "--baseline", valueName: "FILE",
        help: "Leave out the findings that this file records. By default the one that the configuration names.")
    fileprivate static let noBaseline: Option = Option(name: "--no-baseline", help: "Use no baseline.")
    fileprivate static let changedSince: Option = Option(
        name: "--changed-since", valueName: "REF",
        help: "Report only on files changed since a git reference, and on what those changes cause elsewhere.")
    fileprivate static let stamp: Option = Option(
        name: "--stamp", valueName: "FILE", help: "Leave an empty file after a success, for a build system.")
}

extension Command {
    static let check: Command = Command(
        name: "check",
        summary: "Report controls that people cannot identify. This is the default.",
        details: "The whole project is read, so that shared components are understood; PATH selects what is reported: "
            + "the findings in it, and those about its controls that stand at callers elsewhere. "
            + "Tests, previews, dependencies and build folders are excluded.",
        options: [
            .strict, .notes, .format(OutputFormat.all.map(\.name)), .output, .baseline, .noBaseline, .changedSince,
            .stamp,
        ] + Option.inputs + Option.project,
        examples: [
            Example(arguments: "check", purpose: "Check the current folder."),
            Example(
                arguments: "check App/Editor --platform ipad --strict",
                purpose: "Check one folder for iPad, and fail on warnings."),
            Example(arguments: "check --format json", purpose: "Write every finding for a script."),
            Example(
                arguments: "check --changed-since origin/main --format github",
                purpose: "Annotate what a pull request brings."),
        ]
    ) { arguments, console throws(CommandError) in
        let format = try arguments.format(among: OutputFormat.all)
        let stamp = arguments.value(of: .stamp).map(console.path)
        if let stamp { try console.removeStamp(at: stamp) }
        let purpose = Purpose(
            listsElements: false, offersFixes: format.listsFixes, isLastRun: !arguments.has(.changedSince))
        let run = try ProjectRun(arguments, on: console, for: purpose)
        let file = arguments.value(of: .output).map(console.path)
        let options = OutputOptions(
            terminal: file == nil ? console.outputStyle : .plain, listsNotes: arguments.has(.notes),
            paths: PathNames(run.workspace))
        let named = arguments.value(of: .baseline).map(console.path) ?? run.workspace.configuredBaselinePath
        let baseline = arguments.has(.noBaseline) ? nil : named
        let isStrict = arguments.has(.strict)

        func work() throws(CommandError) -> Printout {
            let report = try CommandError.wrapping { () throws(WorkspaceError) in
                try newFindings(of: run, baselinePath: baseline, since: arguments.value(of: .changedSince))
            }
            var errors = console.complaints(about: report, in: format)
            if !format.hasSummary, let staleness = report.baseline?.staleness { errors += staleness + "\n" }
            let fails = report.count(of: .error) > 0 || isStrict && report.count(of: .warning) > 0
            let status: ExitStatus = !report.isComplete ? .trouble : fails ? .findings : .success
            return Printout(output: format.findings(report, options), errors: errors, status: status)
        }
        // What a git reference stands for is not among the things that the cache watches.
        let request = ["check", format.name, "\(isStrict)", baseline ?? ""] + options.cacheKey
        let printout =
            arguments.has(.changedSince)
            ? try work() : try run.printout(of: request, reading: [baseline].compactMap { $0 }, work)

        if let file { try console.write(printout.output, toFile: file) } else { try console.write(printout.output) }
        console.writeError(printout.errors)
        if printout.status == .success, let stamp { try console.write("", toFile: stamp) }
        return printout.status
    }

    /// The report, less what the baseline or the reference has already. Both are read first, so a mistake shows at once.
    private static func newFindings(
        of run: ProjectRun, baselinePath: String?, since reference: String?
    ) throws(WorkspaceError) -> Report {
        let workspace = run.workspace
        var (baseline, changes): (Baseline?, Changes?)
        if let baselinePath { baseline = try Baseline(contentsOf: baselinePath) }
        if let reference { changes = try Changes(since: reference, root: workspace.root) }
        var report = run.analyse()
        if let baseline { report = baseline.applied(to: report, of: workspace) }
        if let changes { report = changes.narrowing(report, of: workspace, analyse: run.analyse) }
        return report
    }
}
