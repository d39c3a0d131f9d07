import LabelResolver
import LabelTree

/// A resolved view in one of its states, ready to be written as HTML, terminal text or an outline.
package struct Drawing {
    let figures: [Figure]
    let context: ViewContext
    /// The texts that are drawn. Only these and the names change with the language.
    package let phrases: [Phrase]

    /// Draws a whole view. A choice that `conditions` leave open takes its first branch that is not empty.
    package init(_ view: Resolved, assuming conditions: [Condition] = [], resolver: Resolver) {
        var composer = Composer(resolver: resolver, assuming: conditions)
        figures = composer.page([view])
        context = resolver.context
        phrases = composer.phrases
    }

    /// Draws one state of a control in the kind of container that holds it, without its items or its page.
    package init(_ control: ResolvedControl, as appearance: Appearance, resolver: Resolver) {
        var composer = Composer(resolver: resolver, assuming: appearance.conditions)
        var drawn = ControlFigure(
            facts: control.facts, appearance: resolver.reworded(appearance), label: composer.figures(of: control.label))
        if control.facts.kind == .picker { drawn.content = composer.figures(of: control.content) }
        figures = [Self.contain(drawn)]
        context = resolver.context
        phrases = composer.phrases
    }

    /// Draws one piece of a screen, without its container and without what it opens.
    package init(piece view: Resolved, assuming conditions: [Condition], resolver: Resolver) {
        var composer = Composer(resolver: resolver, assuming: conditions)
        composer.staysInPlace = true
        figures = composer.figures(of: view)
        context = resolver.context
        phrases = composer.phrases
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
