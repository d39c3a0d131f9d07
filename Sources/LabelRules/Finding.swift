import LabelResolver
import LabelTree

package enum Severity: String, CaseIterable, Comparable, Codable, Sendable {
    case note, warning, error

    package static func < (left: Severity, right: Severity) -> Bool {
        allCases.first { $0 == left || $0 == right } != right
    }
}

/// The kind of change that mends a finding. The fixer works out the edits.
package enum Remedy: Equatable, Codable, Sendable {
    case name
    case showTitle
    /// Adds the selected trait under this test, which is spelled as in the source.
    case selectWhen(String)
    /// Removes the modifier at the finding's place, which is called this in the title of the fix.
    case removeModifier(String)
}

package struct Finding: Sendable {
    package struct Related: Hashable, Sendable {
        /// The message at the expression that builds a control, where the finding stands at a caller.
        package static let definition: String = "the control is built here"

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
    package let remedy: Remedy?
    /// The faulty state of the control, for findings about one.
    package var appearance: Appearance?
    package var role: Role?
    package var toolkit: Toolkit = .swiftui
    /// Reported only under the `strict` preset.
    package var isForStrict: Bool = false
    package var platforms: [Platform]
    package var related: [Related] = []
}
