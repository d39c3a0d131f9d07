/// Splits source bytes into rough tokens, far faster than a parser. It skips comments and the text of literals.
struct ByteScanner {
    struct Token {
        enum Kind {
            /// An identifier or keyword, without backticks. A directive or macro keeps its `#`.
            case word
            /// Brackets, including those of an interpolation.
            case open, close
            case dot, comma, colon, semicolon, operatorRun, literal
            /// A control character.
            case stray
            case other
        }

        let kind: Kind
        let start: Int
        let end: Int
        let startsLine: Bool
    }

    private struct Delimiter {
        let hashes: Int
        let isMultiline: Bool
    }

    private let bytes: UnsafeBufferPointer<UInt8>
    private var position: Int = 0
    private var parentheses: Int = 0
    /// The strings whose interpolations are open, each with the count of parentheses outside it.
    private var interrupted: [(delimiter: Delimiter, parentheses: Int)] = []
    /// Whether a literal or comment was left open, so that code may have been skipped.
    private(set) var isInDoubt: Bool = false
    /// The first line of each comment so far that is meant for this tool, from its prefix on.
    private(set) var toolComments: [Range<Int>] = []

    init(_ bytes: UnsafeBufferPointer<UInt8>) {
        self.bytes = bytes
    }

    /// Zero past either end.
    @inline(__always) subscript(offset: Int) -> UInt8 {
        offset >= 0 && offset < bytes.count ? bytes[offset] : 0
    }

    func text(of token: Token) -> String {
        String(decoding: UnsafeBufferPointer(rebasing: bytes[token.start..<token.end]), as: UTF8.self)
    }

    @inline(__always) mutating func next() -> Token? {
        let startsLine: Bool = skipTrivia()
        guard position < bytes.count else { return nil }
        let start: Int = position
        let byte: UInt8 = bytes[start]
        position += 1
        if byte.isWordPart {
            skipWord()
            return Token(kind: byte.isDigit ? .literal : .word, start: start, end: position, startsLine: startsLine)
        }
        if byte == .backtick, let end = closingBacktick() {
            position = end + 1
            return Token(kind: .word, start: start + 1, end: end, startsLine: startsLine)
        }
        let kind: Token.Kind = punctuation(byte)
        return Token(kind: kind, start: start, end: position, startsLine: startsLine)
    }

    @inline(__always) private mutating func punctuation(_ byte: UInt8) -> Token.Kind {
        switch byte {
        case .leftParenthesis:
            parentheses += 1
            return .open
        case .rightParenthesis:
            parentheses -= 1
            if let string = interrupted.last, string.parentheses == parentheses {
                interrupted.removeLast()
                skipText(string.delimiter)
            }
            return .close
        case .leftBrace, .leftBracket: return .open
        case .rightBrace, .rightBracket: return .close
        case .dot: return .dot
        case .comma: return .comma
        case .colon: return .colon
        case .semicolon: return .semicolon
        case .quote:
            skipString(hashes: 0)
            return .literal
        case .hash: return afterHash()
        case .slash where skipBareRegex(): return .literal
        default:
            guard byte.isOperatorPart else { return byte < .space ? .stray : .other }
            while self[position].isOperatorPart, self[position] != .slash { position += 1 }
            return .operatorRun
        }
    }

    @inline(__always) private mutating func skipWord() {
        var end: Int = position
        while end < bytes.count, bytes[end].isWordPart { end += 1 }
        position = end
    }

    /// Returns whether a line ended.
    @inline(__always) private mutating func skipTrivia() -> Bool {
        var sawLineEnd: Bool = position == 0
        var end: Int = position
        while end < bytes.count {
            let byte: UInt8 = bytes[end]
            if byte == .space || byte == .tab {
                end += 1
            } else if byte.isLineEnd {
                sawLineEnd = true
                end += 1
            } else if byte == .slash, self[end + 1] == .slash {
                let start: Int = end
                while end < bytes.count, !bytes[end].isLineEnd { end += 1 }
                noteComment(start..<end)
            } else if byte == .slash, self[end + 1] == .star {
                let start: Int = end
                end = endOfBlockComment(from: end)
                noteComment(start..<(end - 2))
            } else {
                break
            }
        }
        position = end
        return sawLineEnd
    }

