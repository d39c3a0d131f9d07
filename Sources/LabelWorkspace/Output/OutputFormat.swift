/// One way to write a report.
package struct OutputFormat: Sendable {
    package typealias Writer = @Sendable (Report, OutputOptions) -> String

    package static let all: [OutputFormat] = [.text, .json]

    /// The value of `--format`.
    package let name: String
    package let findings: Writer
    /// Nil for a format that only carries findings.
    package var elements: Writer?
    /// Whether the output lists syntax errors, so that they need not go to standard error.
    package var listsProblems: Bool = false
}

package struct OutputOptions: Sendable {
    package var terminal: TerminalStyle
    /// Whether text lists notes and undetermined controls instead of counting them.
    package var listsNotes: Bool

    package init(terminal: TerminalStyle = TerminalStyle(usesColor: false), listsNotes: Bool = false) {
        self.terminal = terminal
        self.listsNotes = listsNotes
    }
}
