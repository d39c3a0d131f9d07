/// Writes text for a terminal. Whatever comes from a project passes through here, and so stays text.
package struct TerminalStyle: Sendable {
    package enum Emphasis: String, Sendable {
        case plain = ""
        case bold = "1"
        case faint = "2"
        case red = "1;31"
        case green = "1;32"
        case yellow = "1;33"
        case cyan = "1;36"
    }

    package static let plain: TerminalStyle = TerminalStyle(usesColor: false)

    private let usesColor: Bool

    package init(usesColor: Bool) { self.usesColor = usesColor }

    /// The text with control characters spelled as Swift escapes.
    package func callAsFunction(_ text: String, _ emphasis: Emphasis = .plain) -> String {
        let visible = TerminalCells.escaped(text)
        return usesColor && emphasis != .plain ? "\u{1B}[\(emphasis.rawValue)m\(visible)\u{1B}[0m" : visible
    }
}
