/// The label that the system gives a control. That it gives one is documented. The words are the usual English ones.
package struct SystemTitle: Hashable, Sendable {
    package static let edit: SystemTitle = SystemTitle("Edit")
    package static let share: SystemTitle = SystemTitle("Share", symbol: "square.and.arrow.up")

    private static let roles: [String: SystemTitle] = [
        "close": SystemTitle("Close", symbol: "xmark"), "cancel": SystemTitle("Cancel", symbol: "xmark"),
        "confirm": SystemTitle("Done", symbol: "checkmark"), "destructive": SystemTitle("Delete", symbol: "trash"),
        "search": SystemTitle("Search", symbol: "magnifyingglass"),
    ]

    /// Nil where they are not known.
    package let words: String?
    package let symbol: String?

    package init(_ words: String?, symbol: String? = nil) { (self.words, self.symbol) = (words, symbol) }

    package init(role: String) { self = Self.roles[role] ?? SystemTitle(nil) }

    package var label: Node {
        let title = Node.text(words.map(Phrase.init(literal:)) ?? Phrase(unknown: "the system's title"), nil)
        return symbol.map { .label(title: title, icon: .image(ImageContent(.symbol, name: $0), nil), nil) } ?? title
    }
}
