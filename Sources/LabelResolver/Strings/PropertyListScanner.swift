/// The tokens of an old-style property list, which is the syntax of `.strings` files and of Xcode projects.
/// Foundation's reader gives up at a merge marker or a missing semicolon, and logs to standard error as it does.
package struct PropertyListScanner {
    let bytes: [UInt8]
    var offset: Int = 0
    /// Where a comment starts that runs to the end of the file.
    private(set) var unclosedComment: Int?
    private var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

    /// Takes a file's bytes in any of the usual encodings.
    package init(bytes: [UInt8]) { self.bytes = DecodedText(bytes).utf8 }

    /// Whether more than spaces and comments is left.
    package mutating func hasToken() -> Bool {
        skipTrivia()
        return current != nil
    }

    package mutating func skipByte() { offset = min(offset + 1, bytes.count) }

    package mutating func readString() -> String? {
        skipTrivia()
        let start = offset
        guard let quote = current, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else {
            while let byte = current, Self.isUnquoted(byte) { offset += 1 }
            return offset > start ? text(start..<offset) : nil
        }
        offset += 1
        while let byte = current, byte != quote, byte != UInt8(ascii: "\\") { offset += 1 }
        if current == quote {
            offset += 1
            return text(start + 1..<offset - 1)
        }
        var value = Array(bytes[(start + 1)..<offset])
        while let byte = current {
            offset += 1
            if byte == quote { return String(decoding: value, as: UTF8.self) }
            if byte == UInt8(ascii: "\\") { value += readEscape().utf8 } else { value.append(byte) }
        }
        return nil
    }

    private func text(_ range: Range<Int>) -> String {
        bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
    }

    private mutating func readEscape() -> String {
        guard let byte = current, byte < 0x80 else { return "" }
        if let code = readNumber(radix: 8, maximumDigits: 3) { return String(decoding: [code], as: UTF16.self) }
        offset += 1
        switch Unicode.Scalar(byte) {
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "U", "u":
            guard let unit = readNumber(radix: 16, maximumDigits: 4) else { break }
            var units = [unit]
            if UTF16.isLeadSurrogate(unit), isAt("\\U") || isAt("\\u") {
                offset += 2
                if let trail = readNumber(radix: 16, maximumDigits: 4) { units.append(trail) }
            }
            return String(decoding: units, as: UTF16.self)
        default: break
        }
        return String(Unicode.Scalar(byte))
    }

    private mutating func readNumber(radix: Int, maximumDigits: Int) -> UInt16? {
        let digits = bytes[offset...].prefix(maximumDigits).prefix {
            Character(Unicode.Scalar($0)).hexDigitValue.map { $0 < radix } ?? false
        }
        offset = digits.endIndex
        return UInt16(String(decoding: digits, as: UTF8.self), radix: radix)
    }

    package mutating func take(_ mark: Unicode.Scalar) -> Bool {
        skipTrivia()
        guard current == UInt8(ascii: mark) else { return false }
        offset += 1
        return true
    }

    private mutating func skipTrivia() {
        while let byte = current {
            if byte == UInt8(ascii: " ") || (0x09...0x0D).contains(byte) {
                offset += 1
            } else if byte == UInt8(ascii: "/"), isAt("//") {
                skipLine()
            } else if byte == UInt8(ascii: "/"), isAt("/*") {
                skipBlockComment()
            } else if isAtMergeMarker(byte) {
                skipLine()
            } else if byte >= 0x80, let space = ["\u{A0}", "\u{FEFF}", "\u{2028}", "\u{2029}"].first(where: isAt) {
                offset += space.utf8.count
            } else {
                return
            }
        }
    }

    private mutating func skipBlockComment() {
        let start = offset
        offset += 2
        while let byte = current, byte != UInt8(ascii: "*") || !isAt("*/") { offset += 1 }
        if current == nil { unclosedComment = start } else { offset += 2 }
    }

    mutating func skipLine() {
        while let byte = current, !Self.endsLine(byte) { offset += 1 }
    }

    private func isAtMergeMarker(_ byte: UInt8) -> Bool {
        (offset == 0 || Self.endsLine(bytes[offset - 1])) && "<=>|".utf8.contains(byte)
            && bytes[offset...].starts(with: repeatElement(byte, count: 7))
    }

    private func isAt(_ text: String) -> Bool { bytes[offset...].starts(with: text.utf8) }

    static func endsLine(_ byte: UInt8) -> Bool { byte == 0x0A || byte == 0x0D }

    private static func isUnquoted(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "\"", "'", "=", ";", "{", "}", "(", ")", "<", ">", ",", "\\", "*": false
        default: byte > 0x20
        }
    }
}
