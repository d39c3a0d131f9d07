import LabelTemplate
import LabelTree

// Values, hints, traits and actions. Their alternatives become conditions on one view, so they multiply no work.
extension SwiftUIFramework {
    private static let traits: [String: ElementTraits] = [
        "isButton": .button, "isLink": .link, "isHeader": .header, "isImage": .image, "isSelected": .selected,
        "isToggle": .toggle, "isSearchField": .searchField,
    ]

    func detail(_ call: Call, on base: Value) -> Value? {
        let first: Value? = call.arguments.first?.value
        switch (call.name, call.arguments.first?.label) {
        case ("accessibilityValue", _), (_, "value"):
            return applying(worded(.value, by: first, at: call), to: base, at: call)
        case ("accessibilityHint", _), (_, "hint"):
            return applying(worded(.hint, by: first, at: call), to: base, at: call)
        case ("accessibilityAddTraits", _), (_, "addTraits"):
            guard let traits = first.map(settled) else { return nil }
            let view: Node = adding(details(AssistiveDetail.adding, of: traits), to: node(of: base))
            return replacing(base, with: holdsButtonTrait(traits) ? declaredButton(view) : view, at: call)
        case ("accessibilityRemoveTraits", _), (_, "removeTraits"):
            let removed: [AssistiveDetail] = first.map { details(AssistiveDetail.removing, of: settled($0)) } ?? []
            return replacing(base, with: adding(removed, to: node(of: base)), at: call)
        case ("accessibilityAdjustableAction", _): return applying(.detail(.adding(.adjustable)), to: base, at: call)
        case ("accessibilityActions", _):
            return applying(.actions(content(of: call.arguments.last?.value, at: call)), to: base, at: call)
        case ("accessibilityAction", _): return action(call, on: base)
        case ("tag", _): return first.flatMap { option(base, taggedWith: $0, at: call) }
        default: return nil
        }
    }

    /// An option of the picker that is being built. Nil anywhere else.
    func option(_ view: Value, taggedWith tag: Value, at call: Call) -> Value? {
        guard let selection else { return nil }
        let isChosen: Truth = interpreter.equality(of: selection, tag, written: .unknown("…", .none))
        let marked: Node = adding(details(.adding(.selected), when: isChosen), to: node(of: view))
        return Value(marked, id: view.identity.adding(isChosen.fingerprint), typeName: view.view?.typeName)
    }

    /// What a control's binding holds, as far as that is known.
    func state(of kind: Control.Kind, _ call: Call) -> Control.State? {
        switch kind {
        case .toggle, .disclosure:
            guard let flag = bound(call["isOn"] ?? call["isExpanded"]) else {
                return kind == .disclosure ? .expansion(of: call.id) : nil
            }
            let isOn: Truth = interpreter.truth(of: flag)
            if case .maybe(let condition) = isOn { return .isOnWhen(condition) }
            return .isOn(isOn == .yes)
        case .textField:
            guard let text = bound(call["text"] ?? call["value"]) else { return nil }
            if call["text"] != nil, let known = interpreter.string(of: text) {
                return Control.State(text: known, isSecure: call.name == "SecureField")
            }
            guard call["text"] != nil, case .maybe(let isEmpty) = interpreter.isEmpty(text.unsupplied) else {
                return .text(hole(for: text))
            }
            return .text(hole(for: text), emptyWhen: isEmpty)
        case .slider:
            return bound(call["value"]).map {
                fraction(of: $0, in: call["in"]).map(Control.State.fraction) ?? .text(hole(for: $0))
            }
        case .stepper, .picker, .datePicker, .colorPicker:
            return bound(call["value"] ?? call["selection"]).map { .text(hole(for: $0)) }
        default: return nil
        }
    }

    /// The percentage that a progress view or a gauge says. Nil for a spinner.
    func progress(_ call: Call) -> Modifier? {
        guard let value = call["value"], interpreter.isNull(value) != .yes else { return nil }
        let total: Double? = call["total"].map { settled($0).number } ?? 1
        let known: Double? = total.flatMap { total in fraction(of: value, in: call["in"]).map { $0 / total } }
        return .detail(.value(known.map(Phrase.init(percent:)) ?? Phrase(hole(for: value).parts + [.literal("%")])))
    }

