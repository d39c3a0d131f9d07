/// How a file is laid out around an offset, so that new code looks like its neighbours.
struct LineLayout {
    private let utf8: [UInt8]

    init(_ utf8: [UInt8]) { self.utf8 = utf8 }

    private static func isBreak(_ byte: UInt8) -> Bool { byte == 0x0A || byte == 0x0D }
    private static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 }

    func start(ofLineAt offset: Int) -> Int { utf8[..<offset].lastIndex(where: Self.isBreak).map { $0 + 1 } ?? 0 }

    /// Before the line's end.
    func end(ofLineAt offset: Int) -> Int { utf8[offset...].firstIndex(where: Self.isBreak) ?? utf8.count }

    func indent(at offset: Int) -> String {
        String(decoding: utf8[start(ofLineAt: offset)...].prefix(while: Self.isBlank), as: UTF8.self)
    }

    func startsLine(_ offset: Int) -> Bool { utf8[start(ofLineAt: offset)..<offset].allSatisfy(Self.isBlank) }

    func isLastOnLine(_ offset: Int) -> Bool { utf8[offset..<end(ofLineAt: offset)].allSatisfy(Self.isBlank) }

    /// Whether nothing follows on the line, or only a line comment.
    func endsCode(_ offset: Int) -> Bool {
        isLastOnLine(offset) || utf8[offset...].drop(while: Self.isBlank).starts(with: "//".utf8)
    }

    /// The line's own ending. The last line borrows that of the first.
    func lineBreak(at offset: Int) -> String {
        let own: Int = end(ofLineAt: offset)
        let rest = utf8[(own < utf8.count ? own : end(ofLineAt: 0))...]
        return rest.starts(with: [0x0D, 0x0A]) ? "\r\n" : rest.first == 0x0D ? "\r" : "\n"
    }

    /// One level of indentation: the step from the nearest line above that opens a block and is indented less.
    func step(at offset: Int) -> String {
        let own: String = indent(at: offset)
        if own.hasPrefix("\t") { return "\t" }
        var start: Int = start(ofLineAt: offset)
        while start > 0, !own.isEmpty {
            let line = utf8[self.start(ofLineAt: start - 1)..<start - 1]
            let step: Int = own.count - line.prefix(while: Self.isBlank).count
            if line.contains(UInt8(ascii: "{")), (2...4).contains(step) { return String(repeating: " ", count: step) }
            start = line.startIndex
        }
        return "    "
    }

    /// The starts of the lines that begin within a range and are not empty.
    func starts(in range: Range<Int>) -> [Int] {
        range.dropFirst().filter { Self.isBreak(utf8[$0 - 1]) && !Self.isBreak(utf8[$0]) }
    }
}
