import LabelResolver
import LabelTree

/// A part of the accessibility tree in one of its states, ready to be written as HTML or as terminal text.
package struct Drawing {
    let figures: [Figure]
    let context: ViewContext
    let wording: Wording

    /// Draws a whole view. A choice that `conditions` leave open is as it starts, or else takes its first branch that is not empty.
    package init(_ view: PlacedNode, assuming conditions: [Condition] = [], in context: ViewContext, wording: Wording) {
        var composer = Composer(on: context.platform, wording: wording, assuming: conditions)
        (figures, self.context, self.wording) = (composer.page([view]), context, wording)
    }

    /// Draws one state of a control in the kind of container that holds it, without its items or its page.
    package init(control view: PlacedNode, as state: Appearance, in context: ViewContext, wording: Wording) {
        var composer = Composer(on: context.platform, wording: wording, assuming: state.conditions)
        composer.staysInPlace = true
        (figures, self.context, self.wording) = (
            composer.figure(of: view, as: state).map { [Self.contain($0)] } ?? [], context, wording
        )
    }

    /// Draws one piece of a screen, without its container and without what it opens.
    package init(piece view: PlacedNode, assuming conditions: [Condition], in context: ViewContext, wording: Wording) {
        var composer = Composer(on: context.platform, wording: wording, assuming: conditions)
        composer.staysInPlace = true
        (figures, self.context, self.wording) = (composer.figures(of: view), context, wording)
    }

    /// Lays out the content of a screen, without its bars, as it first appears.
    /// - Parameter piece: Draws an element or a decoration. It has no stop where VoiceOver does not visit it.
    package init(
        contentOf screen: ResolvedScreen, in context: ViewContext, wording: Wording,
        piece: @escaping (PlacedNode, Stop?) -> Markup
    ) {
        var composer = Composer(on: context.platform, wording: wording)
        composer.overview = Overview(screen: screen, draw: piece)
        let content: [Figure] = composer.figures(of: PlacedNode(screen.root))
        let note = Markup("span", "cl-caption", children: [Markup(text: "The rest is only in the transcript.")])
        figures = content + (composer.overview?.pieceCount ?? 0 < Overview.pieceLimit ? [] : [.drawn(note)])
        (self.context, self.wording) = (context, wording)
    }

    private static func contain(_ control: ControlFigure) -> Figure {
        let figure = Figure.control(control)
        switch control.facts.setting {
        case .plain, .segmentedPicker, .palette: return figure
        case .list: return .panel(.list, [figure])
        case .toolbar, .navigationBar, .menuBarExtra: return .page(ScreenFigure(items: [(.trailing, figure)]))
        case .tabBar, .pageDots: return control.facts.kind == .tab ? .tabs([control], pages: []) : figure
        case .menu, .menuRow: return .panel(.menu, [figure])
        case .swipeAction: return .panel(.swipeActions, [figure])
        case .alert: return .panel(.alert, [figure])
        }
    }
}
