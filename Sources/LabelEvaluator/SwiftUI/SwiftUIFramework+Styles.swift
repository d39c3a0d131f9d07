import LabelTemplate
import LabelTree

extension SwiftUIFramework {
    func style(_ call: Call, on base: Value) -> Value? {
        if call.name == "labelsHidden" { return applying(.labelsHidden(true), to: base, at: call) }
        guard let given = call.positional else { return nil }
        let base = call.name == "labelStyle" ? notingTypeSize(in: base, at: call) : base
        func each(_ protocols: [String] = [], _ modifier: (Value) -> Modifier) -> Value {
            let styles = style(given, of: protocols)
            return applying(eachOf: styles, to: base, at: call) { modifier(style($0, of: protocols)) } ?? base
        }
        switch call.name {
        case "labelStyle":
            return each(["LabelStyle"]) { style in
                if let body = body(ofStyle: style) { return .labelStyle(.custom(body)) }
                let name = builtInName(of: style, suffix: "LabelStyle").map { $0 == "default" ? "automatic" : $0 }
                return .labelStyle(name.flatMap(BuiltInLabelStyle.init).map { .builtIn($0) } ?? .unknown)
            }
        case "buttonStyle":
            return each(["ButtonStyle", "PrimitiveButtonStyle"]) {
                .buttonStyle(controlStyle($0, suffix: "ButtonStyle"))
            }
        case "toggleStyle": return each(["ToggleStyle"]) { .toggleStyle(controlStyle($0, suffix: "ToggleStyle")) }
        case "pickerStyle":
            let kinds: [String: PickerStyleKind] = [
                "menu": .menu, "popUpButton": .menu, "segmented": .segmented, "palette": .palette, "inline": .inline,
                "radioGroup": .inline, "wheel": .wheel, "navigationLink": .navigationLink,
            ]
            return each { .pickerStyle(builtInName(of: $0, suffix: "PickerStyle").flatMap { kinds[$0] } ?? .automatic) }
        case "datePickerStyle":
            return each {
                .compactDates(
                    ["compact", "automatic", "default"].contains(builtInName(of: $0, suffix: "DatePickerStyle")))
            }
        case "tabViewStyle":
            return each {
                .pagedTabs(["page", "verticalPage", "carousel"].contains(builtInName(of: $0, suffix: "TabViewStyle")))
            }
        case "labelsVisibility": return each { .labelsHidden($0.member?.name == "hidden") }
        default: return nil
        }
    }

    func configurationMember(_ call: Call) -> Value {
        let slots: [String: Slot] = ["title": .title, "icon": .icon, "label": .controlLabel]
        guard let slot = slots[call.name] else { return interpreter.unknownResult(of: call, on: .configuration) }
        return Value(.slot(slot), id: Value.configuration.id.adding(call.name))
    }

    /// `.glow` is declared in an extension of the style's protocol.
    private func style(_ value: Value, of protocols: [String]) -> Value {
        guard let member = value.member, member.enumeration == nil else { return refined(value) }
        for type in protocols.lazy.map(index.outsideType) {
            if let found = interpreter.declaredMember(member.call, of: type, on: Value(type)) { return refined(found) }
        }
        return value
    }

    /// `iconOnly`, for `.iconOnly` and for `IconOnlyLabelStyle()`.
    private func builtInName(of style: Value, suffix: String) -> String? {
        if let name = style.member?.name { return name }
        guard let name = style.unknown?.call?.name, name.hasSuffix(suffix) else { return nil }
        return name.prefix(1).lowercased() + name.dropFirst().dropLast(suffix.count)
    }

    private func controlStyle(_ style: Value, suffix: String) -> ControlStyleContent {
        if let body = body(ofStyle: style) { return .custom(body) }
        if builtInName(of: style, suffix: suffix) == "switch" { return .switchTrack }
        if ["borderedProminent", "glassProminent"].contains(builtInName(of: style, suffix: suffix)) {
            return .prominent
        }
        let arguments = (style.member?.call ?? style.unknown?.call)?.arguments ?? []
        let isGivenWords = arguments.contains { argument in
            switch argument.value.kind {
            case .literal, .text: true
            default: ["title", "label", "text", "caption"].contains(argument.label)
            }
        }
        return isGivenWords
            ? .unknown(reason: "its style, \(style.summary), is not declared in this project and may show words")
            : .standard
    }

    private func body(ofStyle style: Value) -> DeferredBody? {
        guard let type = interpreter.dynamicType(of: style), type.kind == .structure else { return nil }
        let makers = index.members(named: "makeBody", of: type, from: type.file ?? .nowhere)
        guard let maker = makers.first(where: { $0.body != nil }) else { return nil }
        let body = Application(declaration: maker, receiver: style.unsupplied, arguments: [.configuration])
        let identity = (style.instance?.id ?? style.id).adding(maker.id)
        return interpreter.deferred(identity: identity) { [unowned self] in interpreter.node(of: body, in: $0) }
    }
}
