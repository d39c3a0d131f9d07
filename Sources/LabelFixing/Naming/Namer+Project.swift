// Names that the project has given to other controls.
extension Namer {
    /// A name that is specific enough means the same wherever it is called.
    var fromSameAction: [Suggestion] {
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
                let isMeaning: Bool = meanings.includes(precedent.words)
                // A cross may toggle the same flag as the button that opens its sheet.
                let leaves: Bool = ["close", "back"].contains(where: meanings.includes) && !isMeaning
                // An alert's "OK" runs the action without describing it.
                let describes: Bool =
                    !leaves && phrases.count == 1 && fits(precedent.words) && mentionsAction(precedent.words)
                // Two views may each have a `showSettings` of their own, and two calls of `copy` copy different things.
                let isSame: Bool =
                    precedent.place.file == subject.file && !subject.clues.callsWithArguments.contains(step.name)
                    || isMeaning || isInAction(precedent.words)
                let score: Int =
                    (hasIcon && isSame ? 92 : describes && isInAction(precedent.words) ? 84 : 42) + min(count, 3)
                return borrowed(precedent, score: score, source: "the project's name for the same action")
            }
        }
    }

    var fromSameIcon: [Suggestion] {
        guard let icon else { return [] }
        let same: [Precedent] = precedents.withIcon(family: Self.family(of: icon))
        return tallied(same).map { precedent, count in
            let words: [String] = Wordlist.words(in: precedent.words)
            let share: Int = 9 * count / same.count
            let isMeaning: Bool = meanings.includes(precedent.words)
            let score: Int
            // An obvious icon may also decorate a row that is about something else.
            let suitsIcon: Bool = !meanings.isObvious || words.contains { meanings.name(agreeingWith: $0) != nil }
            if mentionsAction(precedent.words), isMeaning || suitsIcon && isInAction(precedent.words) {
                let isSameVerb: Bool = phrases.contains { $0.words[0] == words.first }
                score = (words.count > 1 && !isMeaning ? 86 : isSameVerb ? 82 : 66) + (isSameVerb ? share : 0)
            } else if iconSuffices, words.count == 1 || isMeaning, let usual = meanings.names.first?.words {
                score = (Wordlist.words(in: usual) == words ? 62 : 40) + share
            } else {
                score = (isMeaning || fits(precedent.words) ? 38 : 30) + share
            }
            return borrowed(precedent, score: score, source: "the project's name for the same icon")
        }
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

    /// Whether the action has each word of a name.
    private func isInAction(_ name: String) -> Bool {
        let words: [String] = Wordlist.words(in: name).filter { !Wordlist.prepositions.contains($0) }
        let said: [String] = phrases.flatMap { $0.words + Wordlist.words(in: $0.identifier) }
        // `openChat(with:)` does not lead to "Chats".
        return words.allSatisfy { word in said.contains { $0 == word || $0 == word + "s" } }
    }

    private func isInContext(_ words: [String]) -> Bool {
        let clues: ControlClues = subject.clues
        let identifiers: [String?] =
            clues.steps.map(\.name) + phrases.map(\.identifier) + [clues.destination, clues.owner, subject.viewName]
        let context: [String] = identifiers.flatMap { Wordlist.words(in: $0 ?? "") }
        return words.allSatisfy { word in
            Wordlist.prepositions.contains(word) || context.contains { Wordlist.agree($0, word) }
        }
    }

    /// "Add Trail" suits only a control whose code speaks of trails.
    private func fits(_ name: String) -> Bool {
        let words: [String] = Wordlist.words(in: name)
        guard let first = words.first else { return false }
        let suitsIcon: Bool = meanings.name(agreeingWith: first) != nil || words.count == 1 && meanings.names.isEmpty
        return isInContext(suitsIcon ? Array(words.dropFirst()) : words)
    }
}
