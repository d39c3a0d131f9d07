import LabelResolver
import LabelTree

package enum Severity: String, CaseIterable, Comparable, Sendable {
    case note, warning, error

    package static func < (left: Severity, right: Severity) -> Bool {
        allCases.first { $0 == left || $0 == right } != right
    }
}

package struct Finding {
    package struct Related: Hashable {
        package let place: Origin
        package let message: String
    }

    package let rule: String
    package var severity: Severity
    package let place: Origin?
    /// One sentence that stands alone.
    package let message: String
    /// How to mend it.
    package let advice: String
    /// The faulty state of the control, for findings about one.
    package var appearance: Appearance?
    package var role: Role?
    package var platforms: [Platform]
    package var related: [Related] = []
}
