import LabelAnalysis
import LabelProject
import LabelRender

extension Option {
    fileprivate static let prune: Option = Option(
        name: "--prune", help: "Remove the stale entries of the file, and add none.")
    fileprivate static let baselineOutput: Option = .output(
        help: "The baseline to write. By default the one that the configuration names.")
}

extension Command {
    static let baseline: Command = Command(
        name: "baseline",
        summary: "Record today's findings, so that check reports only new ones.",
        details: "Commit the file, and pass it to 'check --baseline' or name it in .clearlabel.json. It holds no line "
            + "numbers, so it survives edits around a finding. Entries that the run cannot judge, such as those outside "
            + "PATH, are kept.",
        options: [.baselineOutput, .prune, .preset] + Option.project,
        examples: [
            Example(arguments: "baseline --output .clearlabel-baseline.json", purpose: "Put off today's findings."),
            Example(
                arguments: "baseline --output .clearlabel-baseline.json --prune",
                purpose: "Forget those that have been fixed."),
        ]
    ) { arguments, console throws(CommandError) in
        let run = try ProjectRun(arguments, on: console)
        guard let path = arguments.value(of: .baselineOutput).map(console.path) ?? run.configuredBaselinePath
        else {
            throw CommandError("baseline needs a file to write: --output FILE")
        }
        try run.checkIsNoInput(path)
        let old = try CommandError.wrapping { () throws(ProjectError) in
            arguments.has(.prune) ? try Baseline(contentsOf: path) : try Baseline(toBeReplacedAt: path)
        }
        let results = run.results()
        let new =
            arguments.has(.prune)
            ? old.pruned(by: results) : old.renewed(by: results)
        try console.write(new.text, toFile: path)
        let outcome =
            arguments.has(.prune)
            ? "Removed \(old.count - new.count) of \(Narration.count(old.count, "finding")) from"
            : "Recorded \(Narration.count(new.count, "finding"))\(results.count(of: .note) > 0 ? ", notes included," : "") in"
        try console.confirm("\(outcome) \(arguments.value(of: .baselineOutput) ?? path).", afterWriting: path)
        console.writeError(console.complaints(about: results, in: .text))
        return results.isComplete ? .success : .trouble
    }
}
