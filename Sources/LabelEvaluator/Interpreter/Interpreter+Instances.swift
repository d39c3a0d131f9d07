import LabelTemplate
import LabelTree

extension Interpreter {
    func construct(_ type: TypeInfo, _ call: Call) -> Value {
        if let file = type.file { inputs.add(file) }
        if let made = framework.instance(of: type, for: call) ?? initialize(type, call) { return made }
        if type.kind == nil, let made = builtIn(call.renamed(type.name)) { return made }
        let declared = type.declared(seenFrom: call.origin.file)
        let result = Unknown(
            type.id.adding(call.signature), written: call.written, type: declared, source: .global(call))
        (result.wasLookedUp, result.isFinal) = (true, true)
        return lazyValue(result, at: call)
    }

    /// Nil where no initialiser of the project fits, and for a class, whose state is never followed.
    func initialize(_ type: TypeInfo, _ call: Call, building partial: Instance? = nil) -> Value? {
        guard type.kind != .classType, type.kind != .protocolType else { return nil }
        let makesView =
            type.kind == nil
            ? names.viewTypes.contains(type.name)
            : isView(type) || index.conforms(type, toAnyOf: names.modifierProtocols)
        let supplier = makesView ? call.origin : nil
        var instance = partial ?? Instance(type: type, origin: call.origin)
        let match = bestInitializer(of: type, for: call)
        let memberwise = memberwiseValues(of: type, for: call)

        if let memberwise, match.map({ $0.fit < .possible || $0.declaration === call.frame.declaration }) ?? true {
            for (property, given) in memberwise {
                let isBuilt = property.builder != nil && given.isClosure && property.member.type?.simpleName != nil
                let value = isBuilt ? invoke(given, with: call.passing([])) : given
                guard property.wrapper == nil else { continue }
                let (name, type) = (property.member.name, property.declaredType)
                instance.set(name, to: argument(value, named: name, of: property, type: type, suppliedBy: supplier))
            }
            instance.callers = callers(for: instance.fields.map(\.value), on: Value(instance), at: call)
            return Value(instance)
        }
        guard let match, match.declaration.body != nil else { return nil }
        let arguments = arguments(match.values, for: match.declaration, suppliedBy: supplier)
        instance.callers = callers(for: arguments, on: Value(instance), at: call)
        let body = Application(
            declaration: match.declaration, receiver: Value(instance), arguments: arguments, callers: instance.callers)
        let made = entering(match.declaration.id.adding(call.origin), at: call.origin) {
            receiver(after: body, in: call.frame.context)
        }
        guard type.kind != .structure else { return made }
        // An enum or an outside type has a value only once its initialiser has assigned one.
        guard made?.instance?.type !== type else { return nil }
        let unassigned = unknownResult(of: call, on: Value(type), type: type.declared(seenFrom: call.origin.file))
        return made?.mappingAlternatives { $0.instance?.type === type ? unassigned : $0 } ?? made
    }

    /// `self.init(…)`.
    func delegate(to call: Call, of type: TypeInfo, building receiver: Value) -> Value {
        let partial: Instance? = type.kind == .structure ? receiver.instance : nil
        return partial.flatMap { initialize(type, call, building: $0) } ?? construct(type, call)
    }

    func hasInitializer(_ type: TypeInfo, for call: Call) -> Bool {
        bestInitializer(of: type, for: call).map { $0.fit > .wrong } ?? false
            || memberwiseValues(of: type, for: call) != nil
    }

    private func bestInitializer(of type: TypeInfo, for call: Call) -> Match? {
        let declared = index.members(named: "init", of: type, from: call.origin.file).filter { !$0.isRequirement }
        guard !declared.isEmpty else { return nil }
        return type.kind == nil
            ? framework.initializer(among: declared, for: call) : matches(among: declared, for: call).first
    }

