import LabelAnalysis
import LabelRender
import LabelRules

extension OutputFormat {
    /// A short summary for a pull request.
    static let markdown: OutputFormat = OutputFormat(
        name: "markdown",
        findings: { results, options in
            let limit: Int = 20
            let listed: [LocatedFinding] = Triage(results.findings.filter(options.lists)).worstFirst
            let counts: [String] = Severity.allCases.reversed().map {
                Narration.count(results.count(of: $0), $0.rawValue)
            }
            let rules: [String] = Dictionary(grouping: results.findings, by: \.rule).sorted { $0.key < $1.key }.map {
                "`\($0)` \($1.count)"
            }
            let rows: [String] = listed.prefix(limit).map { finding in
                let place: String = "\(finding.location.path):\(finding.location.start.line)"
                return
                    "| \(finding.severity.rawValue) | \(place.asCode) | \(finding.message.asCode) | `\(finding.rule)` |"
            }
            let blocks: [String?] = [
                "### ClearLabel: \(counts.joined(separator: ", "))",
                rows.isEmpty
                    ? nil
                    : (["| Level | Place | Finding | Rule |", "|---|---|---|---|"] + rows).joined(separator: "\n"),
                listed.count > limit ? "\(listed.count - limit) more are not listed." : nil,
                rules.isEmpty ? nil : "By rule: \(rules.joined(separator: ", ")).",
                results.baseline.map { "The baseline hides \(Narration.count($0.known.count, "finding"))." },
                Narration.shortfall(results.incompleteFileCount), results.uncheckedLine,
                "Checked \(results.coverage), with \(Set(results.undetermined.map(\.location)).count) undetermined.",
                results.fixHint,
            ]
            return blocks.compactMap(\.self).joined(separator: "\n\n") + "\n"
        })
}

extension String {
    /// In a code span, the app's own words cannot become a link, a mention or HTML.
    fileprivate var asCode: String {
        let fence = String(repeating: "`", count: 1 + (split { $0 != "`" }.map(\.count).max() ?? 0))
        // A backslash before a bar would undo the one that keeps the bar in its cell.
        let text: String = TerminalStyle.plain(self).replacing("\\|", with: "\\ |").replacing("|", with: "\\|")
        return "\(fence) \(text) \(fence)"
    }
}
