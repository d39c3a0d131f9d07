import LabelTemplate
import LabelTree

extension Evaluator {
    /// Whether the project declares a member of this name for the view.
    func isOverloaded(_ name: String, on view: Value, from file: FileID) -> Bool {
        let key = Fingerprint(name)
        if index.view.members[key] != nil { return true }
        guard view.unknown == nil || view.unknown?.type != nil, let type = dynamicType(of: view) else { return false }
        return !index.members(key, of: type, from: file).isEmpty
    }

    /// Applies a member to a view: the project's extension, SwiftUI's modifier, or one that is not known.
    func modify(_ given: Value, by call: Call) -> Value {
        let isImageModifier = ["resizable", "renderingMode", "interpolation"].contains(call.name)
        let isKnown = SwiftUINames.modifiers.contains(call) && !isImageModifier
        if case .choice = given.kind, !isKnown, index.view.members[call.key] == nil,
            let each = given.mappingAlternatives({ access(call, on: $0) })
        {
            return each
        }
        var base = given
        if !isView(given) || given.supplier != nil {
            let node = node(of: given)
            base = Value(
                isImageModifier && !isView(given) ? asImage(node, given) : node, id: given.identity,
                typeName: typeName(of: given))
        }
        if let declared = declaredModifier(call, on: base) { return declared }
        if let own = declaredMember(call, of: index.view, on: base) { return own }
        if call.isCalled, let styled = look(call, on: base) { return styled }
        guard call.isCalled, !isImageModifier, !SwiftUINames.neutralModifiers.contains(call) else { return base }
        return accessibility(call, on: base) ?? style(call, on: base) ?? attachment(call, on: base)
            ?? behaviour(call, on: base) ?? (isKnown ? base : outsideModifier(call, on: base))
    }

    func applying(_ modifier: Modifier, to base: Value, at call: Call) -> Value {
        replacing(base, with: .modified(node(of: base), modifier, call.suffixOrigin), at: call)
    }

    func applying(_ modifier: Modifier, to base: Value, at call: Call, when holds: Truth) -> Value {
        guard case .maybe = holds else { return holds == .yes ? applying(modifier, to: base, at: call) : base }
        let view = shared(base)
        return .choice(holds, applying(modifier, to: view, at: call), view)
    }

    func replacing(_ base: Value, with node: Node, at call: Call) -> Value {
        Value(node, id: base.identity.adding(call.id), typeName: typeName(of: base))
    }

    private func typeName(of value: Value) -> String? {
        guard case .view(let view) = value.kind else {
            return value.unknown?.type?.name.simpleName.flatMap { SwiftUINames.views.contains($0) ? $0 : nil }
        }
        return view.typeName
    }

    /// Only an image can be made resizable.
    private func asImage(_ node: Node, _ value: Value) -> Node {
        switch node {
        case .modified(let inner, .supplied(let call), _): .modified(asImage(inner, value), .supplied(by: call), nil)
        case .opaque: picture(value.unknown?.written ?? .unknown(value.summary, .none))
        case .container(.group, let children, _): children.first.map { asImage($0, value) } ?? node
        case .shape: picture(.unknown(value.summary, .none))
        default: node
        }
    }

    private func accessibility(_ call: Call, on base: Value) -> Value? {
        let isEnabled = call["isEnabled"].map(truth(of:)) ?? .yes
        switch call.name {
        case "accessibilityLabel", "accessibility":
            if let hidden = call["hidden"] {
                return applying(.accessibility(.hidden), to: base, at: call, when: truth(of: hidden))
            }
            if let builder = call["content"] ?? call.trailing {
                let existing = Value(.text(Phrase([.unknown("label")]), nil), id: call.id)
                return applying(
                    .accessibility(.label(content(of: builder, at: call, passing: [existing]))), to: base, at: call)
            }
            guard let words = call.positional ?? call["label"] else { return base }
            return applying(
                .accessibility(.label(text(words, at: call.suffixOrigin))), to: base, at: call, when: isEnabled)
        case "accessibilityHidden":
            let isHidden = (call.positional.map(truth(of:)) ?? .yes).and(isEnabled)
            return applying(.accessibility(.hidden), to: base, at: call, when: isHidden)
        case "accessibilityElement":
            let behaviours = settled(call["children"] ?? .nothing)
            let view = behaviours.weight > 1 ? shared(base) : base
            return behaviours.mappingAlternatives { given in
                let behaviour = AccessibilityModifier.ChildBehavior(rawValue: given.memberName ?? "ignore") ?? .ignore
                let marked = Call(call.name, arguments: [Given(label: nil, value: given)], like: call)
                return applying(
                    .accessibility(.element(given.unknown == nil ? behaviour : .combine)), to: view, at: marked)
            }
        case "accessibilityRepresentation":
            return applying(
                .accessibility(.representation(content(of: call.arguments.last?.value, at: call))), to: base, at: call)
        case "accessibilityActions", "accessibilityChildren":
            // Their controls are never drawn. Building them keeps them from being taken for stray content.
            _ = content(of: call.arguments.last?.value, at: call)
            return base
        case "accessibilityLabeledPair":
            let reason = "accessibilityLabeledPair ties it to a label elsewhere"
            return call["role"]?.memberName == "label"
                ? base : applying(.accessibility(.unknown(reason: reason)), to: base, at: call)
        case "help": return call.positional.map { applying(.help(text($0, at: call.suffixOrigin)), to: base, at: call) }
        default: return nil
        }
    }

