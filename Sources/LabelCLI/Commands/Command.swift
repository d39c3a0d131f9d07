/// A command, with all that parsing and help need to know of it.
struct Command: Sendable {
    struct Example: Sendable {
        let arguments: String
        let purpose: String
    }

    /// In the order of help.
    static let all: [Command] = [
        .check,
        .inspect,
        .transcript,
        .fix,
        .report,
        .baseline,
        .rules,
        .explain,
        .lsp,
        .mcp,
        .completions,
    ]

    let name: String
    var operands: String = "[PATH...]"
    /// One sentence.
    let summary: String
    let details: String
    let options: [Option]
    let examples: [Example]
    /// The operands that shells offer, where those are not paths.
    var operandChoices: [String] = []
    let run: @Sendable (Arguments, Console) throws(CommandError) -> ExitStatus

    var allOptions: [Option] { options + Option.general }
}
