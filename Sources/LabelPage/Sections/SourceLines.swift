import LabelAnalysis
import LabelFixing
import LabelProject
import LabelRender

/// Quotes parts of one Swift file.
struct SourceLines {
    private let utf8: [UInt8]
    private let table: LineTable
    /// The lines of the file that come before these bytes.
    private let skipped: Int

    init(_ utf8: [UInt8], startingAt line: Int = 1) {
        (self.utf8, skipped) = (utf8, line - 1)
        table = LineTable(utf8)
    }

    /// With the first modifiers that follow, since they often name the control.
    func listing(of location: Location) -> Markup {
        let following = lines(location.end.line + 1, through: location.end.line + 3)
        let modifiers = following.prefix {
            $0.drop(while: \.isWhitespace).hasPrefix(".") && !$0.hasSuffix("{") && !$0.hasSuffix("(")
        }
        return listing(location.start.line, through: location.end.line + modifiers.count, limit: 8)
    }

    /// The lines that a fix touches, as they are and as they would be, from the line before.
    func change(by fix: Fix) -> (before: Markup, after: Markup)? {
        guard let first = fix.edits.first, let last = fix.edits.last else {
            return nil
        }
        let (start, end) = (max(first.start.line - 1, 1), last.end.line)
        // Only these lines are edited, since a storyboard may have thousands of fixes.
        func isBreak(_ offset: Int) -> Bool { utf8[offset] == 0x0A || utf8[offset] == 0x0D }
        let from: Int =
            (0..<first.change.range.lowerBound).last { isBreak($0) && table.position(at: $0).line < start }.map {
                $0 + 1
            } ?? 0
        let until: Int = (last.change.range.upperBound..<utf8.count).first(where: isBreak) ?? utf8.count
        let changes: [TextEdit] = fix.changes.map {
            TextEdit($0.range.lowerBound - from..<$0.range.upperBound - from, $0.text)
        }
        let edited = SourceLines(changes.applied(to: Array(utf8[from..<until])), startingAt: start)
        let newEnd = edited.lineCount
        return (
            listing(
                start, through: end, limit: 12, marking: "removed", unlessAmong: edited.lines(start, through: newEnd)),
            edited.listing(start, through: newEnd, limit: 12, marking: "added", unlessAmong: lines(start, through: end))
        )
    }

    private var lineCount: Int { skipped + table.position(at: utf8.count).line }

    private func lines(_ first: Int, through last: Int) -> [String] {
        stride(from: first, through: min(last, lineCount), by: 1).map {
            table.excerpt(at: Position(line: $0 - skipped, column: 1, utf16Column: 1)).after
        }
    }

    /// Of too many lines, the first few and those of the label, which is usually last.
    private func listing(
        _ first: Int, through last: Int, limit: Int, marking mark: String? = nil, unlessAmong others: [String] = []
    ) -> Markup {
        let all = Array(zip(first..., lines(first, through: last)))
        let start = min(all.lastIndex { $1.contains("label:") && $1.contains("}") } ?? all.count, all.count - limit + 3)
        let (head, tail) =
            all.count <= limit || start <= 2
            ? (Array(all.prefix(limit)), []) : (Array(all.prefix(2)), Array(all[start...].prefix(limit - 3)))
        let indent =
            (head + tail).filter { !$1.allSatisfy(\.isWhitespace) }.map { $1.prefix(while: \.isWhitespace).count }.min()
            ?? 0
        func line(_ number: Int, _ text: String) -> Markup {
            Markup("span").with("data-line", String(number)).saying(String(text.dropFirst(indent)))
                .with(class: mark ?? "", if: mark != nil && !others.contains(text))
        }
        let gap = [Markup("span").with("data-line", "⋮")]
        let isCutShort = (head + tail).last?.0 != all.last?.0
        return Markup(
            "pre", children: head.map(line) + (tail.isEmpty ? [] : gap) + tail.map(line) + (isCutShort ? gap : []))
    }
}
