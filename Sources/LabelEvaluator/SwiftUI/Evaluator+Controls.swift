import LabelTemplate
import LabelTree

extension Evaluator {
    func control(_ call: Call) -> Value? {
        guard SwiftUINames.controls.contains(call) else { return nil }
        // The trailing closure is the label once the call's other closure has been passed by name.
        func label(after others: String...) -> Value? {
            call["label"] ?? (others.isEmpty || others.contains { call[$0] != nil } ? call.trailing : nil)
        }
        func body(_ name: String, in container: Container) -> Node {
            let given = call[name] ?? call.trailing
            return .container(container, [content(of: given, at: call)], call.origin)
        }
        let made: Node
        switch call.name {
        case "Button":
            made = control(
                .button, call, label: label(after: "action", "intent"),
                systemKey: call["role"].map { roleName($0) ?? "" })
        case "Menu": made = control(.menu, call, label: label(after: "content"), content: body("content", in: .menu))
        case "NavigationLink":
            let destination = call["value"] == nil ? body("destination", in: .screen) : .empty
            made = control(.navigationLink, call, label: label(after: "destination", "value"), content: destination)
        case "Link": made = control(.link, call, label: label())
        case "ShareLink": made = control(.shareLink, call, label: label(), systemKey: call.name)
        case "Toggle": made = control(.toggle, call, label: label())
        case "Picker":
            made = control(.picker, call, label: label(after: "content"), content: body("content", in: .group))
        case "Slider", "Stepper":
            // A trailing closure that takes a parameter is told of editing, and is no label.
            let given = call["label"] ?? call.trailing.flatMap { takesArguments($0) ? nil : $0 }
            made = control(call.name == "Slider" ? .slider : .stepper, call, label: given ?? .nothing)
        case "Tab":
            let systemKey = call["role"].map { roleName($0) ?? "" }
            made = control(
                .tab, call, label: call["label"], content: body("content", in: .screen), systemKey: systemKey)
        case "MenuBarExtra":
            let extra = control(.menu, call, label: label(after: "content"), content: body("content", in: .screen))
            made = .container(.menuBarExtra, [extra], call.origin)
        case "SettingsLink", "PhotosPicker", "TextFieldLink":
            made = control(.button, call, label: label(), systemKey: call.name)
        default: made = control(.button, call, label: nil, systemKey: call.name)
        }
        evaluatedControls[call.origin] = .control
        return Value(made, id: call.id, typeName: call.name)
    }

    func tab(for page: Value, _ call: Call) -> Node {
        var tab = Control(.tab, label: content(of: call.arguments.first?.value, at: call), origin: call.suffixOrigin)
        tab.content = .container(.screen, [node(of: page)], nil)
        tab.callers = call.frame.callers
        return .control(tab)
    }

    /// - Parameter systemKey: What the system titles the control by, if its author does not.
    private func control(
        _ kind: Control.Kind, _ call: Call, label given: Value?, content: Node = .empty, systemKey: String? = nil
    ) -> Node {
        var isTitledBySystem = false
        let label: Node
        if case .configuration? = call.positional?.kind {
            label = .slot(.controlLabel)
        } else if let title = call.positional, call["label"] == nil {
            let words = text(title, at: call.origin)
            label = icon(among: call).map { .label(title: words, icon: $0, nil) } ?? words
        } else if let given {
            label = self.content(of: given, at: call)
        } else if let systemKey {
            isTitledBySystem = true
            label = SystemTitle.label(of: systemKey)
        } else if kind == .tab, call.trailing != nil || call["content"] != nil {
            // A tab without a label is a page of a paged view.
            return content
        } else if kind == .toggle, call.arguments.count == 1, call["isOn"] != nil {
            label = .empty
        } else {
            label = .opaque(reason: "this initialiser of \(call.name) is not declared in this project")
        }
        var control = Control(kind, label: label, origin: call.origin)
        control.content = content
        control.isTitledBySystem = isTitledBySystem
        control.buttonRole = call["role"].flatMap(roleName)
        control.callers = call.frame.callers
        return .control(control)
    }

    private func roleName(_ role: Value) -> String? { settled(role).memberName }

    func takesArguments(_ value: Value) -> Bool {
        guard case .closure(let closure, _) = value.kind else { return false }
        guard closure.parameters.isEmpty else { return true }
        let code = Expr.closure(Closure(parameters: [], body: closure.body, span: closure.span))
        return closure.body.contains { statement in
            guard case .assignment = statement else { return false }
            return true
        } || (code.mentions(anyOf: ["$0"]) && !code.mentions(anyOf: ["Text", "Label"]))
    }
}
