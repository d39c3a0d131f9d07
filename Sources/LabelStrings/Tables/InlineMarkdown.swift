/// Takes the inline marks of Markdown out of a text, as SwiftUI does before it shows or speaks a key's wording.
///
/// Foundation's reader of Markdown exists only on Apple's systems.
struct InlineMarkdown {
    private let characters: [Character]
    private var output: [String] = []
    /// Runs of `*`, `_` or `~` that may yet be closed, with their places in `output`.
    private var openRuns: [(mark: Character, place: Int)] = []

    /// `**Fire** the [kiln](https://example.com)` gives "Fire the kiln". A mark without a partner stays.
    static func plain(_ text: String) -> String {
        guard mayHaveMarks(text) else { return text }
        var reader = InlineMarkdown(characters: Array(text))
        return reader.read()
    }

    static func mayHaveMarks(_ text: String) -> Bool { text.utf8.contains { "*_~`]\\".utf8.contains($0) } }

    private mutating func read() -> String {
        var (position, brackets): (Int, [Int]) = (0, [])
        while position < characters.count {
            let character: Character = characters[position]
            var next: Int = position + 1
            switch character {
            case "\\" where self[next]?.isASCII == true && isPunctuation(self[next]):
                output.append(String(characters[next]))
                next += 1
            case "`": next = readCode(at: position)
            case "*", "_", "~": next = readRun(at: position)
            case "[":
                brackets.append(output.count)
                output.append("[")
            case "]":
                if let opening = brackets.popLast(), let end = endOfAddress(at: next) {
                    (output[opening], next) = ("", end)
                } else {
                    output.append("]")
                }
            default: output.append(String(character))
            }
            position = next
        }
        return output.joined()
    }

    private subscript(position: Int) -> Character? {
        characters.indices.contains(position) ? characters[position] : nil
    }

    /// `%@` stands for a word.
    private func isPunctuation(_ character: Character?) -> Bool {
        (character?.isPunctuation == true || character?.isSymbol == true) && character != "%" && character != "@"
    }

    private func endOfRun(at start: Int) -> Int {
        characters[start...].firstIndex { $0 != characters[start] } ?? characters.count
    }

    private func endOfAddress(at start: Int) -> Int? {
        guard self[start] == "(", let end = characters[start...].firstIndex(where: { $0 == ")" || $0.isWhitespace }),
            characters[end] == ")"
        else { return nil }
        return end + 1
    }

    /// A span of code ends at the next run of as many backticks, and nothing in it is a mark.
    private mutating func readCode(at start: Int) -> Int {
        let inside: Int = endOfRun(at: start)
        var search: Int = inside
        while let closing = characters[search...].firstIndex(of: "`") {
            search = endOfRun(at: closing)
            guard search - closing == inside - start else { continue }
            output.append(String(characters[inside..<closing]))
            return search
        }
        output.append(String(characters[start..<inside]))
        return inside
    }

    /// A run opens before a word and closes after one. An underscore inside a word does neither.
    private mutating func readRun(at start: Int) -> Int {
        let (mark, end): (Character, Int) = (characters[start], endOfRun(at: start))
        func touchesWord(_ inner: Character?, from outer: Character?) -> Bool {
            let isAtEdge: Bool = outer?.isWhitespace != false || isPunctuation(outer)
            return inner?.isWhitespace == false && (isAtEdge || mark != "_" && !isPunctuation(inner))
        }
        var length: Int = end - start
        while length > 0, touchesWord(self[start - 1], from: self[end]),
            let partner = openRuns.lastIndex(where: { $0.mark == mark })
        {
            let place: Int = openRuns[partner].place
            let paired: Int = min(length, output[place].count)
            output[place].removeLast(paired)
            length -= paired
            openRuns.removeSubrange((output[place].isEmpty ? partner : partner + 1)...)
        }
        if length > 0, touchesWord(self[end], from: self[start - 1]) { openRuns.append((mark, output.count)) }
        output.append(String(repeating: mark, count: length))
        return end
    }
}