    /// The value of a binding, also of `.constant(…)`.
    func bound(_ binding: Value?) -> Value? {
        let making: Call? = binding?.member?.call ?? binding?.unknown?.call
        return making?.name == "constant" ? making?.positional : binding
    }

    private func hole(for value: Value) -> Phrase {
        // `Binding(get: { volume }, set: …)` holds what its getter gives.
        guard let making = value.member?.call ?? value.unknown?.call, ["Binding", "init"].contains(making.name) else {
            return Phrase(unknown: value.unknown == nil ? "current value" : value.summary)
        }
        guard case .closure(let getter, _)? = making.arguments.first?.value.kind, getter.body.count == 1,
            case .expression(let held) = getter.body[0]
        else { return Phrase(unknown: "current value") }
        return Phrase(unknown: held.summary)
    }

    private func fraction(of value: Value, in range: Value?) -> Double? {
        guard let number = settled(value).number else { return nil }
        guard let range else { return number }
        guard case .tuple(let bounds) = settled(range).kind, bounds.count == 2,
            let lower = settled(bounds[0].value).number, let upper = settled(bounds[1].value).number
        else { return nil }
        return (number - lower) / (upper - lower)
    }

    private func worded(_ kind: WordedDetail, by given: Value?, at call: Call) -> Modifier? {
        guard let words = given.map({ text($0, at: call.suffixOrigin) }) else { return nil }
        switch call["isEnabled"].map(interpreter.truth(of:)) ?? .yes {
        case .yes: return .worded(kind, words)
        case .no: return nil
        case .maybe(let condition): return .worded(kind, .choice(condition, words, .empty))
        }
    }

    /// An action without a name is what a double tap does, and makes a button of the view.
    private func action(_ call: Call, on base: Value) -> Value? {
        if let name = call["named"] { return applying(worded(.action, by: name, at: call), to: base, at: call) }
        if let label = call["label"] ?? (call["action"] == nil ? nil : call.trailing) {
            return applying(.worded(.action, content(of: label, at: call)), to: base, at: call)
        }
        guard call.positional.map({ $0.member?.name == "default" }) ?? true else { return nil }
        return replacing(base, with: declaredButton(adding([.adding(.button)], to: node(of: base))), at: call)
    }

    private func adding(_ details: [AssistiveDetail], to view: Node) -> Node {
        details.reduce(view) { .modified($0, .detail($1), nil) }
    }

    private func details(_ detail: AssistiveDetail, when truth: Truth) -> [AssistiveDetail] {
        if case .maybe(let condition) = truth { [.when(condition, detail)] } else { truth == .yes ? [detail] : [] }
    }

    private func details(_ make: (ElementTraits) -> AssistiveDetail, of traits: Value, when truth: Truth = .yes)
        -> [AssistiveDetail]
    {
        switch traits.kind {
        case .array(let all): return all.flatMap { details(make, of: settled($0), when: truth) }
        case .choice(let condition, let first, let second) where traits.weight <= EvaluatorLimits.alternatives:
            return details(make, of: settled(first), when: truth.and(.maybe(condition)))
                + details(make, of: settled(second), when: truth.and(.maybe(condition.negated)))
        default:
            let name: String? = traits.member?.name ?? traits.unknown?.call?.name
            return name.flatMap { Self.traits[$0] }.map { details(make($0), when: truth) } ?? []
        }
    }

    private func holdsButtonTrait(_ traits: Value) -> Bool {
        switch traits.kind {
        case .array(let all): all.contains(where: holdsButtonTrait)
        case .choice(_, let first, let second):
            traits.weight > EvaluatorLimits.alternatives || holdsButtonTrait(first) || holdsButtonTrait(second)
        default: traits.unknown != nil || ["isButton", "isLink", "isToggle"].contains(traits.member?.name)
        }
    }
}
