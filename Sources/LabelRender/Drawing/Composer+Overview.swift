import LabelResolver
import LabelTree

/// Lays the content of a screen out from its elements, each of which is drawn by itself and has its stop.
struct Overview {
    /// Bodies that share others can multiply into more than a page could hold.
    static let pieceLimit: Int = 600

    let screen: ResolvedScreen
    let draw: (PlacedNode, Stop?) -> Markup
    /// Those that lead to the view being laid out, the innermost first.
    var calls: [Origin] = []
    var pieceCount: Int = 0
    /// The number of the last stop that was drawn.
    var lastStop: Int = 0
}

extension Composer {
    /// Nil for a view that is laid out as in any other drawing.
    mutating func overviewFigures(of view: PlacedNode) -> [Figure]? {
        guard let screen = overview?.screen, overview?.pieceCount ?? 0 < Overview.pieceLimit else { return [] }
        switch view.node.kind {
        case .control(let control) where control.facts.kind == .tab: return []
        case .control(let control) where control.facts.isHidden && control.facts.kind == .picker:
            return figures(of: Array(view.children.dropFirst()))
        case .text, .image, .opaque, .control: return piece(view)
        case _ where view.isElement: return piece(view)
        case .shape(let shape, _): return shape == .spacer || shape == .divider ? nil : []
        case .choice(_, let first, _):
            let branches: [PlacedNode] = view.children
            return figures(of: (screen.drawnBranches[view.node] ?? [first.isEmpty ? 1 : 0]).map { branches[$0] })
        case .container(let container, _, _) where !container.isInPlace: return []
        case .container(.list, _, _): return [.panel(.list, figures(of: view.children).filter { !$0.isSpacing })]
        case .container(.group, _, _), .container(.tabView, _, _), .container(.menuBarExtra, _, _):
            return figures(of: view.children)
        case .container(let container, _, _):
            // Layers are drawn one under another, so that no stop hides another.
            let content: [Figure] = figures(of: view.children)
            let isRow: Bool = container == .horizontalStack || container == .controlGroup
            return content.allSatisfy(\.isSpacing) ? [] : [.single(content, along: isRow ? .horizontal : .vertical)]
        case .annotated(_, .undrawn), .annotated(_, .mark(.unseen)), .annotated(_, .mark(.column)),
            .annotated(_, .visual(.barPlace)):
            return []
        case .annotated(_, .visual(.caption)), .body, .label: return nil
        case .annotated(_, .systemText(let kind, let text, _)) where kind != .title:
            return piece(PlacedNode(text)) + figures(of: view.children)
        case .annotated(_, .background(let layer)) where !layer.summary.hasElements:
            return figures(of: view.children[0])
        case .annotated(_, .presents(let inset)) where inset.annotation == .mark(.readFirst):
            return figures(of: view.children.reversed())
        case .annotated: return figures(of: view.children)
        }
    }

    private mutating func piece(_ view: PlacedNode) -> [Figure] {
        guard let overview, view.node.control?.facts.isHidden != true || view.surroundings.reach == .hidden else {
            return []
        }
        let stop: Stop? =
            view.isReachable
            ? overview.screen.stop(at: view.node, calledBy: overview.calls, after: overview.lastStop) : nil
        self.overview?.pieceCount += 1
        self.overview?.lastStop = stop?.number ?? overview.lastStop
        return [.drawn(overview.draw(view, stop))]
    }
}

extension Figure {
    fileprivate var isSpacing: Bool { if case .shape = self { true } else { false } }
}