    private func memberwiseValues(of type: TypeInfo, for call: Call) -> [(Declaration, Value)]? {
        guard type.kind == .structure, !type.declaresInitializer else { return nil }
        guard let first = type.stored.first else { return call.arguments.isEmpty ? [] : nil }
        let (properties, parameters) = type.memberwise ?? memberwiseInitializer(of: type)
        type.memberwise = (properties, parameters)
        guard let values = distribute(call.arguments, over: parameters, at: first.place) else { return nil }
        return zip(properties, values).compactMap { property, value in value.map { (property, $0) } }
    }

    private func memberwiseInitializer(of type: TypeInfo) -> ([Declaration], [Parameter]) {
        let properties = type.stored.filter { $0.member.kind == .variable || $0.member.body == nil }
        let parameters: [Parameter] = properties.map { property in
            let member = property.member
            let isOptionalVariable = member.kind == .variable && property.declaredType?.isOptional == true
            let hasDefault =
                member.body != nil || isOptionalVariable || property.wrapper != nil || property.presence != .yes
            return Parameter(
                label: member.name, name: member.name, type: member.type ?? .other,
                defaultValue: hasDefault ? .nilLiteral : nil, builder: property.builder, isVariadic: false)
        }
        return (properties, parameters)
    }

    func storedValue(_ property: Declaration, of owner: Value, at call: Call? = nil) -> Value {
        let member = property.member
        let isShared = member.isStatic || property.owner == nil
        func unknown() -> Value {
            let holder: Fingerprint = isShared || names.isAmbient(property) ? property.id : owner.subject
            // The same subject as before the look-up, so that tests on the two agree.
            let subject = holder.adding(Fingerprint(member.name))
            let written: Expr = (call?.isCalled == false ? call?.written : nil) ?? .name(member.name, .none)
            let result = Unknown(subject, written: written, type: type(ofStored: property))
            if names.stateWrappers.contains(property.wrapper?.name ?? "") { result.firstValue = property.firstValue }
            return Value(result)
        }
        if let wrapper = property.wrapper {
            return call.flatMap { framework.wrappedValue(of: wrapper, at: $0) } ?? unknown()
        }
        if case .instance(let instance) = owner.kind, !isShared {
            if let value = instance.field(member.name) { return value }
            return initialValue(of: property) ?? (property.declaredType?.isOptional == true ? .null : unknown())
        }
        if names.isConfiguration(member.type, in: property.owner) { return .configuration }
        if member.kind == .constant { return initialValue(of: property) ?? unknown() }
        // A variable may have been changed, but a stock title or icon is still the best account of it.
        guard isShared || property.owner.map(isView) == true, let value = initialValue(of: property) else {
            return unknown()
        }
        switch value.kind {
        case .literal, .text: return isBlank(value) ? unknown() : value
        case .view: return value
        default: return unknown()
        }
    }

    private func initialValue(of property: Declaration) -> Value? {
        if let known = constants[property.id] { return recalling(known) }
        guard let expression = property.initialValue else { return nil }
        let scope = scope(
            of: Application(declaration: property, receiver: property.owner.map(Value.init) ?? .nothing), in: context)
        let (value, read) = recording {
            entering(property.id, at: property.origin) {
                coerce(evaluate(expression, in: scope), to: property.declaredType)
            }
        }
        if let value, !read.readsDevice { constants[property.id] = (value, read) }
        return value
    }

    /// As declared, or as `Type(…)`, `Type.shared` or `@Wrapper(Type.self)` shows.
    private func type(ofStored property: Declaration) -> DeclaredType? {
        if let declared = property.declaredType { return declared }
        let hint = property.initialValue ?? property.wrapper?.arguments.first?.value
        switch hint {
        case .string? where property.initialValue != nil: return DeclaredType(["String"], at: property.place)
        case .call(.name(let name, _), _, _)?, .member(.name(let name, _)?, _, _, _)?:
            return name.isCapitalised ? DeclaredType([name], at: property.place) : nil
        default: return nil
        }
    }
}
