import LabelTree

/// Ranks names for a control. Clues that agree with each other come first, and a lone weak clue is only offered.
struct Namer {
    /// What is known of icons apart from the project.
    struct Tables: Sendable {
        var counts: SymbolCounts = .published
        var usesConventions: Bool = true
    }

    /// Where the icon says it all, the object adds little: "Delete", but "Add Trail".
    private static let needingObject: Set<String> = Wordlist.set(
        "add new create clear move reset zoom skip toggle sort scan")
    private static let vagueInValues: Set<String> = Wordlist.set(
        "is are on enabled selected selection value wrapped binding current state bool double int index temp new active tab id checked list editing edited draft pending"
    )
    static let directions: Set<String> = Wordlist.set("up down left right")

    let subject: Subject
    let precedents: GivenNames
    let phrases: [ActionPhrase]
    /// Nil where the control has no icon, or several that differ.
    let icon: String?
    let meanings: IconMeanings

    init(_ subject: Subject, precedents: GivenNames, tables: Tables = Tables()) {
        self.subject = subject
        self.precedents = precedents
        phrases = subject.clues.steps.prefix(6).compactMap(ActionPhrase.init)
        icon = Self.soleIcon(among: subject.icons)
        meanings = IconMeanings(of: icon ?? "", tables: tables)
    }

    /// Nil unless all are forms of one icon.
    static func soleIcon(among icons: [String]) -> String? {
        Set(icons.map(family)).count == 1 ? icons.first : nil
    }

    /// What the filled, circled and plain forms of an icon have in common.
    static func family(of icon: String) -> String { IconMeanings.family(of: icon) }

    /// The best first, each once.
    var suggestions: [Suggestion] {
        let all: [Suggestion] =
            subject.kind.drawsItself
            ? fromBinding + fromSection + (subject.kind == .toggle ? fromIcon : [])
            : fromStates + fromItems + fromArranging + fromSameAction + fromSameIcon + fromAction + fromRole
                + fromDestination
                + fromIcon
        var seen: Set<String> = []
        let weighed: [Suggestion] = all.map { isDoubtful($0) ? $0.weakened : $0 }
        return (fromTooltip + weighed).sorted { $0.score > $1.score }.filter {
            seen.insert($0.words.lowercased()).inserted
        }
    }

    private var fromTooltip: [Suggestion] {
        guard let words = subject.clues.tooltip else { return [] }
        var suggestion = Suggestion(words, score: 98, source: "its tooltip")
        suggestion.isBorrowed = true
        return [suggestion]
    }

    private var fromStates: [Suggestion] {
        // A tab fills its icon while it is selected, and so does a star that is one step of a rating.
        guard subject.kind != .tab, let states = subject.clues.states, !states.condition.contains(where: "<>".contains),
            let names = StatePairs.names(for: states, in: precedents.vocabulary)
        else { return [] }
        var suggestion = Suggestion(
            names.first, score: isBorneOut(names, of: states) ? 96 : 45,
            source: "its two icons and the condition between them")
        suggestion.otherWords = names.second
        return [suggestion]
    }

    private var fromAction: [Suggestion] {
        phrases.enumerated().flatMap { index, phrase in
            names(for: phrase).map { words, score in
                Suggestion(words, score: score - min(index, 3), source: "the name of its action, \(phrase.identifier)")
            }
        }
    }

