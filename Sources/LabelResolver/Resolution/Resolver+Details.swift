import LabelTree

// The traits and values that the system gives its controls, and the words that modifiers add.
extension Resolver {
    func traits(of control: Control, in environment: Environment) -> ElementTraits {
        let isOnMac: Bool = environment.platform == .mac
        // On iOS whatever can be pressed has the button trait beside its own.
        let pressed: ElementTraits = isOnMac ? [] : .button
        switch control.kind {
        case .button, .shareLink, .navigationLink, .datePicker, .colorPicker: return .button
        case .link: return [.link, pressed]
        case .menu, .controlGroup: return [.popUp, pressed]
        case .tab: return [.tab, pressed]
        case .disclosure: return [.disclosure, pressed]
        case .segment: return isOnMac ? .radioButton : .button
        case .slider, .stepper: return .adjustable
        case .textField: return [.textField, control.isSecure ? .secureTextField : []]
        // A gesture adds no trait.
        case .tappableImage: return .image
        case .tappableShape, .tappableView: return []
        case .toggle:
            guard isOnMac, control.object == nil, case .switchTrack? = environment.controlStyles.toggles.top else {
                return [.toggle, pressed]
            }
            return [.toggle, .switchControl]
        case .picker:
            if control.object != nil || contentEnvironment(of: control, in: environment).setting == .menu {
                return [.popUp, pressed]
            }
            let style: PickerStyleKind = environment.controlStyles.picker
            return style == .wheel ? .adjustable : style == .navigationLink ? .button : []
        }
    }

    func optionTraits(in environment: Environment) -> ElementTraits {
        let isRadioGroup: Bool = [.inline, .segmented].contains(environment.controlStyles.picker)
        return environment.platform == .mac && isRadioGroup && environment.setting != .menu ? .radioButton : .button
    }

    /// - Parameter content: A picker's options.
    func values(of control: Control, holding content: AccessibilityNode, in environment: Environment)
        -> [AssistiveDetail]
    {
        let (on, off): (Phrase, Phrase) = control.kind == .disclosure ? (.expanded, .collapsed) : (.on, .off)
        var values: [AssistiveDetail] = []
        switch control.state {
        case .isOn(let isOn)?: values = [.value(isOn ? on : off)]
        case .isOnWhen(let condition)?: values = [.value(off), .when(condition, .value(on))]
        case .fraction(let fraction)?: values = [.value(Phrase(percent: fraction))]
        case .text(let phrase, let isEmpty)?:
            let unit: [Phrase.Part] = control.kind == .slider && environment.platform != .mac ? [.literal("%")] : []
            values = [AssistiveDetail.value(Phrase(phrase.parts + unit)).when(isEmpty.map { [$0.negated] } ?? [])]
        case .address?, nil: break
        }
        guard control.kind == .picker else { return values }
        // Options that stand open say for themselves which is selected.
        guard !traits(of: control, in: environment).isEmpty else { return [] }
        return values + [content.firstSelection].compactMap(\.self)
    }

    /// One detail for each state of a text that is given to a modifier.
    func details(_ make: (Phrase) -> AssistiveDetail, wordedBy text: Node, in environment: Environment)
        -> [AssistiveDetail]
    {
        readings(of: text, in: environment).compactMap { reading in
            let unread: Phrase? = reading.doubt.map { _ in Phrase(unknown: "…") }
            let phrase: Phrase? = reading.name ?? unread ?? (reading.hasBlankTitle ? Phrase([]) : nil)
            return phrase.map { make($0).when(reading.assumptions.conditions) }
        }
    }
}

extension WordedDetail {
    func detail(_ phrase: Phrase) -> AssistiveDetail {
        switch self {
        case .value: .value(phrase)
        case .hint: .hint(phrase)
        case .action: .action(phrase)
        }
    }
}

extension AccessibilityNode {
    func with(_ details: [AssistiveDetail]) -> AccessibilityNode { details.reduce(self) { $0.with(.detail($1)) } }

    /// Of a picker's options: the name of the one that is selected at first, as the picker's value.
    fileprivate var firstSelection: AssistiveDetail? {
        for option in PlacedNode(self).descendants() {
            let conditions: [Condition]
            switch option.node.annotation {
            case .detail(.adding(.selected))?: conditions = []
            case .detail(.when(let test, .adding(.selected)))? where test.holdsAtFirst == true: conditions = [test]
            default: continue
            }
            return option.node.readings.first?.name.map { AssistiveDetail.value($0).when(conditions) }
        }
        return nil
    }
}
