import LabelTree

/// What is known about SF Symbols by their names.
package enum SystemSymbols {
    /// Apple publishes no list of what VoiceOver says for symbols. These English words are documented, or come from
    /// recordings and dumps of the accessibility tree that others have published.
    private static let descriptions: [String: String] = [
        "checkmark.seal.fill": "Verified", "star": "Favorite", "arrowshape.turn.up.left": "Reply", "plus": "Add",
        "xmark": "Close", "xmark.circle.fill": "Close", "ellipsis.circle": "More", "arrow.clockwise": "Refresh",
        "square.and.arrow.up": "Share", "globe": "Globe", "paperplane.fill": "Send", "eye.slash": "Hide",
        "envelope.open.fill": "Mark Read", "exclamationmark.circle": "Error", "arrow.up": "Up", "stop.fill": "Stop",
        "pencil": "Edit", "square.and.arrow.down": "Download", "sparkles": "Sparkle", "lock.fill": "Lock",
        "desktopcomputer": "Computer", "hand.raised.fill": "Block", "chevron.right": "Forward", "chevron.left": "Back",
        "magnifyingglass": "Search", "list.bullet": "List",
    ]

    /// Those that the same sources show to be spoken by their raw names.
    private static let undescribed: Set<String> = [
        "gearshape", "memorychip", "chart.bar.xaxis", "photo.on.rectangle.angled", "person.fill.badge.plus",
        "slider.vertical.3", "sparkle", "trash", "chevron.forward", "clock",
    ]

    /// The Human Interface Guidelines' standard icons, with the actions that they stand for.
    package static let standardPairs: [String: [String]] = familiarIcons.mapValues(\.standard).filter {
        !$0.value.isEmpty
    }

    private static let formerNames: [String: String] = [
        "doc.on.doc": "document.on.document", "doc.on.clipboard": "document.on.clipboard",
    ]

    private static let mediaFamilies: Set<Substring> = [
        "play", "pause", "playpause", "forward", "backward", "goforward", "gobackward", "speaker", "volume",
    ]

    /// A filled symbol and its outline probably share a word.
    static func description(of symbol: String) -> String? {
        descriptions[symbol] ?? descriptions[symbol.hasSuffix(".fill") ? String(symbol.dropLast(5)) : symbol + ".fill"]
    }

    static func hasKnownWord(_ symbol: String) -> Bool { descriptions[symbol] != nil || undescribed.contains(symbol) }

    /// The actions that Apple pairs with a symbol, or with the symbol that it is a filled or enclosed form of.
    package static func standardActions(for symbol: String) -> [String] { standardPairs[family(of: symbol)] ?? [] }

    /// The icon of exactly this name, or of the name that has replaced it.
    package static func familiarIcon(named name: String) -> FamiliarIcon? { familiarIcons[formerNames[name] ?? name] }

    /// One name for a symbol's filled and enclosed forms, and for its former name.
    package static func family(of symbol: String) -> String {
        var name = symbol
        for suffix in [".fill", ".circle", ".square"] where name.hasSuffix(suffix) && familiarIcons[name] == nil {
            name.removeLast(suffix.count)
            name = formerNames[name] ?? name
        }
        return formerNames[name] ?? name
    }

    /// Play, pause, stop, skip and volume, which are understood everywhere.
    static func isMedia(_ symbol: String) -> Bool {
        let parts = symbol.split(separator: ".")
        guard let family = parts.first else { return false }
        let isSkip = Int(family) != nil && parts.contains("trianglehead")
        let isOfSomethingElse = parts.contains {
            ["tv", "display", "house", "badge", "stack", "laptopcomputer"].contains($0)
        }
        return (mediaFamilies.contains(family) || family == "stop" || isSkip) && !isOfSomethingElse
    }
}

extension ImageContent {
    /// The system gives a check mark the selected trait. A seal or a shield with one has a word of its own.
    var saysSelected: Bool {
        kind == .symbol && !isDecorative
            && ["checkmark", "checkmark.circle", "checkmark.circle.fill", "checkmark.icloud"].contains(name)
    }

    package var isMediaSymbol: Bool { kind == .symbol && (name ?? namePattern).map(SystemSymbols.isMedia) == true }
}