    private func names(for phrase: ActionPhrase) -> [(words: String, score: Int)] {
        let (verb, whole) = (phrase.words[0], Wordlist.title(phrase.words))
        let isToggled: Bool = subject.clues.steps.contains(.toggle(phrase.identifier))
        // The code's directions are not always the screen's.
        let pointed: Set<String> = Self.directions.intersection(Wordlist.words(in: icon ?? ""))
        let named: Set<String> = Self.directions.intersection(phrase.words)
        if !pointed.isEmpty, !named.isEmpty, pointed != named { return [(whole, 40)] }
        guard let meaning = meanings.name(agreeingWith: verb) else {
            // `forwardTrigger.toggle()` on an arrow, or any toggle on a cross.
            let hints: [String] = phrase.words.dropFirst() + (isToggled || verb == "toggle" ? ["close"] : [])
            if let hint = hints.first(where: meanings.includes), hint != "close" || icon?.hasPrefix("xmark") == true {
                return [(Wordlist.title([hint]), 57), (whole, 45)]
            }
            return [(whole, tellsPurpose(phrase) ? 58 : 40)]
        }
        // In `startPlaying` the second word says more than the first.
        if verb == "start", let usual = meanings.names.first?.words, phrase.words.last == usual.lowercased() {
            return [(usual, 82)]
        }
        // Setting something to nil empties a field as often as it closes a card, or tidies up after the real work.
        if phrase.words == ["clear"], meanings.includes("close") || subject.clues.actionLength > 2,
            subject.clues.steps.contains(.set(phrase.identifier, to: .nothing))
        {
            return [("Clear", 45)]
        }
        // Amid other work, a flag that is put back may only hide the control itself.
        if phrase.words == ["close"], subject.clues.actionLength > 2, meanings.names.first?.words != meaning.words,
            !subject.clues.steps.contains(.call(phrase.identifier))
        {
            return [(meaning.words, 45)]
        }
        // Beside its fellows, an arrow is told apart only by its direction.
        if verb == "move", meaning.isExact, phrase.words.count == 2, !["up", "down"].contains(phrase.words[1]) {
            return [(meaning.words, 75), (whole, 45)]
        }
        let isFirstMeaning: Bool = meaning.isExact && meaning.words == meanings.names.first?.words
        let score: Int = isFirstMeaning ? 82 : meaning.isExact ? 79 : 74
        let isOwnWord: Bool =
            meaning.isExact && Wordlist.verbs.contains(verb)
            && (!meaning.words.contains(" ") || meanings.isOnlyCounted(meaning.words))
        let short: String = isOwnWord ? Wordlist.title([verb]) : meaning.words
        guard (2...3).contains(phrase.words.count), phrase.standsAlone else { return [(short, score)] }
        guard isSaid(phrase.words, withKnownVerb: meaning.isExact || Wordlist.verbs.contains(verb)) else {
            return [(short, score), (whole, 45)]
        }
        let prefersWhole: Bool =
            Self.needingObject.contains(verb) || meaning.words.contains(" ") || !Wordlist.verbs.contains(verb)
        return prefersWhole ? [(whole, score + 1), (short, 70)] : [(short, score), (whole, 70)]
    }

    private var fromRole: [Suggestion] {
        if subject.kind == .shareLink, let words = SystemTitle.share.words {
            return [Suggestion(words, score: 80, source: "its role")]
        }
        let roles: [String: String] = ["cancellationAction": "cancel", "confirmationAction": "confirm"]
        return [(subject.buttonRole, "its role"), (subject.clues.placement, "its place in the toolbar")].compactMap {
            guard let words = $0.flatMap({ SystemTitle(role: roles[$0] ?? $0).words }) else { return nil }
            let agrees: Bool = meanings.name(agreeingWith: words.lowercased())?.isExact == true
            return Suggestion(words, score: agrees ? 66 : 45, source: $1)
        }
    }

    /// The name of the property or function that builds the control, or of its view where that is `body`.
    var ownerWords: [String] {
        Wordlist.words(in: (subject.clues.owner == "body" ? subject.viewName : subject.clues.owner) ?? "")
    }

