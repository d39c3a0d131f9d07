import LabelAnalysis
import LabelProject
import LabelTree

enum ExitStatus: Int32 {
    case success = 0
    /// An error, or with `--strict` a warning.
    case findings = 1
    /// Wrong usage, or something that could not be read or written in full.
    case trouble = 2
}

/// Why a command could not run, in one line.
struct CommandError: Error {
    let message: String

    init(_ message: String) { self.message = message }

    init(unknown kind: String, _ word: String, among candidates: [String]) {
        message = Spelling.unknown(kind, word, among: candidates)
    }
}

extension CommandError {
    static func wrapping<Value>(_ work: () throws(ProjectError) -> Value) throws(CommandError) -> Value {
        do { return try work() } catch { throw CommandError(error.message) }
    }
}

enum Program {
    static func run(_ words: [String], on console: Console) -> ExitStatus {
        do throws(CommandError) {
            let arguments = try Arguments(words, pathExists: console.pathExists)
            if arguments.has(.help) {
                try console.write(arguments.namedCommand.map(Help.text) ?? Help.overview)
            } else if arguments.has(.version) {
                try console.write("clearlabel \(Release.version)\n")
            } else {
                guard arguments.has(.timings) else { return try arguments.command.run(arguments, console) }
                let (timings, start) = (Timings(), ContinuousClock.now)
                defer { console.writeError(timings.table(wallTime: start.duration(to: .now))) }
                return try timings.record { () throws(CommandError) in try arguments.command.run(arguments, console) }
            }
            return .success
        } catch {
            console.writeError(
                "clearlabel: \(console.errorStyle("error:", .red)) \(console.errorStyle(error.message))\n")
            console.writeError(console.sandboxAdvice(after: [error.message]))
            return .trouble
        }
    }
}
