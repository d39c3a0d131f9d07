/// What one step of an action says in English: `deleteTrail()` gives delete, trail.
struct ActionPhrase {
    let words: [String]
    /// The identifier that the words come from.
    let identifier: String
    /// Whether the words would make sense as a name whatever the icon.
    let standsAlone: Bool

    init?(_ step: ControlClues.Step) {
        let all: [String] = Wordlist.words(in: step.name)
        guard step != .call("print"), !all.contains(where: Wordlist.neverPurposes.contains),
            !all.contains(where: Wordlist.sideEffects.contains) || all.contains(where: Wordlist.revealing.contains)
                || all.count > 1 && Wordlist.verbs.contains(all[0]) && !Wordlist.sideEffects.contains(all[0])
        else { return nil }
        // In `autoLaunchScript` the verb is only part of a noun.
        let presents: Bool =
            all.drop(while: Wordlist.noise.contains).first.map(Wordlist.revealing.contains) == true
            || all.last == "open"
            || all.contains { $0.hasPrefix("show") || $0.hasPrefix("present") || $0 == "visible" }
        var identifier: String = step.name
        var words: [String] = Self.content(of: all)
        var standsAlone: Bool = presents
        switch step {
        case .call("openWindow"): words = []
        case .set(let name, _) where name.hasPrefix("focus"): words = []
        case .call("openURL"): (words, standsAlone) = (["open", "link"], true)
        case .call:
            standsAlone = presents || all.first == "toggle" && words.count > 1
        case .toggle where !presents && words.first.map(Wordlist.verbs.contains) != true:
            if words.count > 1, ["enabled", "collapsed", "hidden", "expanded"].contains(words.last) {
                words.removeLast()
            }
            words = words.isEmpty ? [] : ["toggle"] + words
            // `isSmall` names a quality, and not the thing that has it.
            let isQuality: Bool = all.count == 2 && all[0] == "is"
            standsAlone = !isQuality && words.last?.hasSuffix("ed") == false && !words.contains { $0.hasSuffix("ing") }
        case .toggle, .set(_, .yes): break
        case .set(_, .no): words = presents || all.last == "open" ? ["close"] : []
        case .set(_, .nothing): words = presents ? ["close"] : ["clear"]
        case .set(_, .emptyText):
            words = all.contains("search") || all.contains("query") ? ["clear", "search"] : ["clear"]
        // A counter that only sets off an animation.
        case .set(_, .more) where all.contains("trigger") || all.contains("tap"): words = []
        case .set(_, .more): words = ["increase"]
        case .set(_, .less): words = ["decrease"]
        case .set(_, .enumCase(let name)):
            (identifier, words) = (name, Self.content(of: Wordlist.words(in: name)))
            standsAlone =
                presents && !all.contains("presentation")
                || all.contains { ["sheet", "route", "navigate", "push", "destination"].contains($0) }
        case .set(_, .other):
            // `trailToDelete = trail`, `editingTrail = trail`
            let verb: String? = all.dropLast().last == "to" ? all.last : all.first.map(Wordlist.plainForm)
            words = verb.flatMap { Wordlist.verbs.contains($0) && $0 != all.first ? [$0] : nil } ?? []
        }
        guard let first = words.first else { return nil }
        self.words = words
        self.identifier = identifier
        let isGuess: Bool = step == .set(step.name, to: .nothing) || ["increase", "decrease"].contains(first)
        // "Stop Generate" is no English.
        let endsInVerb: Bool = words.count > 1 && words.suffix(1).contains(where: Wordlist.isOnlyVerb)
        self.standsAlone =
            (standsAlone || Wordlist.verbs.contains(first)) && words.count <= 4 && !isGuess && !endsInVerb
    }

    /// The words that are about the app, without a qualifying tail: `deleteTrailIfNeeded` is about deleting a trail.
    static func content(of all: [String]) -> [String] {
        var words: [String] = all.map(Wordlist.plainForm)
        if let item = words.firstRange(of: ["bar", "button"]) { words.removeSubrange(item) }
        if words == ["confirm"] || words == ["on", "confirm"] { return ["confirm"] }
        words = Array(
            words.drop { Wordlist.noise.contains($0) || Wordlist.revealing.contains($0) || ["to", "in"].contains($0) }
                .prefix { !["if", "with", "and", "for", "when", "after", "at"].contains($0) })
        words = Wordlist.withoutNoise(words).filter { !["showing", "show", "open"].contains($0) }
        while let last = words.last, Wordlist.prepositions.contains(last) { words.removeLast() }
        // `trailDelete`
        if let last = words.last, words.count == 2, !Wordlist.verbs.contains(words[0]),
            !["toggle", "quick", "manual", "bulk", "batch"].contains(words[0]),
            ["delete", "add", "create", "edit", "remove", "import", "export"].contains(last)
        {
            words.reverse()
        }
        return words
    }
}
