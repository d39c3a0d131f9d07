import LabelResolver

/// What an icon may stand for, apart from any project.
struct IconMeanings {
    /// The likeliest first.
    private(set) var names: [(words: String, source: String)] = []

    private static let byOtherApps: String = "what other apps call this icon"

    /// The symbols that apps' own drawings stand for, by what those are called.
    private static let symbolsOfAssets: [String: String] = [
        "delete": "trash", "bin": "trash", "close": "xmark", "add": "plus", "more": "ellipsis", "overflow": "ellipsis",
        "settings": "gear", "cog": "gear", "share": "square.and.arrow.up", "edit": "pencil",
        "compose": "square.and.pencil", "search": "magnifyingglass", "help": "questionmark",
        "refresh": "arrow.clockwise", "copy": "square.on.square", "filter": "line.3.horizontal.decrease",
        "sort": "arrow.up.arrow.down", "back": "chevron.left", "send": "paperplane", "undo": "arrow.uturn.backward",
        "redo": "arrow.uturn.forward", "attachment": "paperclip", "download": "icloud.and.arrow.down",
        "reply": "arrowshape.turn.up.left", "menu": "line.3.horizontal", "home": "house", "check": "checkmark",
    ]

    /// Nil unless all are forms of one icon.
    static func soleIcon(among icons: [String]) -> String? { Set(icons.map(family)).count == 1 ? icons.first : nil }

    /// A symbol without its fill, enclosure and number, or an asset without words such as "icon".
    static func family(of icon: String) -> String {
        if icon.contains(where: { $0.isUppercase || "_-\\/ ".contains($0) }) {
            // Of an expression such as `\(Asset.icons.close.image)`, the last part that says something.
            let filler: Set<String> = Wordlist.set(
                "ic icon icons img image btn button swift ui fill filled solid circle")
            let parts = icon.split(separator: ".").map {
                Wordlist.words(in: String($0)).filter { !filler.contains($0) }
            }
            return parts.last { !$0.isEmpty }?.joined(separator: ".") ?? icon
        }
        // The newer names of the symbols for skipping, such as `10.arrow.trianglehead.clockwise`.
        if icon.first?.isNumber == true, icon.hasSuffix("clockwise") {
            return icon.hasSuffix("counterclockwise") ? "gobackward" : "goforward"
        }
        var parts = icon.split(separator: ".")
        while parts.count > 1, let last = parts.last, ["fill", "circle", "square"].contains(last) || Int(last) != nil,
            SystemSymbols.familiarIcon(named: parts.joined(separator: "."))?.isObvious != true
        {
            parts.removeLast()
        }
        return parts.joined(separator: ".")
    }

    init(of icon: String, tables: Namer.Tables) {
        let family: String = Self.family(of: icon)
        let counted = tables.counts.titles(of: icon)
        let familiar: FamiliarIcon? = SystemSymbols.familiarIcon(named: Self.symbolsOfAssets[family] ?? family)
        let usual: [String] = tables.usesConventions ? familiar?.titles ?? [] : []
        let standard: [String] = SystemSymbols.standardActions(for: icon)
        let isCommon: Bool = counted.first.map { $0.count >= 6 && usual.isEmpty } ?? false
        let parts: [([String], String)] = [
            (isCommon ? counted.prefix(1).map(\.title) : [], Self.byOtherApps),
            (usual.prefix(1).filter(standard.contains), "Apple's standard pair for this icon"),
            (usual, "the usual meaning of this icon"),
            (standard, "Apple's standard pair for this icon"),
            (counted.map(\.title), Self.byOtherApps),
        ]
        for (list, source) in parts {
            for words in list where !names.contains(where: { $0.words == words }) { names.append((words, source)) }
        }
    }

    /// The name that starts with the same word, or else with one that means the same.
    func name(agreeingWith word: String) -> (words: String, isExact: Bool)? {
        let firsts: [String] = names.map { Wordlist.words(in: $0.words).first ?? "" }
        if let index = firsts.firstIndex(of: word) { return (names[index].words, true) }
        return firsts.firstIndex { Wordlist.agree($0, word) }.map { (names[$0].words, false) }
    }

    /// Such a name may be about what only those apps have, as "Add to Playlist" is.
    func isOnlyCounted(_ words: String) -> Bool {
        names.contains { $0.words == words && $0.source == Self.byOtherApps }
    }
}
