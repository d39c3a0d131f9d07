// When a name may be written unasked. Words from an identifier need a second clue: the icon, or the app's own texts.
extension Namer {
    /// Meanings that hold whatever the control then shows.
    private static let openers: Set<String> = [
        "More", "More Information", "Help", "Filter", "Sort", "Options", "Text Size",
    ]
    /// Meanings that a menu can have, beside those.
    private static let ofMenus: Set<String> = ["Add", "Share", "Menu"]
    /// Meanings of icons that stand for something else about as often.
    private static let doubtful: Set<String> = [
        "Remove", "Reset", "Paste", "Undo", "Compose", "Repeat", "Menu", "Account",
    ]
    private static let resumed: Set<String> = Wordlist.set("record download upload sync enable")
    private static let reversible: Set<String> = Wordlist.set(
        "collapse expand play pause hide lock mute record start stop")
    /// What any control is, or shows.
    private static let empty: Set<String> = Wordlist.set("image icon button item view")
    /// Views whose cross removes them.
    private static let items: Set<String> = Wordlist.set("chip tag token pill row cell thumbnail attachment")
    private static let quantities: Set<String> = Wordlist.set(
        "volume brightness opacity quality speed zoom contrast saturation intensity language theme category filter sort"
    )

    /// Whether the app says these words to its users. After a verb that the icon bears out, one word needs no proof.
    func isSaid(_ words: [String], withKnownVerb: Bool = false) -> Bool {
        let rest = words.dropFirst().drop { Wordlist.prepositions.contains($0) || Self.directions.contains($0) }
        return withKnownVerb && (rest.count <= 1 || precedents.vocabulary.has(rest)) || precedents.vocabulary.has(words)
    }

    /// Whether the icon's name has each of these words.
    func isPictured(_ words: some Sequence<String>) -> Bool {
        subject.icons.contains { icon in
            let parts: [String] = icon.hasPrefix("\\(") ? [] : Wordlist.words(in: icon)
            return words.allSatisfy { word in parts.contains { word == $0 || word == $0 + "s" } }
        }
    }

    /// Whether the control's code agrees with what its two icons usually mean.
    func isBorneOut(_ names: (first: String, second: String), of states: ControlClues.States) -> Bool {
        let clues: ControlClues = subject.clues
        let words: Set<String> = clues.actionWords.union(Wordlist.words(in: states.condition))
        func mentions(_ stems: some Sequence<String>) -> Bool {
            stems.contains { stem in words.contains { $0.hasPrefix(stem) } }
        }
        return switch Set(Wordlist.words(in: names.first + " " + names.second)) {
        // A control that only ever sets its condition does not undo it, and `showsBack` may only choose its icon.
        case let said where said.contains("hide"):
            (said.count > 2 || ["eye", "chevron"].contains(where: states.icons.first.hasPrefix))
                && clues.steps != [.set(states.condition, to: .yes)]
                && (states.icons.first.hasPrefix("eye")
                    || !clues.actionWords.isDisjoint(with: Wordlist.words(in: states.condition) + ["toggle"]))
        // What goes on with a recording, a download or a service plays nothing.
        case let said where said.contains("play"):
            !Self.resumed.contains { stem in clues.actionWords.contains { $0.hasPrefix(stem) } }
        // Apps borrow hearts, stars and pins for marks of their own.
        case let said where said.contains("like"): mentions(["like", "love"])
        case let said where said.contains("favorites"): mentions(["fav", "star"])
        case let said where said.contains("bookmark"): mentions(["bookmark", "save"])
        case let said where said.contains("pin"): mentions(["pin"])
        // A plus and a minus also fold, zoom and step.
        case ["add", "remove"]: mentions(["add", "remov", "insert", "append", "delete", "contain", "select"])
        default: true
        }
    }

    /// Whether the action says that the control does something that its icon does not stand for.
    var isContradicted: Bool {
        !phrases.contains { meanings.name(agreeingWith: $0.words[0]) != nil }
            && phrases.contains { Wordlist.verbs.contains($0.words[0]) && $0.standsAlone }
    }

