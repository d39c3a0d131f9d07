import LabelTemplate
import LabelTree

// Components and modifiers from outside the project that the configuration describes.
extension SwiftUIFramework {
    /// Nil unless a component of this name is described.
    func outsideComponent(_ name: String, _ call: Call) -> Node? {
        guard let component = index.build.outside.components[name] else { return nil }
        let given: [OutsideComponent.Part: Value] = component.arguments.compactMapValues {
            argument(among: $0, of: call)
        }
        let title = given[.title].map { text($0, at: call.origin) }
        let icon = outsideIcon(given[.symbol], .symbol, at: call) ?? outsideIcon(given[.image], .asset, at: call)
        let label: Node? =
            if let title, let icon { .label(title: title, icon: icon, call.origin) } else { title ?? icon }
        let unfitting = Node.opaque(reason: "this call of \(name) has none of the arguments that are declared for it")

        let drawn: Node
        switch component.kind {
        case .icon: drawn = icon ?? picture(call.written)
        case .text: drawn = title ?? .text(Phrase(unknown: call.written.summary), call.origin)
        case .label: drawn = label ?? unfitting
        case .container: drawn = .container(.verticalStack, views(passedTo: call), call.origin)
        case .decoration: drawn = .shape(.path)
        case .button, .menu, .link, .toggle, .picker, .slider, .stepper:
            let kind = Control.Kind(rawValue: component.kind.rawValue) ?? .button
            let label: Node = given[.label].map { content(of: $0, at: call) } ?? label ?? unfitting
            let container: Container = kind == .menu ? .menu : kind == .link ? .screen : .group
            let inside = Node.container(container, [content(of: given[.content], at: call)], call.origin)
            drawn = .control(
                Control(kind, label: label, content: inside, callers: call.frame.callers, origin: call.origin))
        }
        guard let words = given[.name] else { return drawn }
        return node(of: naming(Value(drawn, id: call.id), with: words, at: call))
    }

    /// Also knows `Kit.Icon(…)`, a property of type `Icon`, and `Icon.trash`.
    func outsideComponent(ofUnknown unknown: Unknown) -> Node? {
        let components = index.build.outside.components
        guard !components.isEmpty else { return nil }
        if let call = unknown.call, call.isCalled, let made = outsideComponent(call.name, call) { return made }
        var typeName = unknown.type?.bound.simpleName
        if typeName == nil, unknown.call?.isCalled == false { typeName = unknown.written.rootName }
        switch typeName.flatMap({ components[$0] })?.kind {
        case .icon: return picture(unknown.written)
        case .text: return .text(Phrase(unknown: unknown.written.summary), nil)
        case .decoration: return .shape(.path)
        default: return nil
        }
    }

    func describedModifier(_ call: Call, on base: Value) -> Value? {
        switch index.build.outside.modifiers[call.name] {
        case .naming(let references):
            let ownWords = Value(Phrase(unknown: ".\(call.name)"))
            return (references.isEmpty ? ownWords : argument(among: references, of: call)).map {
                naming(base, with: $0, at: call)
            }
        case .hiding: return applying(.accessibility(.hidden), to: base, at: call)
        case .neutral: return base
        case nil: return nil
        }
    }

    private func naming(_ base: Value, with words: Value, at call: Call) -> Value {
        applying(.accessibility(.label(text(interpreter.nonNull(words), at: call.suffixOrigin))), to: base, at: call)
    }

    private func outsideIcon(_ value: Value?, _ kind: ImageContent.Kind, at call: Call) -> Node? {
        value.map {
            $0.isClosure ? content(of: $0, at: call) : image(kind, named: interpreter.nonNull($0), at: call.origin)
        }
    }

    /// An argument that is certainly nil counts as left out.
    private func argument(among references: [ArgumentReference], of call: Call) -> Value? {
        let values: [Value] = references.compactMap { reference in
            switch reference {
            case .label(let label): call[label]
            case .position(let position): call.arguments.dropFirst(position - 1).first?.value
            case .trailingClosure: call.trailing
            }
        }
        return values.first { interpreter.isNull($0) != .yes }
    }
}