    private func behaviour(_ call: Call, on base: Value) -> Value? {
        func isZero(_ value: Value?) -> Bool {
            if case .number(0)? = value?.kind { true } else { value?.memberName == "zero" }
        }
        switch call.name {
        case "hidden": return call.arguments.isEmpty ? applying(.invisible, to: base, at: call) : base
        case "opacity":
            // Branches that only fade the view would multiply the work and change no verdict on the visible one.
            return isZero(call.positional) && typeName(of: base) != "Color"
                ? applying(.invisible, to: base, at: call) : base
        case "frame":
            return isZero(call["width"]) && isZero(call["height"]) ? applying(.invisible, to: base, at: call) : base
        case "keyboardShortcut": return applying(.keyboardShortcut, to: base, at: call)
        case "onTapGesture", "gesture", "simultaneousGesture", "highPriorityGesture":
            let isTap = call.name == "onTapGesture" || call.positional?.unknown?.written.rootName == "TapGesture"
            if case .number(let count)? = call["count"]?.kind, count > 1 { return base }
            guard isTap else { return base }
            return replacing(
                base, with: .modified(node(of: base), .tapGesture(callers: call.frame.callers), call.origin), at: call)
        case "dynamicTypeSize", "environment":
            return typeSizes(setBy: call).map { applying(.typeSize($0), to: base, at: call) } ?? base
        case "modifier": return call.positional.map { apply(viewModifier: $0, to: base, at: call) }
        default: return nil
        }
    }

    private func apply(viewModifier given: Value, to base: Value, at call: Call) -> Value {
        let view = shared(base)
        let typed = coerce(given, to: DeclaredType(name: .constrained("ViewModifier"), place: call.frame.place))
        let each = refined(typed).mappingAlternatives { alternative in
            let modifier = refined(alternative)
            let bodies =
                dynamicType(of: modifier).map { index.members(named: "body", of: $0, from: call.origin.file) } ?? []
            guard let body = bodies.first(where: { $0.parameters.count == 1 }), let statements = body.member.body
            else {
                let name = given.unknown?.written.rootName ?? given.summary
                return SwiftUINames.hintsAtNaming(name) ? doubting(view, because: name, at: call) : view
            }
            let content = wrapped(view, by: body, at: call)
            let callers = callers(for: [content], on: modifier, at: call)
            let scope = scope(
                for: body, on: modifier.unsupplied, arguments: [content], callers: callers, context: call.frame.context)
            let made = entering(body.id.adding(call.origin), at: call.origin) { result(of: statements, in: scope) }
            return made.map { $0.supplier == call.origin ? $0.unsupplied : $0 } ?? view
        }
        return each.map { isView($0) ? $0 : Value(node(of: $0), id: $0.identity) } ?? view
    }

    private func outsideModifier(_ call: Call, on base: Value) -> Value {
        for argument in call.arguments where !argument.value.isClosure { roots.noteStray(argument.value) }
        // As in `.if(condition) { $0.accessibilityLabel(…) }` from a package.
        let passesNaming = call.arguments.contains { argument in
            guard case .closure(let closure, _) = argument.value.kind else { return false }
            let receivers = closure.parameters.isEmpty ? ["$0"] : closure.parameters
            return closure.body.contains { $0.modifies(receivers, withAny: SwiftUINames.hintsAtNaming) }
        }
        return SwiftUINames.hintsAtNaming(call.name) || passesNaming
            ? doubting(base, because: ".\(call.name)", at: call) : base
    }

    private func doubting(_ base: Value, because name: String, at call: Call) -> Value {
        applying(
            .accessibility(.unknown(reason: "\(name) is not declared in this project and may name it")), to: base,
            at: call)
    }
}

extension Statement {
    /// Whether a chain that starts from one of the receivers has a member that passes the test.
    fileprivate func modifies(_ receivers: [String], withAny test: (String) -> Bool) -> Bool {
        switch self {
        case .expression(.ifElse(_, let then, let otherwise)):
            return (then + (otherwise ?? [])).contains { $0.modifies(receivers, withAny: test) }
        case .buildCondition(let branches):
            return branches.flatMap(\.content).contains { $0.modifies(receivers, withAny: test) }
        case .expression(var link), .returning(var link?):
            guard let root = link.rootName, receivers.contains(root) else { return false }
            while case .call(.member(let base?, let name, _, _), _, _) = link {
                if test(name) { return true }
                link = base
            }
            return false
        default: return false
        }
    }
}
