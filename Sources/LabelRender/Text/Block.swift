import LabelTree

/// A rectangle of terminal text.
struct Block {
    let lines: [String]
    let width: Int

    static var empty: Block { Block(lines: []) }

    init(lines: [String]) {
        self.lines = lines
        width = lines.map(TerminalCells.width).max() ?? 0
    }

    init(text: String) {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        self.init(lines: lines.map { TerminalCells.escaped(String($0)) })
    }

    init(row blocks: [Block], gap: String = " ") {
        let columns = blocks.filter { !$0.lines.isEmpty }.map { $0.padded(.start) }
        let height = columns.map(\.lines.count).max() ?? 0
        self.init(
            lines: (0..<height).map { row in
                columns.map { row < $0.lines.count ? $0.lines[row] : Self.spaces($0.width) }.joined(separator: gap)
            })
    }

    init(column blocks: [Block], _ alignment: Anchor.Position) {
        let width = blocks.map(\.width).max() ?? 0
        self.init(lines: blocks.flatMap { $0.padded(.start).padded(alignment, to: width).lines })
    }

    func padded(_ alignment: Anchor.Position, to target: Int? = nil) -> Block {
        Block(
            lines: lines.map { line in
                let spare = max(0, (target ?? width) - TerminalCells.width(of: line))
                let before = alignment == .end ? spare : alignment == .center ? spare / 2 : 0
                return Self.spaces(before) + line + Self.spaces(spare - before)
            })
    }

    func between(_ opening: String, _ closing: String) -> Block {
        Block(lines: (lines.isEmpty ? [" "] : padded(.start).lines).map { opening + $0 + closing })
    }

    /// A frame around the parts, with a rule between each and the next.
    static func box(_ parts: [Block], _ alignment: Anchor.Position) -> Block {
        let parts = parts.filter { !$0.lines.isEmpty }
        let width = parts.map(\.width).max() ?? 0
        let rule = String(repeating: "─", count: width + 2)
        let inside = parts.map { $0.padded(alignment, to: width).between("│ ", " │").lines }
        return Block(lines: ["┌\(rule)┐"] + inside.joined(separator: ["├\(rule)┤"]) + ["└\(rule)┘"])
    }

    private static func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
}
