/// A place in a file. All three numbers count from one.
package struct Position: Hashable, Codable, Sendable {
    package let line: Int
    /// In UTF-8 bytes, as the Swift compiler counts.
    package let column: Int
    package let utf16Column: Int

    package init(line: Int, column: Int, utf16Column: Int) {
        (self.line, self.column, self.utf16Column) = (line, column, utf16Column)
    }
}

/// Turns offsets into positions. LF, CRLF and CR each end a line.
package struct LineTable: Sendable {
    private let utf8: [UInt8]
    private var starts: [Int] = [0]

    package init(_ utf8: [UInt8]) {
        self.utf8 = utf8
        var offset = 0
        while offset < utf8.count {
            let byte = utf8[offset]
            offset += 1
            if byte == 0x0A || byte == 0x0D && (offset == utf8.count || utf8[offset] != 0x0A) { starts.append(offset) }
        }
    }

    /// An offset outside the file counts as its nearer end.
    package func position(at offset: Int) -> Position {
        let offset = min(max(offset, 0), utf8.count)
        var (low, high) = (0, starts.count)
        while high - low > 1 {
            let middle = (low + high) / 2
            if starts[middle] <= offset { low = middle } else { high = middle }
        }
        let before = utf8[starts[low]..<offset]
        let units = before.reduce(0) { $0 + Self.utf16Units(startingWith: $1) }
        return Position(line: low + 1, column: before.count + 1, utf16Column: units + 1)
    }

    /// The offset after some lines and then some UTF-16 units. What lies past the end of a line counts as that end.
    package func offset(line: Int, utf16Units: Int) -> Int {
        guard line < starts.count else { return utf8.count }
        var (offset, units) = (starts[max(line, 0)], 0)
        while offset < utf8.count, utf8[offset] != 0x0A, utf8[offset] != 0x0D,
            units < utf16Units || UTF8.isContinuation(utf8[offset])
        {
            units += Self.utf16Units(startingWith: utf8[offset])
            offset += 1
        }
        return offset
    }

    private static func utf16Units(startingWith byte: UInt8) -> Int {
        byte >= 0xF0 ? 2 : UTF8.isContinuation(byte) ? 0 : 1
    }

    /// The line of a position, split there. Each side of a very long line is cut short with an ellipsis.
    package func excerpt(at position: Position) -> Excerpt {
        let reach = 160
        let start = starts[position.line - 1]
        let offset = start + position.column - 1
        let before = utf8[start..<offset].suffix(reach).drop(while: UTF8.isContinuation)
        var after = utf8[offset...].prefix(reach + 1).prefix { $0 != 0x0A && $0 != 0x0D }
        let isCut = after.count > reach
        if isCut, let last = after.lastIndex(where: { !UTF8.isContinuation($0) }) { after = after[..<last] }
        return Excerpt(
            before: (before.startIndex > start ? "…" : "") + String(decoding: before, as: UTF8.self),
            after: String(decoding: after, as: UTF8.self) + (isCut ? "…" : ""))
    }
}

package struct Excerpt: Hashable, Codable, Sendable {
    package let before: String
    package let after: String
}
