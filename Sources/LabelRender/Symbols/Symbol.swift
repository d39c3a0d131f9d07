/// A symbol's name, read as a glyph and the variants that are composed around it.
struct Symbol {
    private var glyph: Glyph
    private var enclosure: Glyph?
    private var badge: Glyph?
    private var isFilled = false
    private var isSlashed = false

    init?(_ name: String) {
        let all = name.split(separator: ".").map(String.init)
        var words = Array(all.prefix { $0 != "badge" })
        if words.count < all.count {
            let kind = all[words.count...].dropFirst().filter { $0 != "fill" }.joined(separator: ".")
            guard let mark = kind.isEmpty ? Glyph() : Glyphs[kind] else { return nil }
            badge = mark
            isFilled = all.last == "fill"
        }
        while Glyphs[words.joined(separator: ".")] == nil, let variant = words.popLast() {
            switch variant {
            case "fill": isFilled = true
            case "slash": isSlashed = true
            case "circle", "square", "triangle", "rectangle", "seal", "shield": enclosure = Glyphs[variant]
            case "crop": continue
            default: return nil
            }
        }
        guard let base = Glyphs[words.joined(separator: ".")] else { return nil }
        glyph = base
    }

    /// The drawing is a mask over the current colour, so that cut-outs show whatever is behind the symbol.
    func definition(id: String) -> String {
        let pen = #"fill="none" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round""#
        let area = #"x="0" y="0" width="24" height="24""#
        return #"<mask id="\#(id)m" maskUnits="userSpaceOnUse" \#(area)><g \#(pen)>\#(layers)</g></mask>"#
            + #"<symbol id="\#(id)" viewBox="0 0 24 24"><rect \#(area) fill="currentColor" mask="url(#\#(id)m)"/></symbol>"#
    }

    private var layers: String {
        var result = glyph.drawn(filled: isFilled, ink: Self.ink, paper: Self.paper)
        if let enclosure {
            let (ink, paper) = isFilled ? (Self.paper, Self.ink) : (Self.ink, Self.paper)
            result =
                enclosure.drawn(filled: isFilled, ink: Self.ink, paper: Self.paper)
                + Self.shrunk(
                    glyph.drawn(filled: true, ink: ink, paper: paper), by: enclosure.room.scale, x: 12,
                    y: enclosure.room.y)
        }
        if isSlashed {
            result +=
                ##"<path d="M4 3.5l16 17" stroke="#000" stroke-width="4.5"/><path d="M4 3.5l16 17" stroke="#fff"/>"##
        }
        guard let badge else { return result }
        let (y, radius): (Double, Double) = badge.isEmpty ? (6, 3.4) : (18, 5.3)
        return result
            + ##"<circle cx="18" cy="\##(y)" r="\##(radius + 0.7)" fill="#fff" stroke="#000" stroke-width="1.4"/>"##
            + Self.shrunk(badge.drawn(filled: true, ink: Self.paper, paper: Self.ink), by: 0.36, x: 18, y: y)
    }

    private static let ink: String = "#fff"
    private static let paper: String = "#000"

    private static func shrunk(_ drawing: String, by scale: Double, x: Double, y: Double) -> String {
        let transform = "translate(\(x) \(y)) scale(\(scale)) translate(-12 -12)"
        return #"<g transform="\#(transform)" stroke-width="\#(CSS.number(1.2 / scale + 0.5))">\#(drawing)</g>"#
    }
}

/// A line drawing on a grid of 24 units, as SVG paths.
struct Glyph {
    /// Closed shapes, which the `fill` variant fills.
    var body: String = ""
    /// Lines within the body, which the `fill` variant cuts out of it.
    var inner: String = ""
    /// Lines that never change.
    var lines: String = ""
    /// The size and the centre of a glyph that this one encloses.
    var room: (scale: Double, y: Double) = (0.52, 12)

    var isEmpty: Bool { body.isEmpty && lines.isEmpty }

    func drawn(filled: Bool, ink: String, paper: String) -> String {
        let paths = [
            (body, ink, filled ? #" fill="\#(ink)""# : ""), (inner, filled ? paper : ink, ""), (lines, ink, ""),
        ]
        return paths.filter { !$0.0.isEmpty }.map { #"<path d="\#($0)" stroke="\#($1)"\#($2)/>"# }.joined()
    }
}
