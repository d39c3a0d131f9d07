import LabelAnalysis
import LabelFixing
import LabelRender

/// One way to write results.
package struct OutputFormat: Sendable {
    package typealias Writer = @Sendable (Results, OutputOptions) -> String

    package static let all: [OutputFormat] = [.text, .json, .xcode, .sarif, .github, .gitlab, .markdown]

    /// The value of `--format`.
    package let name: String
    package let findings: Writer
    /// Nil for a format that only carries findings.
    package var elements: Writer?
    /// Whether the output lists syntax errors, so that they need not go to standard error.
    package var listsProblems: Bool = false
    /// Whether the output ends in counts, those of the baseline among them.
    package var hasSummary: Bool = false
    /// Whether the output shows the fixes that its options hold.
    package var listsFixes: Bool = false
}

package struct OutputOptions: Sendable {
    package var terminal: TerminalStyle
    /// Whether the formats that people read list notes, and whether they list undetermined controls.
    package var listsNotes: Bool
    package var listsUndetermined: Bool
    package var paths: PathNames
    package var fixes: Fixes = .none

    package init(terminal: TerminalStyle = .plain, listsNotes: Bool = false, paths: PathNames = PathNames()) {
        self.terminal = terminal
        (self.listsNotes, listsUndetermined) = (listsNotes, listsNotes)
        self.paths = paths
    }

    func lists(_ finding: LocatedFinding) -> Bool { listsNotes || finding.severity != .note }

    /// All that these options add to a project and a request, for telling stored output apart.
    package var cacheKey: [String] { ["\(terminal)", "\(listsNotes)", paths.repository] }
}
