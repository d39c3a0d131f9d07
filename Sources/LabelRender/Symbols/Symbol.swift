/// A symbol's name, read as a glyph and the variants that are composed around it.
struct Symbol {
    private enum Badge {
        case dot
        case disc(Glyph)
        case triangle(Glyph)
    }

    private enum Slash {
        case overGlyph
        case overEnclosure
    }

    private let glyph: Glyph
    private let isFilled: Bool
    private var enclosure: Glyph?
    private var badge: Badge?
    private var slash: Slash?

    /// Takes variants off the end of the name, each kind at most once, until a glyph is left.
    init?(_ name: String) {
        var words = SymbolNames.words(of: name)
        isFilled = name.split(separator: ".").contains("fill")
        while true {
            words = SymbolNames.resolved(words)
            if let base = Glyphs[words] ?? (enclosure == nil ? nil : Glyphs.numeral(words)) {
                glyph = base
                return
            }
            if badge == nil, let start = words.lastIndex(where: { $0 == "badge" || $0 == "trianglebadge" }) {
                guard let found = Self.badge(words[start], mark: Array(words[(start + 1)...])) else { return nil }
                badge = found
                words.removeSubrange(start...)
            } else if slash == nil, words.last == "slash" {
                slash = enclosure == nil ? .overEnclosure : .overGlyph
                words.removeLast()
            } else if enclosure == nil, let found = Self.enclosure(ending: words) {
                enclosure = found.glyph
                words.removeLast(found.length)
            } else {
                return nil
            }
        }
    }

    private static func badge(_ shape: String, mark words: [String]) -> Badge? {
        guard !words.isEmpty else { return .dot }
        return Glyphs[SymbolNames.resolved(words)].map { shape == "badge" ? .disc($0) : .triangle($0) }
    }

    /// The longest ending wins, so that `play.square.stack` is on a stack.
    private static func enclosure(ending words: [String]) -> (glyph: Glyph, length: Int)? {
        for length in (1...longestEnclosure).reversed() where length < words.count {
            if let glyph = Glyphs[SymbolNames.resolved(words.suffix(length))], glyph.room != nil {
                return (glyph, length)
            }
        }
        return nil
    }

    /// The drawing is a mask over the current colour, so that cut-outs show whatever is behind the symbol.
    func definition(id: String) -> String {
        let pen = #"fill="none" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round""#
        let area = #"x="0" y="0" width="24" height="24""#
        return #"<mask id="\#(id)m" maskUnits="userSpaceOnUse" \#(area)><g \#(pen)>\#(layers)</g></mask>"#
            + #"<symbol id="\#(id)" viewBox="0 0 24 24"><rect \#(area) fill="currentColor" mask="url(#\#(id)m)"/></symbol>"#
    }

    private var layers: String {
        figure + (slash == .overEnclosure ? Self.slash(ink: Self.ink, paper: Self.paper) : "") + badgeLayer
    }

    private var figure: String {
        guard let enclosure, let room = enclosure.room else {
            return glyph.drawn(filled: isFilled, ink: Self.ink, paper: Self.paper)
        }
        let (ink, paper) = isFilled && !enclosure.body.isEmpty ? (Self.paper, Self.ink) : (Self.ink, Self.paper)
        let content = glyph.drawn(filled: true, ink: ink, paper: paper)
        return enclosure.drawn(filled: isFilled, ink: Self.ink, paper: Self.paper)
            + room.holding(content + (slash == .overGlyph ? Self.slash(ink: ink, paper: paper, gap: 6.5) : ""))
    }

    private var badgeLayer: String {
        func plate(_ outline: String) -> String {
            #"<path d="\#(outline)" fill="\#(Self.ink)" stroke="\#(Self.paper)" stroke-width="1.4"/>"#
        }
        func cutOut(_ mark: Glyph, scale: Double, y: Double) -> String {
            Glyph.Room(scale: scale, x: 18, y: y).holding(mark.drawn(filled: true, ink: Self.paper, paper: Self.ink))
        }
        return switch badge {
        case nil: ""
        case .dot: plate(Glyphs.circle(18, 6, 4.1))
        case .disc(let mark): plate(Glyphs.circle(18, 18, 6)) + cutOut(mark, scale: 0.36, y: 18)
        case .triangle(let mark): plate("M18 10.5l7 13H11z") + cutOut(mark, scale: 0.3, y: 18.6)
        }
    }

    private static func slash(ink: String, paper: String, gap: Double = 4.5) -> String {
        let line = #"<path d="M4 3.5l16 17""#
        return #"\#(line) stroke="\#(paper)" stroke-width="\#(gap)"/>\#(line) stroke="\#(ink)"/>"#
    }

    /// In words, as in `arrow.triangle.2.circlepath`.
    private static let longestEnclosure: Int = 4
    private static let ink: String = "#fff"
    private static let paper: String = "#000"
}