    /// Whether the icon's usual meaning is right here, though nothing else says so.
    var iconSuffices: Bool {
        guard meanings.isObvious, !subject.clues.isLabelComputed, let meaning = meanings.names.first?.words else {
            return false
        }
        // The same two arrows swap the ends of a route, or two currencies.
        if meaning == "Sort", subject.kind != .menu {
            return subject.clues.actionWords.contains { $0.hasPrefix("sort") || $0.hasSuffix("order") }
        }
        if Self.openers.contains(meaning) {
            return subject.kind == .menu || !isContradicted || !["More", "Options"].contains(meaning)
        }
        if subject.kind == .menu {
            let hasCommands: Bool = subject.items.contains {
                Wordlist.verbs.contains(Wordlist.words(in: $0).first ?? "")
            }
            return Self.ofMenus.contains(meaning) || meaning == "Settings" && !hasCommands && !subject.items.isEmpty
        }
        guard !isContradicted, !Self.doubtful.contains(meaning) else { return false }
        let steps: [ControlClues.Step] = subject.clues.steps
        let isSilent: Bool = steps.allSatisfy {
            ActionPhrase.content(of: Wordlist.words(in: $0.name)).isEmpty && $0 == .call($0.name)
                && !subject.clues.callsWithArguments.contains($0.name)
        }
        func does(_ verbs: String, or values: [ControlClues.Value]) -> Bool {
            steps.contains { step in
                values.contains { step == .set(step.name, to: $0) } || !values.isEmpty && step == .toggle(step.name)
                    || Wordlist.words(in: step.name).contains(where: Wordlist.set(verbs).contains)
            }
        }
        // A plus also counts up, a cross removes, and a left arrow turns a page.
        switch meaning {
        case "Add":
            return subject.isInBar || isSilent && !subject.isNearMinus
                || does("append add new create show present presented sheet", or: [.yes])
        case "Close":
            let isItem: Bool = Wordlist.words(in: subject.viewName ?? "").contains(where: Self.items.contains)
            // A cross that puts back many values clears a form.
            let resets: [ControlClues.Value] = subject.clues.actionLength <= 3 ? [.no, .nothing] : []
            return subject.isInBar || isSilent && !isItem || does("close dismiss hide", or: resets)
        case "Back": return subject.isInBar || does("back dismiss pop", or: [.no, .nothing])
        // Apps borrow these for marks of their own. Filled, they show that it is done, and a tap undoes it.
        case "Like", "Favorite", "Bookmark", "Pin":
            return !subject.icons.contains { $0.lowercased().contains("fill") }
                && (isSilent || does("like favorite favourite star bookmark pin", or: []))
        case "Next", "Previous": return isSilent || does("next previous prev skip seek forward backward rewind", or: [])
        case "Skip Forward", "Skip Backward": return isSilent || does("skip seek forward backward rewind", or: [])
        // The same triangle opens a panel of media.
        case "Play" where steps.contains { $0 == .set($0.name, to: .yes) }:
            return steps.contains { $0.name.lowercased().contains("play") }
        case "Reply": return isSilent || does("reply replying respond comment compose", or: [])
        // These name the picture, which may as well stand for a call, a date or a code that is shown.
        case "Camera": return isSilent || does("camera photo picture capture", or: [])
        case "Calendar", "Alarm", "Notifications", "Emoji", "QR Code", "Scan QR Code", "Scan Barcode":
            let word: String = Wordlist.words(in: meaning).first ?? ""
            let stem: Substring = word.hasSuffix("s") ? word.dropLast() : word[...]
            return isSilent || steps.contains { $0.name.lowercased().contains(stem) }
        // The icon of a button that toggles something shows a state, so `house.fill` on `toggleResident()` is not "Home".
        default: return !does("toggle", or: [])
        }
    }

    /// Whether an action that the icon does not bear out is a name by itself.
    func tellsPurpose(_ phrase: ActionPhrase) -> Bool {
        let verb: String = phrase.words[0]
        guard phrase.standsAlone, subject.clues.actionLength <= 4,
            icon != nil || verb == "toggle" && !subject.icons.isEmpty,
            phrases.allSatisfy({ $0.words == phrase.words || $0.words == ["close"] }),
            // Closing, clearing a field and refreshing often only follow the real work.
            verb != "close", verb != "clear" || subject.clues.steps.count == 1,
            !Wordlist.agree(verb, "refresh") || subject.clues.actionLength <= 2,
            !phrase.words.contains(where: Wordlist.plumbing.contains)
        else { return false }
        // The same call opens a file, or the system's settings.
        if phrase.words == ["open", "link"] {
            return ["arrow", "link", "globe"].contains { icon?.contains($0) == true }
        }
        if Wordlist.verbs.contains(verb) || verb == "toggle" {
            guard isPictured(phrase.words.suffix(1)) || isSaid(phrase.words) else { return false }
            // One form often serves both to add and to edit.
            if verb == "edit", meanings.includes("add") { return false }
            // A bare verb is too little to overrule an icon that people know, and so is one for adding.
            let overrules: Bool = phrase.words.count > 1 && !["add", "create", "new"].contains(verb)
            return phrase.words.count <= 3 && (overrules || !meanings.rulesOut(verb))
        }
        // What is brought on screen has a programmer's name, which suits the control only if the picture shows it too.
        return isPictured(phrase.words)
    }

    /// Whether something speaks against any name that is not the author's own for this control.
    func isDoubtful(_ suggestion: Suggestion) -> Bool {
        // A tab is a place, and a verb would make it sound like a button.
        let isAction: Bool = suggestion.words != "Search" && Wordlist.verbs.contains(suggestion.words.lowercased())
        return subject.clues.hasTwin || Self.empty.contains(suggestion.words.lowercased())
            || doesOpposite(of: suggestion)
            || subject.kind == .tab && isAction && suggestion.words != subject.destinationTitle
    }

    /// Whether the control, at least at times, undoes what the name says.
    private func doesOpposite(of suggestion: Suggestion) -> Bool {
        let (words, clues): ([String], ControlClues) = (Wordlist.words(in: suggestion.words), subject.clues)
        let goesBothWays: Bool = clues.hasBranches || clues.steps.contains { $0 == .toggle($0.name) }
        if suggestion.otherWords == nil, goesBothWays, words.prefix(1).contains(where: Self.reversible.contains) {
            return true
        }
        // `unlockButton` may call `lockTapped`, `AddButton` take a row off a list, and a bookmark call `removeBookmark`.
        let owner: [String] = ownerWords
        return owner.contains("un" + words.joined()) || owner == ["add", "button"] && words.first == "remove"
            || phrases.contains { Wordlist.agree($0.words[0], "remove") && $0.words.dropFirst().elementsEqual(words) }
    }

    /// Whether the name of a variable would make sense to somebody who has not read the code.
    func isName(ofValue words: [String]) -> Bool {
        guard subject.clues.isBindingDirect, words.count <= 3 else { return false }
        return words.count > 1 ? isSaid(words) : Self.quantities.contains(words[0])
    }
}
