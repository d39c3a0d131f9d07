import LabelTemplate
import LabelTree

extension Evaluator {
    func style(_ call: Call, on base: Value) -> Value? {
        if call.name == "labelsHidden" { return applying(.labelsHidden(true), to: base, at: call) }
        guard let given = call.positional else { return nil }
        let base = call.name == "labelStyle" ? notingTypeSize(in: base, at: call) : base
        func each(_ protocols: [String] = [], _ modifier: (Value) -> Modifier) -> Value {
            let styles = style(given, of: protocols, at: call)
            let view = styles.weight > 1 ? shared(base) : base
            let styled = styles.mappingAlternatives { alternative in
                let style = style(alternative, of: protocols, at: call)
                return applying(
                    modifier(style), to: view,
                    at: Call(call.name, arguments: [Given(label: nil, value: style)], like: call))
            }
            return styled ?? base
        }
        switch call.name {
        case "labelStyle":
            return each(["LabelStyle"]) { style in
                let builtIn = builtInName(of: style, suffix: "LabelStyle").map { $0 == "default" ? "automatic" : $0 }
                return .labelStyle(
                    body(ofStyle: style).map { .custom($0) } ?? builtIn.flatMap(BuiltInLabelStyle.init).map {
                        .builtIn($0)
                    } ?? .unknown)
            }
        case "buttonStyle":
            return each(["ButtonStyle", "PrimitiveButtonStyle"]) {
                .buttonStyle(controlStyle($0, suffix: "ButtonStyle"))
            }
        case "toggleStyle": return each(["ToggleStyle"]) { .toggleStyle(controlStyle($0, suffix: "ToggleStyle")) }
        case "pickerStyle":
            let kinds: [String: PickerStyleKind] = [
                "menu": .menu, "popUpButton": .menu, "segmented": .segmented, "palette": .palette, "inline": .inline,
                "radioGroup": .inline, "wheel": .inline, "navigationLink": .inline,
            ]
            return each { .pickerStyle(builtInName(of: $0, suffix: "PickerStyle").flatMap { kinds[$0] } ?? .automatic) }
        case "tabViewStyle":
            return each {
                .pagedTabs(["page", "verticalPage", "carousel"].contains(builtInName(of: $0, suffix: "TabViewStyle")))
            }
        case "labelsVisibility": return each { .labelsHidden($0.memberName == "hidden") }
        default: return nil
        }
    }

    func configurationMember(_ call: Call) -> Value {
        let slots: [String: Slot] = ["title": .title, "icon": .icon, "label": .controlLabel]
        guard let slot = slots[call.name] else { return unknownResult(of: call, on: .configuration) }
        return Value(.slot(slot), id: Value.configuration.id.adding(call.name))
    }

    /// `.glow` is declared in an extension of the style's protocol.
    private func style(_ value: Value, of protocols: [String], at call: Call) -> Value {
        guard case .member(let member) = value.kind, member.enumeration == nil else { return refined(value) }
        for name in protocols {
            let type = index.outsideType(name)
            if let found = declaredMember(member.call, of: type, on: Value(type)) { return refined(found) }
        }
        return value
    }

    /// `iconOnly`, for `.iconOnly` and for `IconOnlyLabelStyle()`.
    private func builtInName(of style: Value, suffix: String) -> String? {
        if let name = style.memberName { return name }
        guard let name = style.unknown?.call?.name, name.hasSuffix(suffix) else { return nil }
        return name.prefix(1).lowercased() + name.dropFirst().dropLast(suffix.count)
    }

    private func controlStyle(_ style: Value, suffix: String) -> ControlStyleContent {
        if let body = body(ofStyle: style) { return .custom(body) }
        if ["borderedProminent", "glassProminent"].contains(builtInName(of: style, suffix: suffix)) {
            return .prominent
        }
        var arguments = style.unknown?.call?.arguments ?? []
        if case .member(let member) = style.kind { arguments = member.call.arguments }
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
        guard let type = dynamicType(of: style), type.kind == .structure,
            let maker = index.members(named: "makeBody", of: type, from: type.file ?? .nowhere).first(where: {
                $0.member.body != nil
            })
        else { return nil }
        var identity = style.id
        if case .instance(let instance) = style.kind { identity = instance.id }
        return deferred(identity: identity.adding(maker.id)) { evaluator, context in
            let scope = evaluator.scope(
                for: maker, on: style.unsupplied, arguments: [.configuration], callers: [], context: context)
            return evaluator.node(of: evaluator.result(of: maker.body ?? [], in: scope))
        }
    }
}
