/// Reads JSON value by value, with the comments and trailing commas that people leave in it.
///
/// Unlike Foundation's decoder it says where a fault lies, and it builds nothing for what is skipped.
package struct JSONScanner {
    package struct Fault: Error {
        package let reason: String
        package let line: Int
    }

    package enum Kind {
        case object, list, string
        /// A number, `true`, `false` or `null`.
        case word
    }

    private static let nestingLimit: Int = 64

    private let bytes: [UInt8]
    package private(set) var offset: Int = 0
    private var depth: Int = 0

    /// - Parameter bytes: A file in any encoding.
    package init(_ bytes: [UInt8]) { self.bytes = DecodedText(bytes).utf8 }

    /// Of the next value. Nil at the end of the text.
    package mutating func peek() -> Kind? {
        switch nextByte() {
        case nil: nil
        case UInt8(ascii: "{"): .object
        case UInt8(ascii: "["): .list
        case UInt8(ascii: "\""): .string
        default: .word
        }
    }

    /// Calls `member` at each key's value, which it must read or skip. Any other kind of value is skipped.
    package mutating func readObject(_ member: (String, inout JSONScanner) throws(Fault) -> Void) throws(Fault) {
        guard peek() == .object else { return try skipValue() }
        try readItems(until: "}") { scanner throws(Fault) in
            guard scanner.peek() == .string, let key = try scanner.readString() else {
                throw scanner.fault("expected a key in quotes")
            }
            guard scanner.take(":") else { throw scanner.fault("expected ':'") }
            try member(key, &scanner)
        }
    }

    package mutating func readList(_ item: (inout JSONScanner) throws(Fault) -> Void) throws(Fault) {
        if peek() == .list { try readItems(until: "]", item) } else { try skipValue() }
    }

    /// Nil for any other kind of value, which is skipped.
    package mutating func readString() throws(Fault) -> String? {
        guard peek() == .string else {
            try skipValue()
            return nil
        }
        let (range, hasEscapes) = try skipString()
        return bytes.withUnsafeBufferPointer { buffer in
            let text = UnsafeBufferPointer(rebasing: buffer[range])
            return hasEscapes ? Self.unescaped(text) : String(decoding: text, as: UTF8.self)
        }
    }

    /// Nil for any other kind of value, which is skipped.
    package mutating func readWord() throws(Fault) -> String? {
        guard (peek() ?? .word) == .word else {
            try skipValue()
            return nil
        }
        let spelling = bytes[offset...].prefix { $0 > UInt8(ascii: " ") && !",]}/".utf8.contains($0) }
        let word = String(decoding: spelling, as: UTF8.self)
        guard ["true", "false", "null"].contains(word) || Double(word) != nil else { throw fault("expected a value") }
        offset = spelling.endIndex
        return word
    }

    package mutating func skipValue() throws(Fault) {
        switch peek() {
        case .object: try readObject { _, scanner throws(Fault) in try scanner.skipValue() }
        case .list: try readList { scanner throws(Fault) in try scanner.skipValue() }
        case .string: _ = try skipString()
        case .word, nil: _ = try readWord()
        }
    }

    package mutating func finish() throws(Fault) {
        guard peek() == nil else { throw fault("expected the end of the file") }
    }

    package func line(at offset: Int) -> Int {
        1 + (0..<offset).count { bytes[$0] == 0x0D || bytes[$0] == 0x0A && ($0 == 0 || bytes[$0 - 1] != 0x0D) }
    }

    private func fault(_ reason: String) -> Fault { Fault(reason: reason, line: line(at: offset)) }

    private mutating func readItems(until closer: Unicode.Scalar, _ item: (inout JSONScanner) throws(Fault) -> Void)
        throws(Fault)
    {
        guard depth < Self.nestingLimit else {
            throw fault("nested deeper than the limit of \(Self.nestingLimit) levels")
        }
        offset += 1
        depth += 1
        while !take(closer) {
            try item(&self)
            if take(",") { continue }
            guard take(closer) else { throw fault("expected ',' or '\(closer)'") }
            break
        }
        depth -= 1
    }

    private mutating func take(_ sign: Unicode.Scalar) -> Bool {
        guard nextByte() == UInt8(ascii: sign) else { return false }
        offset += 1
        return true
    }

    /// Moves past space and comments.
    private mutating func nextByte() -> UInt8? {
        var end = offset
        defer { offset = end }
        while end < bytes.count {
            let byte = bytes[end]
            if byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 {
                end += 1
            } else if byte != UInt8(ascii: "/") {
                return byte
            } else if bytes[end...].starts(with: "//".utf8) {
                end = bytes[end...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
            } else if bytes[end...].starts(with: "/*".utf8), let close = bytes[(end + 2)...].firstRange(of: "*/".utf8) {
                end = close.upperBound
            } else {
                return byte
            }
        }
        return nil
    }

    private mutating func skipString() throws(Fault) -> (range: Range<Int>, hasEscapes: Bool) {
        let start = offset + 1
        var (end, hasEscapes) = (start, false)
        while end < bytes.count, case let byte = bytes[end], byte != 0x0A, byte != 0x0D {
            if byte == UInt8(ascii: "\"") {
                offset = end + 1
                return (start..<end, hasEscapes)
            }
            if byte == UInt8(ascii: "\\") { (end, hasEscapes) = (end + 1, true) }
            end += 1
        }
        throw fault("a string is not closed")
    }

    /// Works in UTF-16, in which two escapes may make one character.
    private static func unescaped(_ text: UnsafeBufferPointer<UInt8>) -> String {
        var units: [UInt16] = []
        var rest = ArraySlice(String(decoding: text, as: UTF8.self).utf16)
        while let unit = rest.popFirst() {
            guard unit == 0x5C, let letter = rest.popFirst() else {
                units.append(unit)
                continue
            }
            if letter == 0x75, let code = UInt16(String(decoding: rest.prefix(4), as: UTF16.self), radix: 16) {
                units.append(code)
                rest = rest.dropFirst(4)
            } else {
                units.append(zip("bfnrt".utf16, [0x08, 0x0C, 0x0A, 0x0D, 0x09]).first { $0.0 == letter }?.1 ?? letter)
            }
        }
        return String(decoding: units, as: UTF16.self)
    }
}
