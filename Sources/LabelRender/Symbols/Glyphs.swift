import LabelTree

/// ClearLabel's own drawings, under the names of the SF Symbols that they stand in for.
package enum Glyphs {
    package static var names: [String] { listed.map(\.0) }

    private static let listed: [(String, Glyph)] = [marks, arrows, objects, equipment, nature].flatMap { $0 }
    private static let all: [String: Glyph] = Dictionary(listed) { first, _ in first }

    private static let aliases: [String: String] = [
        "gear": "gearshape", "document": "doc", "document.text": "doc.text", "document.on.document": "doc.on.doc",
        "chevron.forward": "chevron.right", "chevron.backward": "chevron.left", "arrow.forward": "arrow.right",
        "arrow.backward": "arrow.left", "arrow.up.forward": "arrow.up.right", "network": "globe", "snow": "snowflake",
        "arrow.uturn.left": "arrow.uturn.backward", "arrow.uturn.right": "arrow.uturn.forward", "multiply": "xmark",
        "bubble.left": "message", "bubble": "message", "document.on.clipboard": "doc.on.clipboard",
        "speaker.wave.3": "speaker.wave.2", "speaker.wave.1": "speaker.wave.2", "sun.min": "sun.max",
        "textformat": "textformat.size", "mappin.and.ellipse": "mappin", "icloud": "cloud", "quote.bubble": "message",
        "dot.radiowaves.right": "dot.radiowaves.left.and.right", "person.3": "person.2",
        "externaldrive": "internaldrive", "text.bubble": "message", "bubble.left.and.bubble.right": "message",
        "chevron.compact.right": "chevron.right", "gobackward": "arrow.counterclockwise",
        "goforward": "arrow.clockwise", "arrow.2.circlepath": "arrow.triangle.2.circlepath",
    ]

    private static let hues: [Substring: NamedColor] = [
        "heart": .red, "trash": .red, "minus": .red, "flag": .orange, "bell": .orange, "flame": .orange,
        "star": .yellow, "sun": .yellow, "bolt": .yellow, "exclamationmark": .yellow, "plus": .green,
        "checkmark": .green, "leaf": .green, "moon": .indigo, "bookmark": .red,
    ]

    static subscript(name: String) -> Glyph? { all[aliases[name] ?? name] }

    /// The one colour that stands for a symbol's multicolour form.
    static func hue(of symbol: String) -> NamedColor? {
        symbol.split(separator: ".").first.flatMap { hues[$0] } ?? .blue
    }

    static func circle(_ x: Double, _ y: Double, _ radius: Double) -> String {
        let (r, d) = (CSS.number(radius), CSS.number(2 * radius))
        return "M\(CSS.number(x - radius)) \(CSS.number(y))a\(r) \(r) 0 1 0 \(d) 0a\(r) \(r) 0 1 0 -\(d) 0z"
    }

    static func dots(_ centres: (x: Double, y: Double)..., radius: Double = 0.4) -> String {
        centres.map { circle($0.x, $0.y, radius) }.joined()
    }

    static func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double, radius r: Double = 2.5) -> String {
        let (across, down, arc) = (width - 2 * r, height - 2 * r, "a\(r) \(r) 0 0 1")
        return "M\(x + r) \(y)h\(across)\(arc) \(r) \(r)v\(down)\(arc) -\(r) \(r)"
            + "h-\(across)\(arc) -\(r) -\(r)v-\(down)\(arc) \(r) -\(r)z"
    }
}
