import LabelTemplate
import LabelTree

extension Evaluator {
    /// The labels of SwiftUI's own initialisers, for the types that apps extend.
    private static let ownLabels: NameSet = [
        "action", "label", "role", "systemImage", "image", "intent", "content", "primaryAction", "destination", "value",
        "isActive", "tag", "selection", "item", "items", "subject", "message", "preview", "isOn", "sources", "in",
        "step",
        "title", "icon", "systemName", "decorative", "bundle", "variableValue", "uiImage", "nsImage", "verbatim",
        "tableName", "comment", "header", "footer", "placement", "id", "localized", "format", "table",
    ]

    private static let builtInNames: NameSet = SwiftUINames.controls.union(elementNames).union(containerNames).union(
        stringNames)

    /// One of SwiftUI's or Foundation's initialisers.
    func builtIn(_ call: Call) -> Value? {
        guard call.isCalled else { return nil }
        if Self.elementNames.contains(call) { return element(call) }
        return Self.containerNames.contains(call) ? container(call) : control(call) ?? localizedString(call)
    }

    /// The same, unless the project's own type or initialiser of that name is meant.
    func builtInUnlessShadowed(_ call: Call) -> Value? {
        guard Self.builtInNames.contains(call) else { return nil }
        if SwiftUINames.controls.contains(call) { evaluatedControls[call.origin] = .ownType }
        // Initialisers that the project gives to every view count too.
        guard index.isDeclared(call.name) || index.view.members["init"] != nil || !call.frame.place.generics.isEmpty
        else { return builtIn(call) }
        let place = call.frame.place
        for type in index.types(named: call.name, from: place) where hasInitializer(type, for: call) {
            // A model called `Link` or `Section` in another module leaves SwiftUI's alone.
            if isView(type) || !call.arguments.contains(where: \.isTrailing) { return construct(type, call) }
        }
        if let alias = index.resolve(call.name, from: place), alias.kind != nil, alias.name != call.name {
            return construct(alias, call)
        }
        return initialize(index.outsideType(call.name), call) ?? builtIn(call)
    }

    /// Where SwiftUI's own initialiser could be meant as well, the app's wins only if the types say so.
    func initializerOverridingSwiftUI(among declared: [Declaration], for call: Call) -> Match? {
        var candidates = matches(among: declared, for: call).filter { $0.declaration !== call.frame.declaration }
        guard !candidates.isEmpty else { return nil }
        let isAmbiguous = call.arguments.allSatisfy { $0.label.map(Self.ownLabels.contains) ?? true }
        guard isAmbiguous else { return candidates.first }

        let typed = call.arguments.map {
            Given(
                label: $0.label, value: $0.value.unknown == nil ? $0.value : refined($0.value),
                isTrailing: $0.isTrailing)
        }
        let typedCall = Call(call.name, arguments: typed, like: call)
        candidates = matches(among: candidates.map(\.declaration), for: typedCall)
        return candidates.first { match in
            guard match.fit >= .possible else { return false }
            if !hasSwiftUIShape(call) { return true }
            return zip(match.declaration.parameters, match.values).contains { parameter, value in
                let type = DeclaredType(name: parameter.type, place: match.declaration.place)
                guard let value, type.bound.simpleName != nil, !type.bound.isKey, !type.bound.isString,
                    !["ButtonRole", "Binding", "URL"].contains(type.bound.simpleName), !value.isClosure
                else { return false }
                return fit(of: value, to: type) == .exact
            }
        }
    }

    /// Whether SwiftUI has an initialiser with this many arguments and these labels, as far as that is quickly told.
    private func hasSwiftUIShape(_ call: Call) -> Bool {
        let labels = call.arguments.filter { !$0.isTrailing }.map(\.label)
        if labels.dropFirst().contains(nil) { return false }
        switch call.name {
        case "Label":
            return labels.isEmpty || labels == ["title", "icon"] || labels == [nil, "systemImage"]
                || labels == [nil, "image"] || call.positional.map { $0.id == Value.configuration.id } == true
        case "Button":
            let closures = call.arguments.count {
                $0.isTrailing || $0.label == "action" || $0.label == "label" || $0.label == "intent"
            }
            return !labels.contains("icon") && !labels.contains("title") && !labels.contains("destination")
                && (call.positional == nil
                    ? closures == 2 || call["role"] != nil
                    : closures == 1 || call.positional?.id == Value.configuration.id)
        case "Image": return !labels.contains("icon") && !labels.contains("image") && !labels.contains("item")
        default: return !labels.contains("icon") && !labels.contains("title")
        }
    }

    func builtInAccess(_ call: Call, on base: Value) -> Value? {
        let keepsElements = ["filter", "sorted", "reversed", "prefix", "suffix", "dropFirst", "dropLast"].contains(
            call.name)
        if keepsElements, call.isCalled, let element = elementType(of: base) {
            return unknownResult(of: call, on: base, type: element.with(.array(element.name)))
        }
        switch base.kind {
        case .literal, .text: return stringMember(call, of: base)
        case .array(let elements):
            switch call.name {
            case "isEmpty": return Value(Truth(elements.isEmpty))
            case "count" where !call.isCalled: return Value(number: Double(elements.count))
            default: return nil
            }
        case .member(let member):
            if call.name == "rawValue" { return rawValue(of: member) }
            return typeSizeMember(call, of: base) ?? optionalMember(call, of: base)
        case .unknown(let unknown):
            guard call.name == "wrappedValue", let type = unknown.type,
                case .named(["Binding"], let arguments) = type.name
            else { return nil }
            return unknownResult(of: call, on: base, type: arguments.first.map(type.with))
        default: return isView(base) ? nil : optionalMember(call, of: base)
        }
    }

    func builtInAccess(_ call: Call, onUnknown base: Value) -> Value? {
        switch call.name {
        case "self": base
        case "isEmpty" where !call.isCalled: Value(isEmpty(base))
        case "localizedString": localizedString(call)
        case "assumeIsolated": call.trailing.map { built($0, at: call) }
        default: nil
        }
    }

    func builtInAccess(_ call: Call, onType type: TypeInfo) -> Value? {
        if call.name == "allCases", let file = type.file {
            let cases = DeclaredType(name: .array(.named(type.path, arguments: [])), place: Place(file: file))
            return unknownResult(of: call, on: Value(type), type: cases)
        }
        guard type.kind == nil else { return nil }
        if call.name == "localizedStringWithFormat" { return localizedString(call) }
        guard call.name.startsInLowerCase else { return nil }
        // `ButtonRole.close` and `.close` are one thing.
        let declared = type.declared(seenFrom: call.origin.file)
        return Value(
            .member(ImplicitMember(call: call, type: declared, enumeration: type)), id: type.id.adding(call.signature))
    }

    /// `map` on an optional that is known to have a value.
    func optionalMember(_ call: Call, of base: Value) -> Value? {
        guard call.name == "map" || call.name == "flatMap", let transform = call.arguments.first?.value else {
            return nil
        }
        return invoke(transform, with: Call("", arguments: [Given(label: nil, value: base)], like: call))
    }

    private func rawValue(of member: ImplicitMember) -> Value? {
        guard let type = member.enumeration, type.inherited.contains("String"),
            let declaration = type.members[member.name]?.first
        else { return nil }
        guard let body = declaration.member.body else { return Value(Phrase(literal: member.name)) }
        let scope = Scope(frame: Frame(place: declaration.place, context: context), receiver: .nothing)
        return coerce(result(of: body, in: scope), to: nil)
    }
}
