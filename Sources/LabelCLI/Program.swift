import LabelWorkspace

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

    /// For a word that is not one of a few, with the nearest of them or else all.
    init(unknown kind: String, _ word: String, among candidates: [String]) {
        let hint =
            Spelling.nearest(to: word, among: candidates).map { "did you mean '\($0)'?" }
            ?? "use one of \(candidates.joined(separator: ", "))"
        message = "unknown \(kind) '\(word)'; \(hint)"
    }
}

enum Program {
    static let version: String = "0.1.0"

    static func run(_ words: [String], on console: Console) -> ExitStatus {
        do throws(CommandError) {
            let arguments = try Arguments(words, pathExists: console.pathExists)
            if arguments.has(.help) {
                try console.write(arguments.namedCommand.map(Help.text) ?? Help.overview)
            } else if arguments.has(.version) {
                try console.write("clearlabel \(version)\n")
            } else {
                return try arguments.command.run(arguments, console)
            }
            return .success
        } catch {
            console.writeError(
                "clearlabel: \(console.errorStyle("error:", .red)) \(console.errorStyle(error.message))\n")
            return .trouble
        }
    }
}
