import LabelTree

/// What is known about SF Symbols by their names.
package enum SystemSymbols {
    /// Apple publishes no list of what VoiceOver says for symbols. These English ones are documented or observed.
    private static let descriptions: [String: String] = [
        "checkmark.seal.fill": "Verified", "star": "Favorite", "arrowshape.turn.up.left": "Reply", "plus": "Add",
        "xmark": "Close", "ellipsis.circle": "More", "arrow.clockwise": "Refresh", "square.and.arrow.up": "Share",
        "globe": "Globe",
    ]

    /// The Human Interface Guidelines' standard icons, with the actions that they stand for.
    package static let standardPairs: [String: [String]] = [
        "scissors": ["Cut"], "document.on.document": ["Copy"], "document.on.clipboard": ["Paste"],
        "checkmark": ["Done", "Save"], "xmark": ["Close", "Cancel", "Deselect"], "trash": ["Delete"],
        "arrow.uturn.backward": ["Undo"], "arrow.uturn.forward": ["Redo"], "square.and.pencil": ["Compose"],
        "plus.square.on.square": ["Duplicate"], "pencil": ["Rename"], "folder": ["Move to", "Folder"],
        "paperclip": ["Attach"], "plus": ["Add"], "ellipsis": ["More"], "checkmark.circle": ["Select"],
        "textformat.superscript": ["Superscript"], "textformat.subscript": ["Subscript"], "bold": ["Bold"],
        "italic": ["Italic"], "underline": ["Underline"], "text.alignleft": ["Align Left"],
        "text.aligncenter": ["Center"], "text.justify": ["Justified"], "text.alignright": ["Align Right"],
        "magnifyingglass": ["Search"], "text.page.badge.magnifyingglass": ["Find"],
        "line.3.horizontal.decrease": ["Filter"], "square.and.arrow.up": ["Share", "Export"], "printer": ["Print"],
        "person.crop.circle": ["Account", "User", "Profile"], "hand.thumbsup": ["Like"], "hand.thumbsdown": ["Dislike"],
        "square.3.layers.3d.top.filled": ["Bring to Front"], "square.3.layers.3d.bottom.filled": ["Send to Back"],
        "square.2.layers.3d.top.filled": ["Bring Forward"], "square.2.layers.3d.bottom.filled": ["Send Backward"],
        "alarm": ["Alarm"], "archivebox": ["Archive"], "calendar": ["Calendar"],
    ]

    private static let formerNames: [String: String] = [
        "doc.on.doc": "document.on.document", "doc.on.clipboard": "document.on.clipboard",
    ]

    private static let mediaFamilies: Set<Substring> = [
        "play", "pause", "playpause", "forward", "backward", "goforward", "gobackward", "speaker", "volume",
    ]

    static func description(of symbol: String) -> String? { descriptions[symbol] }

    /// The actions that Apple pairs with a symbol, or with the symbol that it is a filled or enclosed form of.
    package static func standardActions(for symbol: String) -> [String] { standardPairs[family(of: symbol)] ?? [] }

    /// One name for a symbol's filled and enclosed forms, and for its former name.
    package static func family(of symbol: String) -> String {
        var name = symbol
        for suffix in [".fill", ".circle", ".square"] where name.hasSuffix(suffix) && standardPairs[name] == nil {
            name.removeLast(suffix.count)
            name = formerNames[name] ?? name
        }
        return formerNames[name] ?? name
    }

    package static func isStandardPair(_ icon: ImageContent?, named name: String) -> Bool {
        // An icon that cannot be read may well be the standard one for its name.
        guard let symbol = icon?.name else { return standardPairs.keys.contains { pairs($0, with: name) } }
        // The cross that ends a sheet is named in more ways than Apple lists.
        return family(of: symbol) == "xmark" && ["Done", "Dismiss"].contains(name) || pairs(symbol, with: name)
    }

    /// "Add Trail" pairs with `plus` as "Add" does. A name of unknown wording may well be the standard one.
    private static func pairs(_ symbol: String, with name: String) -> Bool {
        let words = name.lowercased().split { !$0.isLetter }
        return standardActions(for: symbol).contains { action in
            name.hasPrefix("\\(") || words.starts(with: action.lowercased().split(separator: " "))
        }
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
    package var isMediaSymbol: Bool { kind == .symbol && (name ?? namePattern).map(SystemSymbols.isMedia) == true }
}
