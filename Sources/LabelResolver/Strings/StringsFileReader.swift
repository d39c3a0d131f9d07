/// Reads the `"key" = "value";` entries of a `.strings` file. A faulty entry costs only its own line.
struct StringsFileReader {
    private(set) var formats: [String: String] = [:]
    /// The first fault in the file.
    private(set) var fault: StringFileError?

    private let bytes: [UInt8]
    private var offset: Int = 0
    private var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

    init(bytes: [UInt8]) {
        self.bytes = DecodedText(bytes).utf8
        _ = take("{")
        skipTrivia()
        while current != nil {
            let start = offset
            if !take("}") && !take(";") && !readEntry() {
                noteFault("an entry such as \"key\" = \"value\"; was expected", at: start)
                offset = start
                skipLine()
            }
            skipTrivia()
        }
    }

    private mutating func readEntry() -> Bool {
        guard let key = readString() else { return false }
        if take(";") {
            formats[key] = key
            return true
        }
        guard take("="), let value = readString() else { return false }
        let end = offset
        // A forgotten semicolon is harmless at the end of a line; elsewhere it shows an unbalanced quotation mark.
        guard take(";") || current == nil || bytes[end..<offset].contains(where: Self.endsLine) else { return false }
        formats[key] = value
        return true
    }

    private mutating func readString() -> String? {
        skipTrivia()
        let start = offset
        guard let quote = current, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else {
            while let byte = current, Self.isUnquoted(byte) { offset += 1 }
            return offset > start ? String(decoding: bytes[start..<offset], as: UTF8.self) : nil
        }
        offset += 1
        var value: [UInt8] = []
        while let byte = current {
            offset += 1
            if byte == quote { return String(decoding: value, as: UTF8.self) }
            if byte == UInt8(ascii: "\\") { value += readEscape().utf8 } else { value.append(byte) }
        }
        return nil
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

    private mutating func take(_ mark: Unicode.Scalar) -> Bool {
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
        if current == nil { noteFault("a comment is never closed", at: start) } else { offset += 2 }
    }

    private mutating func skipLine() {
        while let byte = current, !Self.endsLine(byte) { offset += 1 }
    }

    private mutating func noteFault(_ message: String, at place: Int) {
        guard fault == nil else { return }
        let line = String(decoding: bytes[..<place], as: UTF8.self).count(where: \.isNewline) + 1
        fault = StringFileError("\(message) on line \(line)")
    }

    private func isAt(_ text: String) -> Bool { bytes[offset...].starts(with: text.utf8) }

    private static func endsLine(_ byte: UInt8) -> Bool { byte == 0x0A || byte == 0x0D }

    private static func isUnquoted(_ byte: UInt8) -> Bool {
        byte >= 0x80 || byte > 0x20 && !"\"'=;{}()<>,\\*".utf8.contains(byte)
    }
}
