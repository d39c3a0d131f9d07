import LabelRender
import LabelResolver
import LabelTree

/// Draws a whole screen, with the number of each stop on it.
struct SketchPainter {
    /// Bodies that share others can multiply into more than a page could hold.
    private static let pieceLimit: Int = 600

    private let screen: ResolvedScreen
    private let context: ViewContext
    private let reading: ReadingPainter
    private var matcher: StopMatcher
    private var pieceCount: Int = 0

    private var painter: Painter { reading.content.painter }

    init(screen: ResolvedScreen, context: ViewContext, reading: ReadingPainter) {
        (self.screen, self.context, self.reading, matcher) = (screen, context, reading, StopMatcher(screen))
    }

    mutating func fragment() -> Variants.Fragment {
        var drawn: [ScreenPart: [Markup]] = [:]
        for (part, lines, sketches) in screen.parts {
            pieceCount = 0
            drawn[part] =
                part == .overflow && !lines.isEmpty
                ? [painter.writer.ornament("ellipsis.circle")] : pieces(of: sketches)
            if pieceCount >= Self.pieceLimit {
                drawn[part]?.append(Markup("span", "cl-caption").saying("The rest is only in the transcript."))
            }
        }
        func row(_ parts: ScreenPart...) -> Markup {
            Markup("div", "cl-h", children: parts.flatMap { drawn[$0] ?? [] })
        }
        let top: [Markup] = [
            row(.leading), row(.title, .principal).with(class: "cl-heading"), row(.trailing, .overflow),
        ]
        let parts: [Markup] = [
            Markup("div", "cl-h", "cl-bar", children: top.allSatisfy(\.children.isEmpty) ? [] : top),
            Markup("div", "cl-v", "cl-content", children: drawn[.content] ?? []),
            row(.bottom).with(class: "cl-bar").with(class: "cl-bottom"), row(.tabs).with(class: "cl-tabbar"),
        ]
        let page = Markup(
            "div", "cl", "cl-page", children: parts.filter { !$0.children.isEmpty || $0.classes.contains("cl-content") }
        )
        return painter.variants.fragment(painter.tinted(page, for: context.platform).with("inert", ""))
    }

    private mutating func pieces(of sketches: [Sketch]) -> [Markup] {
        sketches.flatMap { pieceCount < Self.pieceLimit ? pieces(of: $0) : [] }
    }

    private mutating func pieces(of sketch: Sketch) -> [Markup] {
        pieceCount += 1
        switch sketch {
        case .stop(let stop): return [piece(for: stop)]
        case .decoration(.shape(let shape, _)): return [Markup("span", "cl-\(shape.rawValue)")]
        case .decoration(let view): return [piece(view, assuming: [])]
        case .caption(let sketches):
            let words: [Markup] = pieces(of: sketches)
            return words.isEmpty ? [] : [Markup("div", "cl-h", "cl-caption").holding(words)]
        case .container(.group, let sketches): return pieces(of: sketches)
        case .container(.list, let sketches):
            let rows: [Markup] = pieces(of: sketches).filter { !$0.isSpacing }.map {
                Markup("div", $0.classes.contains("cl-caption") ? "cl-break" : "cl-row", children: [$0])
            }
            return [Markup("div", "cl-list", Markup.wide, children: rows)]
        case .container(let container, let sketches):
            // Layers are drawn one under another, so that no stop hides another.
            let axis: String = container == .horizontalStack || container == .controlGroup ? "cl-h" : "cl-v"
            let content: [Markup] = pieces(of: sketches)
            if content.allSatisfy(\.isSpacing) { return [] }
            return content.count == 1 ? content : [Markup("div", axis).holding(content)]
        }
    }

    private mutating func piece(for drawn: Stop) -> Markup {
        let key: ObjectIdentifier? =
            if case .control(let control) = drawn.view { ObjectIdentifier(control) } else { nil }
        var markup: Markup =
            key.flatMap { reading.painted.drawings[$0] }
            ?? piece(drawn.view, assuming: drawn.states.first?.conditions ?? [])
        if let key { reading.painted.drawings[key] = markup }
        guard let stop = matcher.stop(for: drawn) else { return markup }
        markup = markup.with("data-stop", String(stop.number)).marked(by: reading.findings(at: stop))
        return markup.with(class: "field", if: stop.control == nil && stop.kind == .control(.textField))
    }

    private func piece(_ view: Resolved, assuming conditions: [Condition]) -> Markup {
        func paint(in language: String?) -> (markup: Markup, phrases: [Phrase]) {
            let resolver = Resolver(context: context, strings: painter.variants.strings, language: language)
            let drawing = Drawing(piece: view, assuming: conditions, resolver: resolver)
            let pieces: [Markup] = painter.writer.pieces(of: drawing)
            return (pieces.count == 1 ? pieces[0] : Markup("div", "cl-h").holding(pieces), drawing.phrases)
        }
        let (markup, phrases) = paint(in: nil)
        let fragment: Variants.Fragment = painter.variants.fragment(markup, wording: phrases) { paint(in: $0).markup }
        return Markup("div", "piece", children: [painter.variants.reference(to: fragment)])
            .with(class: Markup.wide, if: markup.classes.contains(Markup.wide))
    }
}

extension Markup {
    fileprivate var isSpacing: Bool { classes.contains("cl-spacer") || classes.contains("cl-divider") }
}
