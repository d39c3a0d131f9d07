import LabelResolver
import LabelTree

/// Settles choices, flattens groups and lifts toolbar items into their page's bars.
struct Composer {
    /// Shared bodies can multiply into more than any page could hold.
    private static let repeatLimit: Int = 20_000

    let resolver: Resolver
    /// Whether to leave out what views open or put elsewhere.
    var staysInPlace: Bool = false
    private(set) var phrases: [Phrase] = []
    private var assumptions: Assumptions
    private var currentPage = ScreenFigure()
    private var visited: Set<ObjectIdentifier> = []
    private var repeats = 0

    init(resolver: Resolver, assuming conditions: [Condition]) {
        self.resolver = resolver
        assumptions = Assumptions.none.adding(contentsOf: conditions) ?? .none
    }

    mutating func page(_ views: [Resolved]) -> [Figure] {
        let outer = currentPage
        defer { currentPage = outer }
        currentPage = ScreenFigure()
        let content = figures(of: views)
        currentPage.content = content
        return currentPage.hasBars ? [.page(currentPage)] : content
    }

    mutating func figures(of view: Resolved) -> [Figure] {
        switch view {
        case .text(let phrase, let look, _):
            phrases.append(phrase)
            return [.text(runs(of: phrase, look: look), look)]
        case .image(let image, let look, _): return [element("image", view, drawn: .image(image, look))]
        case .shape(let shape, let look): return [.shape(shape, look)]
        case .opaque(let reason): return [.unknown(reason: reason)]
        case .label(let label): return [figure(of: label)]
        case .control(let control): return figures(of: control)
        case .container(let container, let children, _): return figures(in: container, children)
        case .annotated(let base, let annotation): return figures(of: base, with: annotation)
        case .choice(let condition, let first, let second):
            let holds = assumptions.outcome(of: condition) ?? !first.drawsNothing
            assumptions = assumptions.adding(holds ? condition : condition.negated) ?? assumptions
            return figures(of: holds ? first : second)
        case .body(let body, _):
            if !visited.insert(ObjectIdentifier(body)).inserted {
                repeats += 1
                if repeats > Self.repeatLimit { return [.unknown(reason: "there is too much to draw")] }
            }
            return figures(of: body.content)
        }
    }

    private mutating func figures(of views: [Resolved]) -> [Figure] { views.flatMap { figures(of: $0) } }

    private mutating func figure(of label: ResolvedLabel) -> Figure {
        let drawn: Figure
        if label.presentation != nil, case .container(_, let parts, _) = label.drawn, parts.count == 2 {
            drawn = .label(icon: figures(of: parts[0]), title: figures(of: parts[1]))
        } else {
            drawn = .single(figures(of: label.drawn), along: .horizontal)
        }
        guard !drawn.holdsControl, let appearance = current(among: label.appearances) else { return drawn }
        return .spoken(drawn, .element(role: "label", appearance))
    }

    private mutating func figures(of control: ResolvedControl) -> [Figure] {
        guard let appearance = current(among: control.appearances) else { return [] }
        // A control group is drawn open, and so without its label.
        if control.facts.kind == .controlGroup { return [] }
        var figure = ControlFigure(facts: control.facts, appearance: appearance, label: figures(of: control.label))
        if control.facts.isHidden, figure.label.isEmpty, !control.facts.kind.drawsItself { return [] }
        if control.facts.kind == .picker || [.menu, .tab].contains(control.facts.kind) && !staysInPlace {
            figure.content = figures(of: control.content).flatMap { item -> [Figure] in
                if case .panel(.menu, let items) = item { items } else { [item] }
            }
        }
        return [.control(figure)]
    }

    /// The first state that agrees with what is assumed, which is then assumed too.
    private mutating func current(among appearances: [Appearance]) -> Appearance? {
        for appearance in appearances {
            guard let extended = assumptions.adding(contentsOf: appearance.conditions) else { continue }
            assumptions = extended
            return resolver.reworded(appearance)
        }
        return appearances.first.map(resolver.reworded)
    }

    private mutating func element(_ role: String, _ view: Resolved, drawn: Figure) -> Figure {
        current(among: resolver.appearances(of: view)).map { .spoken(drawn, .element(role: role, $0)) } ?? drawn
    }

