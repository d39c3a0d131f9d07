// When one clue is enough for a name to be written unasked.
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
    /// What people speak of toggling. Any other variable reads as code: "Toggle Someone Won".
    private static let toggled: Set<String> = Wordlist.set(
        "sidebar inspector toolbar fullscreen torch flash flashlight camera microphone keyboard grid subtitles")
    /// Views whose cross removes them.
    private static let items: Set<String> = Wordlist.set("chip tag token pill row cell thumbnail attachment")
    private static let typePrefixes: Set<String> = Wordlist.set("slider picker stepper toggle switch date time text")
    private static let aspects: Set<String> = Wordlist.set("format zone range limit style size color interval")
    private static let quantities: Set<String> = Wordlist.set(
        "volume brightness opacity quality speed zoom contrast saturation intensity language theme category filter sort"
    )

    /// Whether the action says that the control does something that its icon does not stand for.
    var isContradicted: Bool {
        !phrases.contains { meanings.name(agreeingWith: $0.words[0]) != nil }
            && phrases.contains { Wordlist.verbs.contains($0.words[0]) && $0.standsAlone }
    }

    /// Whether the icon's usual meaning is right here, though nothing else says so.
    var iconSuffices: Bool {
        guard meanings.isObvious, let meaning = meanings.names.first?.words else { return false }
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
            return subject.isInBar || isSilent || does("append add new create show present presented sheet", or: [.yes])
        case "Close":
            let isItem: Bool = Wordlist.words(in: subject.viewName ?? "").contains(where: Self.items.contains)
            return subject.isInBar || isSilent && !isItem || does("close dismiss hide", or: [.no, .nothing])
        case "Back": return subject.isInBar || does("back dismiss pop", or: [.no, .nothing])
        // Apps borrow these for marks of their own. Filled, they show that it is done, and a tap undoes it.
        case "Like", "Favorite", "Bookmark", "Pin":
            return !subject.icons.contains { $0.lowercased().contains("fill") }
                && (isSilent || does("like favorite favourite star bookmark pin", or: []))
        case "Next", "Previous", "Skip Forward", "Skip Backward":
            return isSilent || does("next previous prev skip seek forward backward rewind", or: [])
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
        // A house that `toggleResident` fills is no way home.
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
            // A method such as `toggleDevice` tells neither what is switched nor to what.
            if verb == "toggle", phrase.words.count < 3, subject.clues.steps.contains(.call(phrase.identifier)) {
                return false
            }
            if verb == "toggle", let thing = phrase.words.last, !Self.toggled.contains(thing),
                !subject.icons.contains(where: { Wordlist.words(in: $0).contains(thing) })
            {
                return false
            }
            // One form often serves both to add and to edit.
            if verb == "edit", meanings.includes("add") { return false }
            // A bare verb is too little to overrule an icon that people know, and so is one for adding.
            let overrules: Bool = phrase.words.count > 1 && !["add", "create", "new"].contains(verb)
            return phrase.words.count <= 3 && (overrules || !meanings.rulesOut(verb))
        }
        // What is brought on screen has a programmer's name, which suits the control only if the picture shows it too.
        return icon?.hasPrefix("\\(") == false && phrase.words.allSatisfy(Wordlist.words(in: icon ?? "").contains)
    }

    /// Whether something speaks against any name that is not the author's own for this control.
    func isDoubtful(_ suggestion: Suggestion) -> Bool {
        // A tab is a place, and a verb would make it sound like a button.
        let isAction: Bool = suggestion.words != "Search" && Wordlist.verbs.contains(suggestion.words.lowercased())
        // `unlockButton` may call `lockTapped`.
        let isOpposite: Bool = Wordlist.words(in: subject.clues.owner ?? "").contains(
            "un" + suggestion.words.lowercased())
        return subject.clues.hasTwin || isOpposite
            || subject.kind == .tab && isAction && suggestion.words != subject.destinationTitle
    }

    /// Whether the name of a variable would make sense to somebody who has not read the code.
    func isName(ofValue words: [String]) -> Bool {
        guard subject.clues.isBindingDirect, words.count <= 3 else { return false }
        guard words.count > 1 else { return Self.quantities.contains(words[0]) }
        // In `sliderGoal` and `dateArrival` the first word tells programmers the type.
        if Self.typePrefixes.contains(words[0]), !words.suffix(1).allSatisfy(Self.aspects.contains) { return false }
        return words.allSatisfy {
            $0.contains(where: "aeiouy".contains) && $0.count > 2 && !Wordlist.plumbing.contains($0)
                && (!Wordlist.noise.contains($0) || ["type", "mode"].contains($0))
        }
    }
}
