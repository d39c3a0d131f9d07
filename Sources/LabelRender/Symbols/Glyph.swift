/// A line drawing on a grid of 24 units, as SVG paths.
struct Glyph {
    /// Where a smaller glyph goes: its size and its centre.
    struct Room {
        var scale: Double
        var x: Double = 12
        var y: Double = 12

        func holding(_ drawing: String) -> String {
            let transform = "translate(\(x) \(y)) scale(\(scale)) translate(-12 -12)"
            return #"<g transform="\#(transform)" stroke-width="\#(CSS.number(penWidth))">\#(drawing)</g>"#
        }

        /// Lines shrink less than their glyph does, so that they can still be seen.
        var penWidth: Double { 1.2 / scale + 0.5 }
    }

    /// Closed shapes, which the `fill` variant fills.
    var body: String = ""
    /// Lines within the body, which the `fill` variant cuts out of it.
    var inner: String = ""
    /// Lines that never change.
    var lines: String = ""
    /// Closed shapes that are always filled.
    var solid: String = ""
    /// Only a glyph that has room can enclose another.
    var room: Room?
    /// An SVG transform of this glyph's own paths.
    var transform: String?
    /// Smaller glyphs in front, each of which hides what is behind it.
    var companions: [(glyph: Glyph, place: Room)] = []

    var isEmpty: Bool { body.isEmpty && lines.isEmpty && solid.isEmpty && companions.isEmpty }

    /// Left and right change places.
    var mirrored: Glyph { transformed("matrix(-1 0 0 1 24 0)") }

    /// Clockwise, about the centre.
    func turned(_ degrees: Int) -> Glyph { transformed("rotate(\(degrees) 12 12)") }

    func with(_ companion: Glyph, scale: Double, x: Double, y: Double) -> Glyph {
        var result = self
        result.companions.append((companion, Room(scale: scale, x: x, y: y)))
        return result
    }

    func drawn(filled: Bool, ink: String, paper: String) -> String {
        let fill = #" fill="\#(ink)""#
        let own = paths([
            (body, ink, filled ? fill : ""), (inner, filled ? paper : ink, ""), (lines, ink, ""), (solid, ink, fill),
        ])
        return companions.reduce(own) { result, companion in
            let (glyph, place) = companion
            let wide = #" stroke-width="\#(CSS.number(place.penWidth + 2 / place.scale))""#
            let gap = glyph.paths([(glyph.body, paper, #"\#(wide) fill="\#(paper)""#), (glyph.lines, paper, wide)])
            return result + place.holding(gap + glyph.drawn(filled: filled, ink: ink, paper: paper))
        }
    }

    private func paths(_ layers: [(path: String, stroke: String, attributes: String)]) -> String {
        let elements = layers.filter { !$0.path.isEmpty }.map { #"<path d="\#($0)" stroke="\#($1)"\#($2)/>"# }.joined()
        return transform.map { #"<g transform="\#($0)">\#(elements)</g>"# } ?? elements
    }

    private func transformed(_ step: String) -> Glyph {
        var result = self
        result.transform = transform.map { "\(step) \($0)" } ?? step
        return result
    }
}
