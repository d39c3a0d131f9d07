import LabelTree

/// A control that the project has named.
struct Precedent {
    let place: Origin
    /// The control's own expression, which all uses of a shared component have in common.
    let origin: Origin?
    let words: String
    let icon: String?

    var startsWithEnglishVerb: Bool { Wordlist.words(in: words).first.map(Wordlist.verbs.contains) ?? false }

    /// The words of a name whose text is not known but whose accessor tells it, such as `L10n.addServer`.
    static func words(ofAccessor name: String) -> String {
        let words = Wordlist.words(in: name).drop { ["action", "common", "a", "y", "button", "general"].contains($0) }
        return Wordlist.title(words)
    }
}

/// A control to be named.
struct Subject {
    var clues: ControlClues
    var kind: Control.Kind
    /// Over all its states.
    var icons: [String]
    var file: FileID
    var isInBar: Bool = false
    /// Whether a control of its file shows a minus, so that a plus may count up.
    var isNearMinus: Bool = false
    /// The words of `ControlClues.items` and `textsNearby`. Empty for an item whose words are not known.
    var items: [String] = []
    var textsNearby: [String] = []
    var sectionHeader: String?
    var buttonRole: String?
    /// The type whose code holds the control.
    var viewName: String?
    /// The title of the screen that it leads to.
    var destinationTitle: String?
}

struct Suggestion {
    var words: String
    /// The name in the second of two states.
    var otherWords: String?
    /// Where the words came from, as the end of a sentence.
    var source: String
    /// The control whose name it repeats.
    var precedent: Precedent?
    var score: Int

    /// Good enough to be written without asking.
    var isConfident: Bool { score >= 50 }

    /// Whether the words are the project's own, and so in its language.
    var isBorrowed: Bool = false

    /// The same as a guess, in its old rank among the others.
    var weakened: Suggestion {
        var guess: Suggestion = self
        guess.score /= 2
        return guess
    }

    init(_ words: String, score: Int, source: String) {
        self.words = words
        self.score = score
        self.source = source
    }
}
