import LabelTree

/// A control that the project has named.
package struct Precedent {
    package let place: Origin
    /// The control's own expression, which all uses of a shared component have in common.
    package let origin: Origin?
    package let words: String
    package let icon: String?

    package init(place: Origin, origin: Origin?, words: String, icon: String?) {
        self.place = place
        self.origin = origin
        self.words = words
        self.icon = icon
    }

    package var startsWithEnglishVerb: Bool { Wordlist.words(in: words).first.map(Wordlist.verbs.contains) ?? false }

    /// The words of a name whose text is not known but whose accessor tells it, such as `L10n.addServer`.
    package static func words(ofAccessor name: String) -> String {
        let words = Wordlist.words(in: name).drop { ["action", "common", "a", "y", "button", "general"].contains($0) }
        return Wordlist.title(words)
    }
}

/// The project's named controls. Their code is read only when asked for.
package protocol Precedents {
    func withIcon(family: String) -> [Precedent]
    func mentioning(_ identifier: String) -> [Precedent]
    func steps(of precedent: Precedent) -> [ControlClues.Step]
}

/// A control to be named.
package struct Subject {
    package var clues: ControlClues
    package var kind: Control.Kind
    /// Over all its states.
    package var icons: [String]
    package var buttonRole: String?
    /// The type whose code holds the control.
    package var viewName: String?
    /// The title of the screen that it leads to.
    package var destinationTitle: String?

    package init(clues: ControlClues, kind: Control.Kind, icons: [String]) {
        self.clues = clues
        self.kind = kind
        self.icons = icons
    }
}

package struct Suggestion {
    package var words: String
    /// The name in the second of two states.
    package var otherWords: String?
    /// Where the words came from, as the end of a sentence.
    package var source: String
    /// The control whose name it repeats.
    package var precedent: Precedent?
    var score: Int

    /// Good enough to be written without asking.
    package var isConfident: Bool { score >= 50 }

    /// Whether the words are the project's own, and so in its language.
    package var isBorrowed: Bool = false

    init(_ words: String, score: Int, source: String) {
        self.words = words
        self.score = score
        self.source = source
    }
}