    private mutating func noteComment(_ comment: Range<Int>) {
        var start: Int = comment.lowerBound
        while start < comment.upperBound, bytes[start].isWhitespace || bytes[start] == .slash || bytes[start] == .star {
            start += 1
        }
        guard self[start] == UInt8(ascii: "c"), start + ToolComment.prefix.utf8.count <= comment.upperBound,
            spells(ToolComment.prefix, at: start)
        else { return }
        toolComments.append(
            start..<(bytes[start..<comment.upperBound].firstIndex(where: \.isLineEnd) ?? comment.upperBound))
    }

    private mutating func endOfBlockComment(from start: Int) -> Int {
        var depth: Int = 0
        var end: Int = start
        while end < bytes.count {
            if bytes[end] == .slash, self[end + 1] == .star {
                depth += 1
                end += 2
            } else if bytes[end] == .star, self[end + 1] == .slash {
                depth -= 1
                end += 2
                if depth == 0 { return end }
            } else {
                end += 1
            }
        }
        isInDoubt = true
        return end
    }

    private func closingBacktick() -> Int? {
        var end: Int = position
        while end < bytes.count, bytes[end] != .backtick, !bytes[end].isLineEnd { end += 1 }
        return self[end] == .backtick ? end : nil
    }

    private mutating func afterHash() -> Token.Kind {
        var hashes: Int = 1
        while self[position] == .hash {
            hashes += 1
            position += 1
        }
        switch self[position] {
        case .quote:
            position += 1
            skipString(hashes: hashes)
        case .slash:
            position += 1
            skipExtendedRegex(hashes: hashes)
        default:
            skipWord()
            return .word
        }
        return .literal
    }

    private func has(_ count: Int, of byte: UInt8, at offset: Int) -> Bool {
        var matched: Int = 0
        while matched < count, self[offset + matched] == byte { matched += 1 }
        return matched == count
    }

    private mutating func skipString(hashes: Int) {
        // `#"""#` is a raw string of one quote, so a raw multi-line string must end its first line.
        let isMultiline: Bool =
            has(2, of: .quote, at: position) && (hashes == 0 || self[position + 2].isWhitespace)
        if isMultiline { position += 2 }
        skipText(Delimiter(hashes: hashes, isMultiline: isMultiline))
    }

    /// Stops after the string, or at the parenthesis of its next interpolation.
    private mutating func skipText(_ delimiter: Delimiter) {
        let quotes: Int = delimiter.isMultiline ? 3 : 1
        while position < bytes.count {
            let byte: UInt8 = bytes[position]
            if byte.isLineEnd, !delimiter.isMultiline { break }
            position += 1
            if byte == .quote, has(quotes - 1, of: .quote, at: position),
                has(delimiter.hashes, of: .hash, at: position + quotes - 1)
            {
                position += quotes - 1 + delimiter.hashes
                return
            }
            guard byte == .backslash, has(delimiter.hashes, of: .hash, at: position) else { continue }
            position += delimiter.hashes
            if self[position] == .leftParenthesis {
                interrupted.append((delimiter, parentheses))
                return
            }
            if position < bytes.count, !bytes[position].isLineEnd { position += 1 }
        }
        isInDoubt = true
    }

    private mutating func skipExtendedRegex(hashes: Int) {
        let isMultiline: Bool = self[position].isWhitespace
        while position < bytes.count, isMultiline || !bytes[position].isLineEnd {
            let byte: UInt8 = bytes[position]
            position = min(position + (byte == .backslash ? 2 : 1), bytes.count)
            if byte == .slash, has(hashes, of: .hash, at: position) {
                position += hashes
                return
            }
        }
        isInDoubt = true
    }

    /// As in Swift, a slash opens a regex where a prefix operator could stand and the line closes it.
    private mutating func skipBareRegex() -> Bool {
        let before: UInt8 = self[position - 2]
        let followsOperand: Bool =
            before.isWordPart || [.rightParenthesis, .rightBracket, .rightBrace, .quote].contains(before)
        guard !followsOperand, !self[position].isWhitespace else { return false }
        var groups: Int = 0
        var classes: Int = 0
        var end: Int = position
        while end < bytes.count, !bytes[end].isLineEnd, groups >= 0 {
            switch bytes[end] {
            case .backslash: end += 1
            case .leftBracket: classes += 1
            case .rightBracket: classes = max(0, classes - 1)
            case .leftParenthesis where classes == 0: groups += 1
            case .rightParenthesis where classes == 0: groups -= 1
            case .slash:
                if bytes[end - 1].isWhitespace || self[end + 1] == .slash || self[end + 1] == .star { return false }
                position = end + 1
                return true
            default: break
            }
            end += 1
        }
        return false
    }
}
