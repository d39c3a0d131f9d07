import LabelTree

/// ClearLabel's own drawings, under the names of the SF Symbols that they stand in for.
package enum Glyphs {
    package static var names: [String] { listed.map(\.0) }

    private static let listed: [(String, Glyph)] = [
        marks, enclosures, arrows, writing, layouts, media, people, objects, tools, places, equipment, measures, nature,
    ].flatMap { $0 }
    private static let all: [String: Glyph] = Dictionary(listed) { first, _ in first }

    private static let hues: [Substring: NamedColor] = [
        "heart": .red, "trash": .red, "minus": .red, "flag": .orange, "bell": .orange, "flame": .orange,
        "star": .yellow, "sun": .yellow, "bolt": .yellow, "exclamationmark": .yellow, "plus": .green,
        "checkmark": .green, "leaf": .green, "moon": .indigo, "bookmark": .red,
    ]

    static subscript(words: [String]) -> Glyph? { all[words.joined(separator: ".")] }

    /// The one colour that stands for a symbol's multicolour form.
    static func hue(of symbol: String) -> NamedColor? {
        symbol.split(separator: ".").first.flatMap { hues[$0] } ?? .blue
    }

    static func circle(_ x: Double, _ y: Double, _ radius: Double) -> String {
        let (r, d) = (CSS.number(radius), CSS.number(2 * radius))
        return "M\(CSS.number(x - radius)) \(CSS.number(y))a\(r) \(r) 0 1 0 \(d) 0a\(r) \(r) 0 1 0 -\(d) 0z"
    }

    /// A circle smaller than the pen is drawn with a hole in it, so a small dot is a star of short strokes.
    static func dots(_ centres: (x: Double, y: Double)..., radius: Double = 0.4) -> String {
        guard radius < 1 else { return centres.map { circle($0.x, $0.y, radius) }.joined() }
        let slant = radius * 0.7
        let spokes: [(x: Double, y: Double)] = [(radius, 0), (0, radius), (slant, slant), (slant, -slant)]
        func point(_ x: Double, _ y: Double) -> String { "\(CSS.number(x)) \(CSS.number(y))" }
        return centres.flatMap { x, y in spokes.map { "M\(point(x - $0.x, y - $0.y))l\(point(2 * $0.x, 2 * $0.y))" } }
            .joined()
    }

    static func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double, radius r: Double = 2.5) -> String {
        let (across, down, arc) = (width - 2 * r, height - 2 * r, "a\(r) \(r) 0 0 1")
        return "M\(x + r) \(y)h\(across)\(arc) \(r) \(r)v\(down)\(arc) -\(r) \(r)"
            + "h-\(across)\(arc) -\(r) -\(r)v-\(down)\(arc) \(r) -\(r)z"
    }
}
