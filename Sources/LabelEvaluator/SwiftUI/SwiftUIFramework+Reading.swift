import LabelTemplate
import LabelTree

// What decides how a screen is read, apart from the names of its elements.
extension SwiftUIFramework {
    private static let barPlaces: [String: BarPlace] = [
        (BarPlace.leading, "topBarLeading navigationBarLeading cancellationAction navigation"),
        (.principal, "principal title"), (.bottom, "bottomBar status keyboard bottomOrnament"),
    ].reduce(into: [:]) { all, row in for name in row.1.words { all[name] = row.0 } }

    func reading(_ call: Call, on base: Value) -> Value? {
        let first: Value? = call.arguments.first?.value
        switch call.name {
        case "navigationTitle", "navigationBarTitle":
            guard let first, !first.isClosure else { return nil }
            return applying(.systemText(.title, text(first, at: call.suffixOrigin)), to: base, at: call)
        case "searchable":
            let prompt: Node =
                call["prompt"].map { text($0, at: call.suffixOrigin) } ?? .text(Phrase(literal: "Search"), nil)
            return applying(.systemText(.searchPrompt, prompt), to: unreadModifier(call, on: base), at: call)
        case _ where call.name == "accessibilitySortPriority" || call["sortPriority"] != nil:
            let view: Value? = first.map(settled).flatMap { priority in
                applying(eachOf: priority, to: base, at: call) { .detail(.sortPriority($0.number ?? 0)) }
            }
            return view
        default:
            guard call["isEnabled"].map(interpreter.truth(of:)) != .no else { return nil }
            return applying(.detail(.hint(wording(givenTo: call))), to: base, at: call)
        }
    }

    func spokenValue(_ call: Call) -> Modifier { .detail(.value(wording(givenTo: call))) }

    /// Alternatives count as words that are not known.
    private func wording(givenTo call: Call) -> Phrase {
        guard let given = call.arguments.first?.value else { return Phrase(unknown: "") }
        var words: Node = text(given, at: call.suffixOrigin)
        while case .modified(let base, _, _) = words { words = base }
        guard case .text(let phrase, _) = words else { return Phrase(unknown: given.summary) }
        return phrase
    }

    /// Only the traits that hold whatever the state.
    func marking(_ view: Node, withTraits traits: Value) -> Node {
        if case .array(let all) = traits.kind { return all.reduce(view, marking) }
        switch traits.member?.name {
        case "isHeader": return .modified(view, .detail(.heading), nil)
        case "isSelected": return .modified(view, .detail(.selected), nil)
        default: return view
        }
    }

    /// Items stand at the trailing end unless they say otherwise.
    func placed(_ items: Node, at placement: String?) -> Node {
        placement.flatMap { Self.barPlaces[$0] }.map { .modified(items, .visual(.barPlace($0)), nil) } ?? items
    }
}

// How a root that no other view reached comes to be shown.
extension SwiftUIFramework {
    func mark(for root: Declaration) -> ScreenMark {
        let isInView: Bool = root.owner.map { interpreter.isView($0) || $0.name == names.view } ?? false
        guard root.member.givesView, isInView || root.member.name == "body" else {
            return .handedOver(by: isInView ? .unreadView : .otherCode)
        }
        return .unreached(declaration: root.origin, isBody: root.member.name == "body")
    }

    func mark(for stray: Coverage.Stray) -> ScreenMark {
        if stray.isHosted { return .handedOver(by: .hostingController) }
        guard case .closure(_, let scope) = stray.value.kind else { return .handedOver(by: .unreadView) }
        return .handedOver(by: scope.frame.declaration?.member.givesView == false ? .otherCode : .unreadView)
    }
}
