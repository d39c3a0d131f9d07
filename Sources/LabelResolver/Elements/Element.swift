import LabelTree

/// A control, or a label outside any control, at its place on one platform.
package struct Element {
    /// Where the element is reported: its own expression, or the call that supplies its icon or title.
    package let place: Origin?
    /// The element's own expression.
    package let origin: Origin?
    package let platform: Platform
    package let role: Role
    /// The view whose code holds `place`.
    package var viewName: String?
    /// Hidden from assistive technologies in every use.
    package let isHidden: Bool
    /// Distinct states, over all uses.
    package let appearances: [Appearance]
    /// Each state of a control that assistive technologies can reach, with its surroundings. Empty for a label.
    package internal(set) var uses: [Use]
    /// Each use of a label. Empty for a control.
    package internal(set) var labels: [ResolvedLabel] = []

    package struct Use {
        package let control: ResolvedControl
        package let appearance: Appearance
    }
}
