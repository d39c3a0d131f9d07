// What both front ends make of the views that are more than one control.
extension Node {
    /// A disclosure group or a control group with a label. What it holds stands beside the label, and not in it.
    package static func group(headedBy label: Control, holding content: Node) -> Node {
        guard label.kind == .controlGroup else {
            let shown: Node =
                switch label.state {
                case .isOn(false)?: .empty
                case .isOnWhen(let isExpanded)?: .choice(isExpanded, content, .empty)
                default: content
                }
            return .container(.verticalStack, [.control(label), shown], label.origin)
        }
        return .group([.control(label), .container(.controlGroup, [content], label.origin)])
    }

    /// The view under `accessibilityChildren`: a container that holds these in place of its own elements.
    package func replacingChildren(with children: Node) -> Node {
        let replaced = Node.modified(
            .modified(self, .accessibility(.hidden), nil), .presents(.modified(children, .undrawn, nil)), nil)
        return .modified(replaced, .accessibility(.element(.contain)), nil)
    }

    /// Each of these views as a segment that it names, as the scopes of a search field are.
    package func segments(callers: [Origin] = []) -> Node {
        switch self {
        case .container(.group, let views, _): .group(views.map { $0.segments(callers: callers) })
        case .repetition(let view): .repetition(view.segments(callers: callers))
        case .choice(let condition, let first, let second):
            .choice(condition, first.segments(callers: callers), second.segments(callers: callers))
        default: .control(Control(.segment, label: self, callers: callers, origin: origin))
        }
    }

    private var origin: Origin? {
        switch self {
        case .text(_, let origin), .image(_, let origin), .label(_, _, let origin), .container(_, _, let origin): origin
        case .modified(let base, _, _): base.origin
        case .deferred(let body): body.call
        default: nil
        }
    }
}

extension Control.State {
    /// Of a disclosure group without a binding, which starts closed.
    package static func expansion(of group: Fingerprint) -> Control.State {
        .isOnWhen(.test(Condition.Test(subject: group, describedAs: "it is expanded", holdsAtFirst: false)))
    }

    /// Of a field with known words. A secure one says a bullet for each character.
    package init?(text: String, isSecure: Bool) {
        guard !text.isEmpty else { return nil }
        self = .text(Phrase(literal: isSecure ? String(repeating: "•", count: text.count) : text))
    }
}
