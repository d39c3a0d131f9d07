import LabelTree

package enum NameSource: String, Hashable, Codable, Sendable {
    case title, accessibilityLabel, placeholder, system, symbol, asset, none, unknown
}

/// Text in the language being resolved, with the phrase that it came from.
package struct Words: Hashable, Codable, Sendable {
    package let phrase: Phrase
    /// Parts of unknown wording are written as interpolations: `\(user.name)`.
    package let string: String

    package var withoutOuterSpace: Words {
        guard string.first?.isWhitespace == true || string.last?.isWhitespace == true else { return self }
        return Words(
            phrase: phrase,
            string: String(string.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed()))
    }
}

extension [Words] {
    /// With a comma between them, as VoiceOver joins them. Nil for none.
    package var asOneName: Words? {
        Phrase(joining: map(\.phrase), with: ", ").map {
            Words(phrase: $0, string: map(\.string).joined(separator: ", "))
        }
    }
}

/// What an element shows and says in one of its states.
package struct Appearance: Hashable, Codable, Sendable {
    package var text: Words?
    /// The texts that `text` is joined from.
    package var texts: [Phrase] = []
    package var icons: [ImageContent] = []
    package var name: Words?
    package var nameSource: NameSource = .none
    /// What Voice Control listens for in place of the name. It displays the first.
    package var inputLabels: [Words] = []
    /// Whether the name stands for a symbol whose spoken word is not known.
    package var isNameGuessed: Bool = false
    /// What the views inside the element tell besides its name. `details` is made from these.
    var modifiers: [AssistiveDetail] = []
    /// Empty until the element has a place in the tree, since the views around it have a part in these.
    package internal(set) var details: ElementDetails = ElementDetails()
    /// What holds in this state and not in the element's others.
    package var conditions: [Condition] = []
    /// Why it cannot be told whether the element has a name.
    package var undeterminedReason: String?
    /// A title that a custom label style does not draw. It is probably still the name.
    package var droppedTitle: Words?
    /// Something is drawn, and it certainly holds no words.
    package var isWordless: Bool = false
    /// Why the label's title is not drawn, where a built-in style or the setting hides it.
    package var titleHiddenBy: Presentation?
    /// The state rests on a condition that nothing shows to be possible.
    var isFarFetched: Bool = false

    package var icon: String? { icons.first?.displayName }

    /// The name, or the title that a custom style leaves out, which is probably spoken all the same.
    package var likelyName: Words? { name ?? droppedTitle }

    /// Whether the name is the system's word for a symbol, such as "Close", and not the symbol's own name.
    package var isDescribedBySystem: Bool {
        nameSource == .symbol && icons.contains { $0.name.flatMap(SystemSymbols.description) != nil }
    }

    /// What to say to Voice Control. Nil where the author gave it nothing.
    package var command: Words? { inputLabels.first ?? (isNamed ? likelyName : nil) }

    /// A spinner speaks for itself, but the control's name may stand for it.
    package var isOnlyProgress: Bool {
        text == nil && [.ownName(of: "ProgressView"), Phrase(literal: Phrase.progressWords)].contains(name?.phrase)
    }

    /// Whether the author, or the system on the author's behalf, gave it a name.
    package var isNamed: Bool {
        switch nameSource {
        case .title, .accessibilityLabel, .placeholder, .system: true
        case .unknown: droppedTitle != nil
        case .symbol, .none: false
        // An asset whose name the author translated is spoken as that translation.
        case .asset: icons.contains { $0.name != nil } && !icons.contains { $0.displayName == name?.string }
        }
    }

    package var isUnnamed: Bool { !isNamed && undeterminedReason == nil }
}

extension [Appearance] {
    /// Adds a state, or merges it with one that differs only in its conditions.
    mutating func include(_ appearance: Appearance) {
        var probe: Appearance = appearance
        for index in indices {
            guard self[index].nameSource == appearance.nameSource, self[index].icons.count == appearance.icons.count,
                self[index].name?.string == appearance.name?.string
            else { continue }
            (probe.conditions, probe.isFarFetched) = (self[index].conditions, self[index].isFarFetched)
            guard probe == self[index] else { continue }
            self[index].conditions.removeAll { !appearance.conditions.contains($0) }
            self[index].isFarFetched = self[index].isFarFetched && appearance.isFarFetched
            return
        }
        append(appearance)
    }
}
