import LabelTemplate
import LabelTree

extension SwiftUIFramework {
    func tap(_ call: Call, on base: Value) -> Value? {
        let isTap: Bool = call.name == "onTapGesture" || call.positional.map(isSingleTap) == true
        // In a style's body the gesture works the styled group, and is no second control.
        let isInStyle: Bool = call.frame.place.owner?.inherited.contains("DisclosureGroupStyle") == true
        guard isTap, !isInStyle, call["count"]?.number ?? 1 <= 1 else {
            return barrier(of: call).map {
                replacing(base, with: .modified(node(of: base), .gesture($0), call.suffixOrigin), at: call)
            }
        }
        let gesture = Modifier.tapGesture(
            callers: call.frame.callers, onlyMovesFocus: onlyMovesFocus(call),
            changes: changes(madeBy: call["perform"] ?? call.trailing))
        return replacing(base, with: .modified(node(of: base), gesture, call.origin), at: call)
    }

    /// Nil for a gesture that only follows the finger to draw a press.
    private func barrier(of call: Call) -> Barrier? {
        if call.name == "onTapGesture" { return call["count"]?.number == 2 ? .doubleTap : nil }
        let written: Expr? =
            call.name == "onLongPressGesture"
            ? call.written : call.positional.flatMap { refined($0).unknown?.written ?? $0.unknown?.written }
        guard let written else { return nil }
        if written.rootName == "DragGesture" { return .drag }
        let followsPress: Bool =
            ["pressing", "onPressingChanged"].contains { call[$0] != nil } || call["minimumDuration"]?.number == 0
        let isLongPress: Bool =
            call.name == "onLongPressGesture"
            || written.rootName == "LongPressGesture" && written.mentions(anyOf: ["onEnded"])
        return isLongPress && !followsPress ? .longPress : nil
    }

    /// As on the caption of a field, or on a screen that puts the keyboard away.
    private func onlyMovesFocus(_ call: Call) -> Bool {
        guard case .closure(let handler, _)? = (call["perform"] ?? call.trailing)?.kind, handler.body.count == 1 else {
            return false
        }
        let code: String
        switch handler.body[0] {
        case .assignment(let variable, _): code = variable.summary
        case .expression(let action): code = action.summary
        default: return false
        }
        return ["focus", "keyboard", "endediting", "firstresponder"].contains {
            code.lowercased().firstRange(of: $0) != nil
        }
    }

    private func isSingleTap(_ gesture: Value) -> Bool {
        if case .choice(_, let first, let second) = gesture.kind {
            return gesture.weight <= EvaluatorLimits.alternatives && (isSingleTap(first) || isSingleTap(second))
        }
        return gesture.unknown?.written.isSingleTap ?? refined(gesture).unknown?.written.isSingleTap ?? false
    }

    /// The view, which its author says can be pressed.
    func declaredButton(_ view: Node) -> Node { markingTap(in: view) ?? .modified(view, .buttonTrait, nil) }

    /// The trait means the same before the gesture and after it, so it is always put before.
    private func markingTap(in view: Node) -> Node? {
        guard case .modified(let base, let modifier, let origin) = view else { return nil }
        if case .tapGesture = modifier { return .modified(.modified(base, .buttonTrait, nil), modifier, origin) }
        return markingTap(in: base).map { .modified($0, modifier, origin) }
    }
}

extension Expr {
    /// Nil unless it is a tap gesture, with or without handlers.
    fileprivate var isSingleTap: Bool? {
        switch self {
        case .call(.name(let name, _), let arguments, _) where name == "TapGesture" || name == "SpatialTapGesture":
            if case .number(let count)? = arguments.first(where: { $0.label == "count" })?.value {
                count <= 1
            } else {
                true
            }
        case .call(.member(let base?, _, _, _), _, _): base.isSingleTap
        default: nil
        }
    }
}
