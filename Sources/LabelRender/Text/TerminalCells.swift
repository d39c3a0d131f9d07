/// How text behaves in a terminal.
package enum TerminalCells {
    private static let wideRanges: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE6F,
        0xFF00...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD,
    ]

    /// The text with control characters spelled as Swift escapes.
    package static func escaped(_ text: String) -> String {
        guard text.unicodeScalars.contains(where: \.controlsTerminal) else { return text }
        var visible = ""
        for scalar in text.unicodeScalars {
            if scalar.controlsTerminal {
                visible += scalar == "\n" ? "\\n" : "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            } else {
                visible.unicodeScalars.append(scalar)
            }
        }
        return visible
    }

    /// The cells that a terminal gives to text without control characters.
    package static func width(of text: String) -> Int { text.reduce(0) { $0 + width(of: $1) } }

    private static func width(of character: Character) -> Int {
        guard let first = character.unicodeScalars.first, !character.isASCII else { return 1 }
        if [.nonspacingMark, .enclosingMark, .format].contains(first.properties.generalCategory) { return 0 }
        let isEmoji = first.properties.isEmojiPresentation || character.unicodeScalars.contains("\u{FE0F}")
        return isEmoji || wideRanges.contains { $0.contains(first.value) } ? 2 : 1
    }
}
