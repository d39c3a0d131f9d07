import LabelAnalysis
import LabelFixing
import LabelRender

/// Tells what `fix` did, or would do, and what is left.
struct FixSummary {
    let plan: FixPlan
    let isPreview: Bool
    /// Whether somebody chose the fixes, and so must hear of those that were not made.
    let listsWithdrawn: Bool
    /// Why files could not be written, by path.
    var failures: [String: String] = [:]

    func text(style: TerminalStyle) -> String {
        let made: [AppliedFix] = plan.applied.filter { failures[$0.path] == nil }.sorted {
            $0.finding.location < $1.finding.location
        }
        var lines: [String] = made.map { applied in
            let source: String = applied.fix.source.map { " " + style("(from \($0))", .faint) } ?? ""
            return "\(place(of: applied, style)) \(style(applied.fix.title))\(source)"
        }
        if listsWithdrawn {
            lines += plan.withdrawn.map {
                "\(place(of: $0, style)) \(style("not made:", .yellow)) \(style($0.fix.title)): "
                    + "it did not mend the finding, or clashed with something else"
            }
        }
        if !lines.isEmpty { lines.append("") }
        let files: String = Narration.count(plan.changes.count - failures.count, "file")
        let fixed: String =
            "\(isPreview ? "Would fix" : "Fixed") \(Narration.count(made.count, "finding")) in \(files)."
        lines.append((made.isEmpty ? "Nothing was fixed." : fixed) + (failures.isEmpty ? " " + remainder : ""))
        return (lines + hints.map { style($0, .faint) }).map { $0 + "\n" }.joined()
    }

    func unwritten(style: TerminalStyle) -> String {
        failures.sorted { $0.key < $1.key }.map { path, reason in
            "\(style(path + ":", .bold)) \(style("error:", .red)) cannot write this file, which is left as it was: \(style(reason))\n"
        }.joined()
    }

    private func place(of applied: AppliedFix, _ style: TerminalStyle) -> String {
        let location: Location = applied.finding.location
        return style("\(location.path):\(location.start.line):\(location.start.column):", .bold)
    }

    private var remainder: String {
        let results: Results = plan.remaining
        return
            "Left: \(Narration.count(results.count(of: .error), "error")), \(Narration.count(results.count(of: .warning), "warning"))."
    }

    private var hints: [String] {
        guard !listsWithdrawn else { return [] }
        let left: [LocatedFinding] = plan.remaining.findings
        let unsafe: Int = left.count { plan.remainingFixes[$0].contains { $0.isRecommended && $0.safety == .unsafe } }
        if plan.isSafeOnly, unsafe > 0 { return ["--unsafe has a fix for \(unsafe); add --diff to review them first."] }
        let withdrawn: String =
            "Left out: \(plan.withdrawn.count) that would not have mended the finding, or would have caused another."
        return (plan.withdrawn.isEmpty ? [] : [withdrawn])
            + (left.contains { $0.remedy == .name } ? ["--interactive lets you name the rest."] : [])
    }
}
