import LabelRender
import LabelRules

extension Screen {
    /// How much a finding matters.
    public enum Severity: String, CaseIterable, Comparable, Sendable {
        case note, warning, error

        public static func < (left: Severity, right: Severity) -> Bool { left.level < right.level }

        private var level: LabelRules.Severity { LabelRules.Severity(rawValue: rawValue) ?? .error }
    }

    /// Something that a rule found unclear.
    public struct Finding: Hashable, Sendable, CustomStringConvertible {
        /// The rule's id, such as "unnamed-control".
        public let rule: String
        public let severity: Severity
        public let message: String
        /// How to mend it.
        public let advice: String

        init(_ finding: LabelRules.Finding) {
            rule = finding.rule
            severity = Severity(rawValue: finding.severity.rawValue) ?? .error
            message = finding.message
            advice = finding.advice
        }

        public var description: String { "\(severity): \(TerminalCells.escaped(message)) [\(rule)]" }
    }
}
