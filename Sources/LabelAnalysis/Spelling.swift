/// Suggestions for mistyped names.
package enum Spelling {
    /// The candidate that is within a few keystrokes of the word, or that the word begins.
    package static func nearest(to word: String, among candidates: [String]) -> String? {
        let typed = Array(word.lowercased().drop { $0 == "-" })
        guard !typed.isEmpty, typed.count < 100 else { return nil }
        let scored: [(candidate: String, distance: Int)] = candidates.compactMap { candidate in
            let letters = Array(candidate.lowercased().drop { $0 == "-" })
            let distance = distance(typed, letters)
            let isStem = min(typed.count, letters.count) >= 3 && zip(typed, letters).allSatisfy(==)
            return isStem || distance <= letters.count / 3 ? (candidate, distance) : nil
        }
        return scored.min { $0.distance < $1.distance }?.candidate
    }

    /// A complaint about a word that is not one of a few, with the nearest of them or else all.
    package static func unknown(_ kind: String, _ word: String, among candidates: [String]) -> String {
        let hint =
            nearest(to: word, among: candidates).map { "did you mean '\($0)'?" }
            ?? "use one of \(candidates.joined(separator: ", "))"
        return "unknown \(kind) '\(word)'; \(hint)"
    }

    /// Insertions, deletions, replacements and swaps of neighbours.
    private static func distance(_ first: [Character], _ second: [Character]) -> Int {
        var rows = [Array(0...second.count)]
        for (row, letter) in first.enumerated() {
            var costs = [row + 1]
            for (column, other) in second.enumerated() {
                var cost = min(
                    rows[row][column + 1] + 1, costs[column] + 1, rows[row][column] + (letter == other ? 0 : 1))
                if row > 0, column > 0, letter == second[column - 1], first[row - 1] == other {
                    cost = min(cost, rows[row - 1][column - 1] + 1)
                }
                costs.append(cost)
            }
            rows.append(costs)
        }
        return rows[first.count][second.count]
    }
}
