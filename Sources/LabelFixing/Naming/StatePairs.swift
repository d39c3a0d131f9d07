/// Names for a control with two icons. Each says what a tap does in that state.
enum StatePairs {
    /// Pairs whose icons settle which name is which.
    private static let byIcon: [[String: String]] = [
        ["play": "Play", "pause": "Pause"], ["play": "Start", "stop": "Stop"], ["mic": "Record", "stop": "Stop"],
        ["record": "Record", "stop": "Stop"], ["doc.on.doc": "Copy", "checkmark": "Copied"],
        ["document.on.document": "Copy", "checkmark": "Copied"], ["doc.on.clipboard": "Copy", "checkmark": "Copied"],
        ["plus": "Add", "minus": "Remove"], ["pencil": "Edit", "checkmark": "Done"],
        ["circle": "Select", "checkmark": "Deselect"], ["square": "Select", "checkmark": "Deselect"],
        ["pip.enter": "Picture in Picture", "pip.exit": "Exit Picture in Picture"],
        ["arrow.up.left.and.arrow.down.right": "Expand", "arrow.down.right.and.arrow.up.left": "Collapse"],
    ]

    /// For an icon that is filled while it holds: what undoes it, and what does it.
    private static let byFill: [String: (filled: String, empty: String)] = [
        "star": ("Remove from Favorites", "Add to Favorites"), "heart": ("Unlike", "Like"),
        "bookmark": ("Remove Bookmark", "Add Bookmark"), "pin": ("Unpin", "Pin"),
    ]

    /// By a word of the condition: the names while it holds and while it does not. An eye or a padlock alone does
    /// not tell whether it pictures the state or the action.
    private static let byCondition: [(words: Set<String>, holds: String, fails: String)] = [
        ("expanded expand", "Collapse", "Expand"), ("collapsed minimized", "Expand", "Collapse"),
        ("fullscreen", "Exit Full Screen", "Enter Full Screen"),
        // Before the rest, which in `showsHiddenFiles` or `isSecureTextVisible` only tell what is shown.
        ("visible show shows shown showing revealed reveal", "Hide", "Show"),
        ("muted mute", "Unmute", "Mute"), ("unlocked", "Lock", "Unlock"), ("locked", "Unlock", "Lock"),
        ("pinned", "Unpin", "Pin"), ("favorite favorited favourite", "Remove from Favorites", "Add to Favorites"),
        ("subscribed", "Unsubscribe", "Subscribe"), ("ascending", "Sort Descending", "Sort Ascending"),
        ("recording", "Stop Recording", "Record"), ("selected", "Deselect", "Select"),
        ("hidden hide secure secured masked concealed", "Show", "Hide"),
    ].map { (Wordlist.set($0), $1, $2) }

    static func names(for states: ControlClues.States, in vocabulary: AppVocabulary) -> (first: String, second: String)?
    {
        let (first, second) = (
            IconMeanings.family(of: states.icons.first), IconMeanings.family(of: states.icons.second)
        )
        let byName: (first: String, second: String)? = names(byCondition: states.condition, in: vocabulary)
        // A plus and a minus, or a tick, may fold something away.
        if ["Collapse", "Expand"].contains(byName?.first) { return byName }
        if first != second, let pair = byIcon.first(where: { $0[first] != nil && $0[second] != nil }) {
            return pair[first].flatMap { name in pair[second].map { (name, $0) } }
        }
        if let byName { return byName }
        let isFirstFilled: Bool = states.icons.first.hasSuffix(".fill")
        guard first == second, isFirstFilled != states.icons.second.hasSuffix(".fill"), let pair = byFill[first] else {
            return nil
        }
        return isFirstFilled ? (pair.filled, pair.empty) : (pair.empty, pair.filled)
    }

    private static func names(byCondition condition: String, in vocabulary: AppVocabulary) -> (
        first: String, second: String
    )? {
        let isNegated: Bool = condition.hasPrefix("!")
        guard condition.dropFirst(isNegated ? 1 : 0).allSatisfy({ $0.isLetter || $0.isNumber || "._".contains($0) }),
            case let words = Wordlist.words(in: String(condition.split(separator: ".").last ?? "")),
            !words.contains("not"), let pair = byCondition.first(where: { words.contains(where: $0.words.contains) })
        else { return nil }
        let about: [String] = Wordlist.withoutNoise(words).filter { !pair.words.contains($0) }
        // `new` alone is no thing, and `conPassword` is none that users know.
        let isThing: Bool =
            about.count == 1 ? !Wordlist.verbs.contains(about[0]) : about.count == 2 && vocabulary.has(about)
        let object: String = ["Show", "Hide"].contains(pair.holds) && isThing ? " " + Wordlist.title(about) : ""
        return isNegated ? (pair.fails + object, pair.holds + object) : (pair.holds + object, pair.fails + object)
    }
}
