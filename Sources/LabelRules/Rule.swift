import LabelResolver
import LabelTree

/// One piece of guidance: what it asks, why, and how it is checked.
package protocol Rule: Sendable {
    var id: String { get }
    var level: Severity { get }
    /// What the rule reports, in one line.
    var summary: String { get }
    var reason: String { get }
    /// The WCAG criterion or Apple page that the rule rests on.
    var source: String { get }
    /// View code that the rule reports, and the same code mended.
    var examples: RuleExamples { get }
}

package struct RuleExamples: Sendable {
    package let faulty: String
    package let sound: String
    package var platform: Platform = .iphone
}

/// A rule about what one control shows and says. Of these, only the first that applies to a control is reported.
protocol ControlRule: Rule {
    func check(_ use: Element.Use, on platform: Platform) -> Fault?
}

/// A finding, before it is given its rule and place.
struct Fault {
    let message: String
    let advice: String
    /// Set where this case is milder than the rule's level.
    var level: Severity?
}