    private var fromDestination: [Suggestion] {
        var suggestions: [Suggestion] = []
        if let title = subject.destinationTitle {
            suggestions.append(Suggestion(title, score: 88, source: "the title of its destination"))
            suggestions[0].isBorrowed = true
        }
        let containers: Set<String> = Wordlist.set(
            "text navigation stack group list form lazy any empty content color v h z scroll")
        var words: [String] = ActionPhrase.content(of: Wordlist.words(in: subject.clues.destination ?? ""))
        if subject.kind == .tab, words.last == "tab" { words.removeLast() }
        if ["container", "host", "wrapper", "root"].contains(words.last) { words.removeLast() }
        if (1...3).contains(words.count), !words.allSatisfy(containers.contains) {
            let score: Int = isSaid(words) || isPictured(words) ? 59 : 45
            suggestions.append(Suggestion(Wordlist.title(words), score: score, source: "the name of its destination"))
        }
        // `var shareButton: some View`, or `struct ShareButton`, which may hold several controls.
        let isBody: Bool = subject.clues.owner == "body"
        let owner: [String] = ownerWords
        let own: [String] = ActionPhrase.content(of: owner)
        if ["button", "menu"].contains(owner.last), let first = own.first, own.count <= 3, own != ["menu"] {
            let agrees: Bool = meanings.name(agreeingWith: first) != nil
            let isTelling: Bool =
                !isBody && Wordlist.verbs.contains(first) && !own.contains(where: Wordlist.layout.contains)
                && !isContradicted
                && (own.count > 1 || !meanings.rulesOut(first)) && isSaid(own)
            // What follows the icon's own word is often for programmers: `cameraMiniButton`.
            let whole: [String] = own.filter { $0 != "menu" }
            let takesObject: Bool = Self.needingObject.contains(first) && isSaid(whole, withKnownVerb: true)
            let said: [String] = agrees && !takesObject ? [first] : whole
            suggestions.append(
                Suggestion(
                    Wordlist.title(said),
                    score: agrees ? 64 : isTelling && icon != nil ? 54 : 46,
                    source: "the name of the code that builds it"))
        }
        return suggestions
    }

    private var fromIcon: [Suggestion] {
        meanings.names.prefix(3).enumerated().map { index, name in
            Suggestion(name.words, score: index == 0 && iconSuffices ? 60 : 44 - index, source: name.source)
        }
    }

    /// A menu is for what its items have in common, unless its icon only says that there is more.
    private var fromItems: [Suggestion] {
        guard let title = subject.items.first, let verb = Wordlist.words(in: title).first,
            meanings.names.first?.words != "More"
        else { return [] }
        // The title of a filter's picker is often that of what is filtered.
        if subject.clues.holdsOnlyPicker,
            !["Filter", "Sort"].contains(meanings.names.first?.words) || ["filter", "sort"].contains(verb)
        {
            return [Suggestion(title, score: 94, source: "the title of its picker")]
        }
        // A chevron beside a button offers other forms of that button's action, and does none itself.
        guard subject.items.count > 1, icon?.hasPrefix("chevron") != true, Wordlist.verbs.contains(verb),
            subject.items.allSatisfy({ Wordlist.words(in: $0).first == verb })
        else { return [] }
        return [Suggestion(Wordlist.title([verb]), score: 94, source: "the titles of its items")]
    }

    /// Apps use the icons for filtering and for sorting for each other.
    private var fromArranging: [Suggestion] {
        let verbs: [String] = ["filter", "sort"]
        let done: [String] = verbs.filter { verb in subject.clues.menuWords.contains { $0.hasPrefix(verb) } }
        guard let meaning = meanings.names.first?.words.lowercased(), verbs.contains(meaning), !done.isEmpty else {
            return []
        }
        return [
            Suggestion(
                Wordlist.title(Wordlist.words(in: done.joined(separator: " and "))), score: 90,
                source: "the code of its items")
        ]
    }

    /// A header may cover more than its first row, so a telling name of the value comes before it.
    private var fromSection: [Suggestion] {
        guard let header = subject.sectionHeader, !header.isEmpty else { return [] }
        var suggestion = Suggestion(header, score: 56, source: "the header of its section")
        suggestion.isBorrowed = true
        return [suggestion]
    }

    private var fromBinding: [Suggestion] {
        guard let binding = subject.clues.binding,
            case let words = Wordlist.words(in: binding).trimmingPrefix(["local"]).filter({
                !Self.vagueInValues.contains($0)
            }),
            (1...4).contains(words.count)
        else { return [] }
        let headings: [String] = subject.textsNearby.filter { text in
            let said: [String] = Wordlist.words(in: text)
            return said.count <= words.count + 1 && words.allSatisfy(said.contains)
        }
        let heading: [Suggestion] = headings.prefix(Set(headings).count == 1 ? 1 : 0).map {
            var suggestion = Suggestion(
                $0, score: subject.clues.isBindingDirect ? 70 : 48, source: "the text that names its value")
            suggestion.isBorrowed = true
            return suggestion
        }
        return heading + [
            Suggestion(
                Wordlist.title(words), score: isName(ofValue: words) ? 62 : 40,
                source: "the name of its value, \(binding)")
        ]
    }
}
