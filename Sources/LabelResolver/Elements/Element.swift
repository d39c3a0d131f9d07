import LabelTree

/// A control, or a label outside any control, at its place on one platform.
package struct Element: Sendable {
    /// Where the element is reported: its own expression, or the call that supplies its icon or title.
    package let place: Origin?
    /// The element's own expression.
    package let origin: Origin?
    package let platform: Platform
    package let role: Role
    /// Hidden from assistive technologies in every use.
    package let isHidden: Bool
    /// Distinct states, over all uses.
    package let appearances: [Appearance]
    /// Each state of a control that assistive technologies can reach, with its surroundings. Empty for a label.
    package internal(set) var uses: [Use]
    /// Each use of a label. Empty for a control.
    package internal(set) var labels: [PlacedNode] = []

    let wording: Wording

    /// The appearances with their values, hints and traits, and one more wherever those differ.
    package var spokenStates: [Appearance] {
        let all: [Appearance] =
            uses.flatMap(\.spokenStates)
            + labels.flatMap { $0.states($0.node.label?.appearances ?? [], in: wording) }
        return all.isEmpty ? appearances : all.reduce(into: []) { $0.include($1) }
    }

    package var toolkit: Toolkit { uses.first?.control.facts.toolkit ?? .swiftui }

    /// A class, since an app has many and each rule goes through them all.
    package final class Use: Sendable {
        package let control: ResolvedControl
        package let appearance: Appearance
        /// The control, once for each look and each set of details that it inherits.
        package let views: [PlacedNode]
        /// The conditions around the control, such as those in a modifier, without which it would have a name.
        let outerCause: [Condition]

        private let wording: Wording

        init(
            control: ResolvedControl, appearance: Appearance, views: [PlacedNode] = [], outerCause: [Condition] = [],
            wording: Wording
        ) {
            (self.control, self.appearance, self.views, self.outerCause) = (control, appearance, views, outerCause)
            self.wording = wording
        }

        /// This state with its value, hint and traits, and one more wherever those differ. Never empty.
        package var spokenStates: [Appearance] {
            (views.isEmpty ? [NodeSurroundings()] : views.map(\.surroundings)).flatMap {
                [appearance].detailed(from: [], amid: $0, in: wording)
            }
        }

        /// The same without the control's views, which may be most of an app.
        package var detached: Use {
            let bare = ResolvedControl(
                facts: control.facts, label: .empty, content: .empty, appearances: control.appearances, readings: [],
                naming: control.fingerprint)
            return Use(control: bare, appearance: appearance, outerCause: outerCause, wording: wording)
        }

        /// The state as it would be under an accessibility label with these words.
        package func named(_ words: String) -> Use {
            var named = Appearance(text: appearance.text, texts: appearance.texts, icons: appearance.icons)
            (named.name, named.nameSource) = (Words(phrase: Phrase(literal: words), string: words), .accessibilityLabel)
            named.isWordless = appearance.isWordless
            return Use(control: control, appearance: named, wording: wording)
        }
    }
}
