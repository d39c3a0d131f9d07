import LabelTree

package enum NameSource: String, Hashable, Sendable {
    case title, accessibilityLabel, system, symbol, asset, none, unknown
}

/// Text in the language being resolved, with the phrase that it came from.
package struct Words: Hashable, Sendable {
    package let phrase: Phrase
    /// Parts of unknown wording are written as interpolations: `\(user.name)`.
    package let string: String
}

/// What an element shows and says in one of its states.
package struct Appearance: Hashable, Sendable {
    package var text: Words?
    package var icons: [ImageContent] = []
    package var name: Words?
    package var nameSource: NameSource = .none
    /// What holds in this state and not in the element's others.
    package var conditions: [Condition] = []
    /// Why it cannot be told whether the element has a name.
    package var undeterminedReason: String?

    package var icon: String? { icons.first?.displayName }
}
