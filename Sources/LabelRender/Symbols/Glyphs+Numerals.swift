extension Glyphs {
    /// A number of one or two digits, as in `2.circle` and `goforward.15`.
    static func numeral(_ words: [String]) -> Glyph? {
        guard words.count == 1, let number = words.first, number.count <= 2 else { return nil }
        let strokes = number.compactMap { digits[$0] }
        guard strokes.count == number.count else { return nil }
        // A digit's path is relative to its top left corner, and is 9 units wide and 16 high.
        let lefts: [Double] = strokes.count == 1 ? [7.5] : [0.5, 14.5]
        return Glyph(lines: zip(lefts, strokes).map { "M\($0) 4\($1)" }.joined())
    }

    private static let digits: [Character: String] = [
        "0": "m0 5a4.5 5 0 0 1 9 0v6a4.5 5 0 0 1-9 0z",
        "1": "m1.5 3l4-3v16",
        "2": "m0 4c.5-5.5 9-5.3 9 .3 0 3.5-5 7-9 11.7h9",
        "3": "m.3 2c2-3.5 8.2-2.3 8.2 1.9 0 2.3-2 3.6-4.7 3.6 3.2 0 5.2 1.5 5.2 4.2 0 5-7.3 5.5-9 1.8",
        "4": "m7 16v-16l-7 11.5h9.5",
        "5": "m8.3 0h-7l-.8 7c4-2.3 8.5 0 8.5 4.3 0 5.2-7 6.2-9 2.2",
        "6": "m7 0c-4.5 1.5-7 6-7 11.5a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0",
        "7": "m0 0h9l-6.5 16",
        "8": "m4.5 7.3a3.65 3.65 0 0 1 0-7.3 3.65 3.65 0 0 1 0 7.3 4.5 4.35 0 0 0 0 8.7 4.5 4.35 0 0 0 0-8.7",
        "9": "m2 16c4.5-1.5 7-6 7-11.5a4.5 4.5 0 0 0-9 0 4.5 4.5 0 0 0 9 0",
    ]
}
