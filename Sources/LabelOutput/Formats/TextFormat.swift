import Foundation
import LabelAnalysis
import LabelRender
import LabelRules

extension OutputFormat {
    package static let text: OutputFormat = OutputFormat(
        name: "text",
        findings: { TextFormat(results: $0, options: $1).text },
        elements: { ElementList(results: $0, style: $1.terminal).text },
        hasSummary: true)
}

extension Problem {
    /// One line in the manner of a compiler.
    package func line(style: TerminalStyle) -> String {
        "\(style(heading.place, .bold)) \(style(heading.level, kind == .incomplete ? .red : .yellow)) \(style(message))"
    }
}

extension Results {
    /// What a reader must know before taking the counts for those of the whole app.
    func caveats(style: TerminalStyle) -> [String] {
        [
            configurationAbove.map { style("Configured by \($0).", .faint) },
            Narration.shortfall(incompleteFileCount).map { style($0, .red) }, uncheckedLine.map { style($0, .yellow) },
        ].compactMap { $0 }
    }

    /// Working out each fix would make a check much slower, so this counts the findings of a kind that has one.
    var fixHint: String? {
        let count: Int = findings.count { $0.remedy != nil && $0.severity > .note }
        return count == 0
            ? nil
            : "Up to \(Narration.count(count, "finding")) can be fixed: run `clearlabel fix --unsafe`, then `clearlabel fix --interactive`."
    }

    /// What was looked at, and what was not.
    var coverage: String {
        let excluded = excludedFileCount == 0 ? "" : " (\(excludedFileCount) excluded)"
        return "\(Narration.count(fileCount, "file"))\(excluded) and \(Narration.count(controlCount, "control"))"
            + " for \(Narration.platforms(platforms))"
    }
}

/// Findings in the manner of a compiler, then their counts.
private struct TextFormat {
    let results: Results
    let options: OutputOptions

    private var style: TerminalStyle { options.terminal }

    var text: String {
        var blocks = Triage(results.findings.filter(options.lists)).worstFirst.map(lines)
        if options.listsUndetermined {
            blocks += results.undetermined.map {
                [heading($0.location, style("undetermined:", .cyan), $0.message)] + excerpt($0.location)
            }
        }
        return (blocks + [summary]).map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
    }

    private func lines(of finding: LocatedFinding) -> [String] {
        let level = style(finding.severity.rawValue + ":", emphasis(of: finding.severity))
        var details: [(name: String, text: String)] = []
        if let appearance = finding.appearance {
            details = [
                ("seen", Narration.seen(appearance)), ("spoken", finding.spoken ?? ""),
            ]
            if let labels = Narration.inputLabels(appearance) { details.append(("say", labels)) }
            if let conditions = Narration.conditions(appearance) { details.append(("when", conditions)) }
        }
        if finding.platforms != results.platforms { details.append(("on", Narration.platforms(finding.platforms))) }
        details.append(("fix", finding.advice))
        details += finding.related.map { ("see", "\(place($0.location)): \($0.message)") }
        let title = heading(finding.location, level, finding.message) + " " + style("[\(finding.rule)]", .faint)
        return [title] + excerpt(finding.location)
            + details.filter { !$0.text.isEmpty }.map { name, text in
                "  " + style(name + ":", .faint) + String(repeating: " ", count: 7 - name.count) + style(text)
            }
    }

    private func place(_ location: Location) -> String {
        "\(location.path):\(location.start.line):\(location.start.column)"
    }

    private func heading(_ location: Location, _ level: String, _ message: String) -> String {
        "\(style(place(location) + ":", .bold)) \(level) \(style(message, .bold))"
    }

    /// Tabs become spaces, since their width would depend on the terminal and on the gutter.
    private func excerpt(_ location: Location) -> [String] {
        let before = style(location.excerpt.before.replacingOccurrences(of: "\t", with: "    "))
        let after = style(location.excerpt.after.replacingOccurrences(of: "\t", with: "    "))
        let number = String(location.start.line)
        let gap = String(repeating: " ", count: TerminalCells.width(of: before))
        return [
            style("  \(number) | ", .faint) + before + after,
            style("  \(String(repeating: " ", count: number.count)) | ", .faint) + gap + style("^", .green),
        ]
    }

    private var summary: [String] {
        var lines: [String] = Triage(results.findings.filter(options.lists)).overview(style: style)
        let notes = Dictionary(grouping: results.findings.filter { $0.severity == .note }, by: \.rule)
        if !notes.isEmpty {
            let counts = notes.sorted { $0.key < $1.key }.map { "\($0.value.count) \($0.key)" }
            lines.append("Notes: \(counts.joined(separator: ", ")).")
        }
        let undetermined = Set(results.undetermined.map(\.location)).count
        if !options.listsNotes, !notes.isEmpty || undetermined > 0 && !options.listsUndetermined {
            lines.append(style("Add --notes to list notes and undetermined controls.", .faint))
        }
        if let count = results.changedFileCount {
            lines.append("Limited to the changes in \(Narration.count(count, "file")) and what they cause.")
        }
        if let baseline = results.baseline {
            lines.append("The baseline hides \(Narration.count(baseline.known.count, "finding")).")
            if let staleness = baseline.staleness { lines.append(staleness) }
        }
        lines += results.caveats(style: style)
        let counts = Severity.allCases.reversed().map { severity in
            let count = results.count(of: severity)
            return style(Narration.count(count, severity.rawValue), count > 0 ? emphasis(of: severity) : .plain)
        }
        let verdict = (counts + ["\(undetermined) undetermined"]).joined(separator: ", ")
        return lines + ["Checked \(results.coverage): \(verdict)."] + [results.fixHint].compactMap(\.self)
    }

    private func emphasis(of severity: Severity) -> TerminalStyle.Emphasis {
        switch severity {
        case .error: .red
        case .warning: .yellow
        case .note: .cyan
        }
    }
}
