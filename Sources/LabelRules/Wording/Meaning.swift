/// What an English name is about, roughly: its words, with those that say the same thing made one.
struct Meaning: Hashable {
    private static let synonyms: [String: String] = {
        let groups = """
            delete remove clear erase trash discard empty destroy wipe purge forget reset uninstall
            close dismiss cancel hide exit quit leave stop end kill skip abort deselect decline reject deny
            add new create insert compose write increase increment append more
            edit rename change modify customize update configure manage
            done save ok confirm apply accept submit finish complete approve select choose continue check
            share export send
            search find look lookup browse explore discover
            settings preferences options
            refresh reload retry sync again restart restore replace scan
            info information about details help learn
            favorite favourite star
            account user profile
            folder file directory
            like upvote
            dislike downvote
            """
        let pairs = groups.split(separator: "\n").flatMap { line in
            let words = line.split(separator: " ").map(String.init)
            return words.map { (stem($0), words[0]) }
        }
        return Dictionary(pairs) { first, _ in first }
    }()

    private static let fillers: Set<String> = [
        "a", "an", "the", "to", "of", "in", "on", "as", "for", "from", "with", "and", "or", "all", "this", "my", "show",
        "open", "view", "toggle", "go",
    ]

    private let concepts: Set<String>

    init(_ name: String) {
        let stems = WordMatch.words(in: name).filter { !Self.fillers.contains($0) }.map(Self.stem)
        concepts = Set(stems.map { Self.synonyms[$0] ?? $0 })
    }

    /// A name that says nothing differs from none.
    func differs(from other: Meaning) -> Bool {
        !concepts.isEmpty && !other.concepts.isEmpty && concepts.isDisjoint(with: other.concepts)
    }

    /// Longer names describe one place's use of an icon, and often differ in every word while the idea is the same.
    func isComparable(with other: Meaning) -> Bool { concepts.count + other.concepts.count <= 3 }

    /// "Unpin", "pins" and "pinned" are about pinning.
    private static func stem(_ word: String) -> String {
        var stem = word.hasPrefix("un") && word.count > 4 ? word.dropFirst(2) : word[...]
        if let ending = ["ing", "ed", "es", "s", "e"].first(where: { stem.hasSuffix($0) && stem.count > $0.count + 2 })
        {
            stem.removeLast(ending.count)
        }
        if stem.last == stem.dropLast().last { stem = stem.dropLast() }
        return String(stem.prefix(6))
    }
}
