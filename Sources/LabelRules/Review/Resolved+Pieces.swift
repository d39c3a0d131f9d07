import LabelResolver
import LabelTree

extension Resolved {
    /// The view without its modifiers, and without the calls and groups that only wrap it.
    var core: Resolved {
        switch self {
        case .annotated(_, .undrawn), .annotated(_, .overlay): self
        case .annotated(let base, _): base.core
        case .body(let body, _): body.content.core
        case .container(.group, let children, _) where children.count == 1: children[0].core
        default: self
        }
    }

    /// The texts, images and unreadable views that a control's label draws in any of its states.
    var drawnLeaves: [Resolved] {
        var leaves: [Resolved] = []
        var seen: Set<ObjectIdentifier> = []
        var pending = [self]
        while let view = pending.popLast() {
            switch view {
            case .text, .image, .opaque: leaves.append(view)
            case .annotated(_, .undrawn), .control: break
            case .annotated(let base, .presents), .annotated(let base, .background): pending.append(base)
            case .body(let body, _): if seen.insert(ObjectIdentifier(body)).inserted { pending.append(body.content) }
            default: pending += view.children.reversed()
            }
        }
        return leaves
    }
}
