import LabelTree

// What a view is, once the things that only wrap it are looked through.
extension Resolved {
    private static let layouts: [Container] = [.group, .horizontalStack, .verticalStack, .depthStack]

    /// The one view inside a modifier, a helper or a stack that adds nothing to be heard, and how to put it back.
    var unwrapped: (view: Resolved, wrap: (Resolved) -> Resolved)? {
        switch self {
        case .annotated(_, .trace(.repeated)): return nil
        case .annotated(let base, let annotation): return (base, { .annotated($0, annotation) })
        case .body(let body, let call) where body.definition == nil:
            return (body.content, { .body(ResolvedBody($0, definition: nil), call: call) })
        case .container(let container, let children, let origin) where Self.layouts.contains(container):
            let heard: [Int] =
                children.count == 1 ? [0] : children.indices.filter { !children[$0].isMute }
            guard heard.count == 1 else { return nil }
            return (
                children[heard[0]],
                { view in
                    var changed: [Resolved] = children
                    changed[heard[0]] = view
                    return .container(container, changed, origin)
                }
            )
        default: return nil
        }
    }

    /// A view from outside that wraps others counts as nothing beside them.
    private var isMute: Bool {
        switch self {
        case .opaque, .shape: true
        case .container(.group, let children, _): children.isEmpty
        case .body(let body, _) where body.definition != nil: traits.content.isEmpty && body.content.children.isEmpty
        default: traits.content.isEmpty && !holdsAnotherView
        }
    }

    private var holdsAnotherView: Bool {
        switch self {
        case .body, .annotated(_, .presents): true
        default: children.contains(where: \.holdsAnotherView)
        }
    }

    private var layers: [Resolved] { Array(sequence(first: self) { $0.unwrapped?.view }) }

    private var core: Resolved { layers.last ?? self }

    /// The view of one of the project's types that this one is, or is where it is anything.
    var soleView: (body: ResolvedBody, call: Origin?)? {
        switch core {
        case .body(let body, let call): return (body, call)
        case .choice:
            let views = core.branches.compactMap { branch -> (body: ResolvedBody, call: Origin?)? in
                if case .body(let body, let call) = branch.core { (body, call) } else { nil }
            }
            let isOnly: Bool = core.branches.allSatisfy {
                if case .body = $0.core { true } else { !$0.traits.contains(.control) }
            }
            return isOnly && Set(views.map(\.body.definition)).count == 1 ? views.first : nil
        default: return nil
        }
    }

    /// The ends of a chain of choices, without those that show nothing.
    var branches: [Resolved] {
        switch self {
        case .choice(_, let first, let second): first.branches + second.branches
        case .container(.group, let children, _) where children.count < 2: children.flatMap(\.branches)
        default: [self]
        }
    }

    var ownTitle: Resolved? {
        layers.lazy.compactMap { if case .annotated(_, .systemText(.title, let title, _)) = $0 { title } else { nil } }
            .last
    }

    /// Those of the modifiers that are directly on it, the innermost first.
    var ownDetails: [AssistiveDetail] {
        layers.reversed().compactMap { if case .annotated(_, .detail(let detail)) = $0 { detail } else { nil } }
    }

    /// Whether a label on it names it as a container, and leaves its elements alone.
    var isRegion: Bool {
        for layer in layers {
            switch layer {
            case .annotated(_, .contained), .container(.list, _, _), .container(.tabView, _, _): return true
            case .annotated(_, .merged), .annotated(_, .speech(.muted)): return false
            case .body(let body, _) where body.definition != nil: return body.content.isRegion
            default: break
            }
        }
        return false
    }

    /// A modifier on a group or on repeated content is one on each of its views. Nil for any other view.
    func spreading(_ annotation: Annotation) -> Resolved? {
        switch self {
        case .container(.group, let children, let origin) where origin != nil && children.count > 1:
            .container(.group, children.map { .annotated($0, annotation) }, origin)
        case .annotated(let row, .trace(.repeated)): .annotated(.annotated(row, annotation), .trace(.repeated))
        default: nil
        }
    }

    var withoutControls: Resolved {
        var known: [ObjectIdentifier: ResolvedBody] = [:]
        func stripped(_ view: Resolved) -> Resolved {
            switch view {
            case .control: return .empty
            case .container(let kind, let children, let origin): return .container(kind, children.map(stripped), origin)
            case .annotated(let base, .overlay(let layer)): return .annotated(stripped(base), .overlay(stripped(layer)))
            case .annotated(let base, let annotation): return .annotated(stripped(base), annotation)
            case .choice(let condition, let first, let second):
                return .choice(condition, stripped(first), stripped(second))
            case .body(let body, let call) where view.traits.contains(.control):
                let bare: ResolvedBody =
                    known[ObjectIdentifier(body)] ?? ResolvedBody(stripped(body.content), definition: nil)
                known[ObjectIdentifier(body)] = bare
                return .body(bare, call: call)
            default: return view
            }
        }
        return stripped(self)
    }

    /// Where the view is written, or else the first of its parts.
    var firstOrigin: Origin? {
        switch self {
        case .text(_, _, let origin), .image(_, _, let origin): origin
        case .label(let label): label.origin
        case .control(let control): control.facts.origin
        case .container(_, let children, let origin): origin ?? children.first?.firstOrigin
        case .annotated(let base, .trace(.accessibilityLabel(let origin))): base.firstOrigin ?? origin
        case .annotated(let base, _): base.firstOrigin
        case .choice(_, let first, let second):
            first.firstOrigin ?? (second.children.isEmpty ? second.firstOrigin : nil)
        case .body(let body, let call): call ?? body.content.firstOrigin
        case .shape, .opaque: nil
        }
    }
}