    private mutating func figures(in container: Container, _ children: [Resolved]) -> [Figure] {
        if container == .screen { return page(children) }
        let content = figures(of: children)
        switch container {
        case .group, .screen: return content
        case .horizontalStack: return [.stack(.horizontal, content)]
        case .verticalStack: return [.stack(.vertical, content)]
        case .depthStack: return [.stack(.depth, content)]
        case .list: return [.panel(.list, content)]
        case .controlGroup: return [.panel(.controlGroup, content)]
        case .menu, .contextMenu: return [.panel(.menu, content)]
        case .swipeActions: return [.panel(.swipeActions, content)]
        case .alert: return [.panel(.alert, content)]
        case .tabView:
            let tabs = content.compactMap(\.control).filter { $0.facts.kind == .tab }
            return [.tabs(tabs, pages: content.filter { $0.control?.facts.kind != .tab })]
        case .toolbar(.overflow) where resolver.context.platform != .mac: currentPage.overflow += content
        case .toolbar, .menuBarExtra:
            currentPage.items += content.map { item in
                if case .styled(let base, .barPlace(let place)) = item { (place, base) } else { (.trailing, item) }
            }
        }
        return []
    }

    private mutating func figures(of base: Resolved, with annotation: Annotation) -> [Figure] {
        if case .undrawn = annotation { return [] }
        let content = figures(of: base)
        switch annotation {
        case .undrawn, .styledTitle, .supplied, .trace, .mark, .speech(.unknown): return content
        case .systemText(.title, let title, _):
            currentPage.title = currentPage.title ?? current(among: resolver.appearances(of: title))?.text?.string ?? ""
            return content
        case .systemText(_, let text, _): return figures(of: text) + content
        case .overlay(let layer), .background(let layer):
            let drawn = Figure.single(figures(of: layer), along: .depth)
            let isBehind = if case .background = annotation { true } else { false }
            return content.map { .layered($0, layer: drawn, isBehind: isBehind) }
        case .presents where staysInPlace: return content
        case .presents(let presented):
            let drawn = figures(of: presented)
            guard case .container(.screen, _, _) = presented, !drawn.isEmpty else { return content + drawn }
            return content + [.panel(.sheet, drawn)]
        case .visual(let visual): return figures(content, with: visual)
        case .detail(let detail): return content.map { .spoken($0, .detail(self.detail(detail))) }
        case .speech(.hidden): return content.map { .spoken($0, .hidden) }
        case .contained: return content.map { .spoken($0, .group(name: nil)) }
        // Each view of a group is merged by itself, and the resolver names only the whole.
        case .merged where content.count > 1: return content
        case .speech, .merged: return content.map { speaking($0, as: .annotated(base, annotation)) }
        }
    }

    private mutating func speaking(_ figure: Figure, as view: Resolved) -> Figure {
        if case .spoken(let children, .group) = figure {
            return .spoken(children, .group(name: current(among: resolver.appearances(of: view))?.likelyName?.string))
        }
        // The resolver has already put the modifier's words into the names of controls.
        if figure.holdsControl { return figure }
        if case .spoken(let drawn, .element(let role, _)) = figure { return element(role, view, drawn: drawn) }
        return element("text", view, drawn: figure)
    }

    private mutating func figures(_ content: [Figure], with visual: Visual) -> [Figure] {
        switch (visual, content.first) {
        case (.caption, _): return [.styled(.single(content, along: .horizontal), .caption)]
        case (.spans(let spans), .text(_, let look)):
            return [.text(spans.flatMap { runs(of: $0.phrase, look: look.applying($0)) }, look)]
        default: return content.map { .styled($0, visual) }
        }
    }

    private func detail(_ detail: AssistiveDetail) -> Figure.Detail {
        switch detail {
        case .hint(let phrase): .hint(resolver.words(phrase).string)
        case .value(let phrase): .value(resolver.words(phrase).string)
        case .identifier(let identifier): .identifier(identifier)
        case .heading: .heading
        case .selected: .selected
        case .sortPriority(let priority): .sortPriority(priority)
        }
    }
}

extension Resolved {
    fileprivate var drawsNothing: Bool {
        if case .container(_, let children, _) = self { return children.isEmpty }
        return false
    }
}
