import LabelResolver
import LabelRules
import LabelTree

/// Puts what the resolver found into words for people.
package enum Narration {
    static func seen(_ appearance: Appearance) -> String {
        let parts = appearance.icons.map(icon) + [appearance.text].compactMap { $0.map { "“\($0.string)”" } }
        if parts.isEmpty { return appearance.undeterminedReason == nil ? "no words or icon" : "cannot tell" }
        let isBare = appearance.text == nil && appearance.undeterminedReason == nil
        return parts.joined(separator: " and ") + (isBare ? ", no words" : "")
    }

    static func spoken(_ appearance: Appearance, role: Role?) -> String {
        let name =
            appearance.name.map { "“\($0.string)”" } ?? (appearance.nameSource == .unknown ? "name unknown" : "no name")
        let speech = name + (role.map { $0 == .label ? "" : ", \($0.rawValue)" } ?? "")
        switch appearance.nameSource {
        case .symbol: return speech + " (the symbol's default)"
        case .asset: return speech + " (the image's file name)"
        case .title, .accessibilityLabel, .system, .none, .unknown: return speech
        }
    }

    static func conditions(_ appearance: Appearance) -> String? {
        appearance.conditions.isEmpty ? nil : appearance.conditions.map(\.description).joined(separator: " && ")
    }

    static func platforms(_ platforms: [Platform]) -> String { platforms.map(\.displayName).joined(separator: ", ") }

    package static func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }

    /// What was looked at, and what was not.
    static func coverage(_ report: Report) -> String {
        let excluded = report.excludedFileCount == 0 ? "" : " (\(report.excludedFileCount) excluded)"
        return "\(count(report.fileCount, "file"))\(excluded) and \(count(report.controlCount, "control"))"
            + " for \(platforms(report.platforms))"
    }

    /// A warning for the end of a run that could not read everything.
    static func shortfall(_ report: Report) -> String? {
        let paths = Set(report.problems.filter { $0.kind == .incomplete }.map(\.path))
        return paths.isEmpty ? nil : "Incomplete: \(count(paths.count, "file")) could not be read or followed in full."
    }

    private static func icon(_ image: ImageContent) -> String {
        if image.name == nil && image.expression.isEmpty { return "an image" }
        return (image.kind == .symbol ? "symbol " : "image ") + image.displayName
    }
}

extension LocatedFinding {
    /// For the tools that show one text.
    package var messageWithAdvice: String { advice.isEmpty ? message : "\(message). To mend it, \(advice)" }
}

extension Problem {
    var severity: Severity { kind == .incomplete ? .error : .warning }
}

extension Baseline.Outcome {
    package var staleness: String? {
        guard staleCount > 0 else { return nil }
        return "The baseline has \(staleCount) stale \(staleCount == 1 ? "entry" : "entries"); "
            + "'clearlabel baseline --prune' removes what is stale."
    }
}
