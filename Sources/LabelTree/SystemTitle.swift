/// The label that the system gives a control. That it gives one is documented. The words are the usual English ones.
package struct SystemTitle: Hashable, Sendable {
    package let words: String
    package let symbol: String?

    /// By the control's type, or by the name of its role.
    private static let all: [String: (words: String, symbol: String?)] = [
        "EditButton": ("Edit", nil), "PasteButton": ("Paste", "document.on.clipboard"),
        "RenameButton": ("Rename", "pencil"), "SettingsLink": ("Settings", nil), "HelpLink": ("Help", nil),
        "ShareLink": ("Share", "square.and.arrow.up"), "close": ("Close", "xmark"), "cancel": ("Cancel", "xmark"),
        "confirm": ("Done", "checkmark"), "destructive": ("Delete", "trash"), "search": ("Search", "magnifyingglass"),
    ]

    package init?(of key: String) {
        guard let known = Self.all[key] else { return nil }
        (words, symbol) = known
    }

    /// The label for a type or a role, in unknown words where it is not listed.
    package static func label(of key: String) -> Node {
        let known = SystemTitle(of: key)
        let title = Node.text(known.map { Phrase(literal: $0.words) } ?? Phrase([.unknown("the system's title")]), nil)
        return known?.symbol.map { .label(title: title, icon: .image(ImageContent(.symbol, name: $0), nil), nil) }
            ?? title
    }
}
