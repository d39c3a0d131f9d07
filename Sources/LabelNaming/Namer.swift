import LabelSource
import LabelTree

/// Ranks names for a control. Clues that agree with each other come first, and a lone weak clue is only offered.
package struct Namer {
    /// What is known of icons apart from the project.
    package struct Tables: Sendable {
        package var counts: SymbolCounts = .published
        package var usesConventions: Bool = true

        package init() {}
    }

    private let subject: Subject
    private let precedents: any Precedents
    private let tables: Tables
    private let phrases: [ActionPhrase]
    /// Nil where the control has no icon, or several that differ.
    private let icon: String?
    private let meanings: IconMeanings

    package init(_ subject: Subject, precedents: any Precedents, tables: Tables = Tables()) {
        self.subject = subject
        self.precedents = precedents
        self.tables = tables
        phrases = subject.clues.steps.prefix(6).compactMap(ActionPhrase.init)
        icon = Set(subject.icons.map(Self.family)).count == 1 ? subject.icons.first : nil
        meanings = IconMeanings(of: icon ?? "", tables: tables)
    }

    /// What the filled, circled and plain forms of an icon have in common.
    package static func family(of icon: String) -> String { IconMeanings.family(of: icon) }

    /// The best first, each once.
    package var suggestions: [Suggestion] {
        let all: [Suggestion] =
            subject.kind.drawsItself
            ? fromBinding + (subject.kind == .toggle ? fromIcon : [])
            : fromStates + fromSameAction + fromSameIcon + fromAction + fromRole + fromDestination + fromIcon
        var seen: Set<String> = []
        return all.sorted { $0.score > $1.score }.filter { seen.insert($0.words.lowercased()).inserted }
    }

    private var fromStates: [Suggestion] {
        guard let states = subject.clues.states, let names = StatePairs.names(for: states) else { return [] }
        var suggestion = Suggestion(names.first, score: 96, source: "its two icons and the condition between them")
        suggestion.otherWords = names.second
        return [suggestion]
    }

    /// A name that is specific enough means the same wherever it is called.
    private var fromSameAction: [Suggestion] {
        guard icon != nil || subject.icons.isEmpty else { return [] }
        let specific = subject.clues.steps.prefix(3).filter { step in
            if case .set(_, .enumCase(let name)) = step {
                return ActionPhrase.content(of: Wordlist.words(in: name)).count > 0
            }
            guard let phrase = ActionPhrase(step), phrase.standsAlone else { return false }
            return phrase.words.count > 1 || !Wordlist.verbs.contains(phrase.words[0])
        }
        return specific.flatMap { step -> [Suggestion] in
            let identifier: String = ActionPhrase(step)?.identifier ?? step.name
            let same = precedents.mentioning(identifier).prefix(8).filter {
                precedents.steps(of: $0).compactMap(ActionPhrase.init).first?.identifier == identifier
                    && precedents.steps(of: $0).contains(step)
            }
            return tallied(same).map { precedent, count in
                let hasIcon: Bool = precedent.icon.map(Self.family) == icon.map(Self.family)
                // An alert's "OK" runs the action without describing it.
                let describes: Bool = hasIcon || fits(precedent.words) && mentionsAction(precedent.words)
                let score: Int = (hasIcon ? 92 : describes ? 84 : 42) + min(count, 3)
                return borrowed(precedent, score: score, source: "the project's name for the same action")
            }
        }
    }

    private var fromSameIcon: [Suggestion] {
        guard let icon else { return [] }
        let same: [Precedent] = precedents.withIcon(family: Self.family(of: icon))
        return tallied(same).map { precedent, count in
            let words: [String] = Wordlist.words(in: precedent.words)
            let share: Int = 9 * count / same.count
            let isMeaning: Bool = meanings.includes(precedent.words)
            let score: Int
            if !isMeaning, !fits(precedent.words) {
                score = meanings.names.isEmpty && count > 1 && share > 5 && phrases.isEmpty ? 55 : 30 + share
            } else if mentionsAction(precedent.words) {
                score =
                    (words.count > 1 && !isMeaning ? 86 : phrases.contains { $0.words[0] == words.first } ? 82 : 72)
                    + share
            } else if meanings.isObvious {
                let isUsual: Bool =
                    meanings.names.first.map { first in
                        Wordlist.agree(Wordlist.words(in: first.words)[0], words.first ?? "")
                    } ?? false
                score = (isUsual && (count > 1 || !isMeaning) ? 62 : 40) + share
            } else {
                score = (meanings.names.isEmpty && share > 4 ? 52 : 38) + share
            }
            return borrowed(precedent, score: score, source: "the project's name for the same icon")
        }
    }

    private var fromAction: [Suggestion] {
        phrases.enumerated().flatMap { index, phrase -> [Suggestion] in
            let source = "the name of its action, \(phrase.identifier)"
            let whole = Suggestion(Wordlist.title(phrase.words), score: 0, source: source)
            func scored(_ words: String, _ score: Int) -> Suggestion {
                Suggestion(words, score: score - min(index, 3), source: source)
            }
            let verb: String = phrase.words[0]
            guard let meaning = meanings.name(agreeingWith: verb) else {
                let isClosing: Bool = verb == "close"
                let isLone: Bool = phrase.standsAlone && (icon != nil || subject.icons.isEmpty || verb == "toggle")
                // Closing often only follows the real work.
                let score: Int = !isLone || isClosing && phrases.count > 1 ? 40 : phrases.count > 2 ? 48 : 58
                return [scored(whole.words, score)]
            }
            // Where the icon says it all, the object adds little: "Delete", but "Add Trail".
            let needsObject: Bool = Wordlist.set("add new create clear move reset zoom skip toggle sort scan").contains(
                verb)
            let usesOwnWords: Bool = phrase.words.count > 1 && phrase.words.count <= 3 && phrase.standsAlone
            let short: String =
                meaning.isExact && phrase.words.count == 1 && Wordlist.verbs.contains(verb)
                    && !meaning.words.contains(" ") ? whole.words : meaning.words
            let penalty: Int = verb == "close" && phrases.count > 1 ? 6 : 0
            guard usesOwnWords else { return [scored(short, 80 - penalty)] }
            let prefersWhole: Bool = needsObject || meaning.words.contains(" ") || !Wordlist.verbs.contains(verb)
            return [scored(whole.words, prefersWhole ? 81 : 70), scored(short, prefersWhole ? 70 : 80)]
        }
    }

    private var fromRole: [Suggestion] {
        let names: [String: String] = [
            "destructive": "Delete", "cancel": "Cancel", "close": "Close", "confirm": "Done",
            "cancellationAction": "Cancel", "confirmationAction": "Done",
        ]
        return [(subject.buttonRole, "its role"), (subject.clues.placement, "its place in the toolbar")].compactMap {
            guard let words = $0.flatMap({ names[$0] }) else { return nil }
            let agrees: Bool = meanings.name(agreeingWith: words.lowercased()) != nil
            return Suggestion(words, score: agrees ? 66 : 45, source: $1)
        }
    }

    private var fromDestination: [Suggestion] {
        var suggestions: [Suggestion] = []
        if let title = subject.destinationTitle {
            suggestions.append(Suggestion(title, score: 88, source: "the title of its destination"))
            suggestions[0].isBorrowed = true
        }
        let containers: Set<String> = Wordlist.set(
            "text navigation stack group list form lazy any empty content color v h z scroll")
        let words: [String] = ActionPhrase.content(of: Wordlist.words(in: subject.clues.destination ?? ""))
        if (1...3).contains(words.count), !words.allSatisfy(containers.contains) {
            suggestions.append(Suggestion(Wordlist.title(words), score: 59, source: "the name of its destination"))
        }
        // `var shareButton: some View`
        let owner: [String] = Wordlist.words(in: subject.clues.owner ?? "")
        let own: [String] = ActionPhrase.content(of: owner)
        if ["button", "menu"].contains(owner.last), let first = own.first, own.count <= 3, own != ["menu"] {
            let agrees: Bool = meanings.name(agreeingWith: first) != nil
            let isVerb: Bool = Wordlist.verbs.contains(first) && icon != nil
            suggestions.append(
                Suggestion(
                    Wordlist.title(own.filter { $0 != "menu" }), score: agrees ? 64 : isVerb ? 54 : 46,
                    source: "the name of the code that builds it"))
        }
        return suggestions
    }

    private var fromIcon: [Suggestion] {
        meanings.names.prefix(3).enumerated().map { index, name in
            Suggestion(name.words, score: index == 0 && meanings.isObvious ? 60 : 44 - index, source: name.source)
        }
    }

    private var fromBinding: [Suggestion] {
        let vague: Set<String> = Wordlist.set(
            "is on enabled selected selection value wrapped binding current state bool double int index temp new local active tab id"
        )
        guard let binding = subject.clues.binding,
            case let words = Wordlist.words(in: binding).filter({ !vague.contains($0) }),
            (1...4).contains(words.count)
        else { return [] }
        let isTelling: Bool =
            words.count > 1 || words[0].count > 3 && !Wordlist.noise.contains(words[0]) && words[0] != "option"
        return [
            Suggestion(Wordlist.title(words), score: isTelling ? 62 : 40, source: "the name of its value, \(binding)")
        ]
    }

    private func borrowed(_ precedent: Precedent, score: Int, source: String) -> Suggestion {
        var suggestion = Suggestion(precedent.words, score: score, source: source)
        suggestion.precedent = precedent
        suggestion.isBorrowed = true
        return suggestion
    }

    /// One precedent for each name, with the number that share it.
    private func tallied(_ all: [Precedent]) -> [(precedent: Precedent, count: Int)] {
        let groups = Dictionary(grouping: all) { $0.words.lowercased() }.sorted { $0.key < $1.key }
        return groups.map { ($0.value[0], $0.value.count) }.sorted { $0.count > $1.count }
    }

    private func mentionsAction(_ name: String) -> Bool {
        guard let first = Wordlist.words(in: name).first else { return false }
        return phrases.contains { Wordlist.agree($0.words[0], first) || $0.words.contains(first) }
    }

    /// "Add Trail" suits only a control whose code speaks of trails.
    private func fits(_ name: String) -> Bool {
        let clues: ControlClues = subject.clues
        let identifiers: [String?] =
            clues.steps.map(\.name) + phrases.map(\.identifier) + [clues.destination, clues.owner, subject.viewName]
        let context: [String] = identifiers.flatMap { Wordlist.words(in: $0 ?? "") }
        let words: [String] = Wordlist.words(in: name)
        return words.enumerated().allSatisfy { index, word in
            index == 0 && (meanings.name(agreeingWith: word) != nil || words.count == 1 && meanings.names.isEmpty)
                || Wordlist.prepositions.contains(word) || context.contains { Wordlist.agree($0, word) }
        }
    }
}
