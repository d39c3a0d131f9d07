import LabelTemplate
import LabelTree

// Look-ups wait until a value is needed. These are the two degrees of need.
extension Interpreter {
    /// Looks up what constants alone decide. For conditions and wording, where the app's state stays unknown anyway.
    func settled(_ value: Value) -> Value {
        if let unknown = value.unknown, !unknown.isConstant { return value }
        return refined(value)
    }

    /// Looks up all that the project declares about a value. For views and images.
    func refined(_ value: Value) -> Value {
        switch value.kind {
        case .unknown(let unknown):
            inputs.add(unknown.lookUpInputs)
            if let other = unknown.lookedUpOn, other != device {
                (unknown.wasLookedUp, unknown.lookedUp, unknown.lookedUpOn) = (false, nil, nil)
            }
            if !unknown.wasLookedUp, let source = unknown.source { lookUp(unknown, from: source, id: value.identity) }
            return unknown.lookedUp?.supplied(by: value.supplier) ?? value
        case .member(let member) where member.enumeration == nil:
            guard let declared = member.type else { return value }
            if member.name == "none", declared.isOptional { return .null }
            let found: Value? = index.resolve(declared).flatMap { lookUp(member, in: $0) }
            return found?.supplied(by: value.supplier) ?? value
        default: return value
        }
    }

    /// `.name` or `.name(…)`, once its type is known.
    private func lookUp(_ member: ImplicitMember, in type: TypeInfo) -> Value? {
        let call: Call = member.call
        let key = call.arguments.reduce(type.id.adding(call.key).adding(call.origin)) { $0.adding($1.value.identity) }
        let found: Value? = following(call, after: member.trail) {
            constant(for: key) { staticAccess(call, on: type).map(refined) }
        }
        return found?.reached(through: call, after: member.trail)
    }

    /// The same code is often evaluated again, and its constants come out the same.
    private func constant(for key: Fingerprint?, _ work: () -> Value?) -> Value? {
        if let key, let known = constants[key] { return recalling(known) }
        let earlierRefusals = refusedCallCount
        let (found, read) = recording(work)
        if let key, !read.readsDevice, refusedCallCount == earlierRefusals, let found, !isView(found) {
            constants[key] = (found, read)
        }
        return found
    }

    private func lookUp(_ unknown: Unknown, from source: Unknown.Source, id: Fingerprint) {
        unknown.wasLookedUp = true
        let call: Call? = unknown.isConstant ? unknown.call : nil
        let key = call.map { id.adding(unknown.type?.name.simpleName ?? "").adding($0.origin) }
        func work() -> Value? {
            lookUp(source, for: unknown).map { coerce(refined($0), to: unknown.type) }.map(refined)
        }
        let (found, read) = recording {
            nesting(at: unknown.call?.origin) {
                guard let call = unknown.call else { return work() }
                // A helper that is applied to its own result is no recursion, so the receiver is looked up first.
                if case .member(let base, _) = source, key.flatMap({ constants[$0] }) == nil { _ = refined(base) }
                let found: Value? = following(call, after: unknown.trail) { constant(for: key, work) }
                return found?.reached(through: call, after: unknown.trail)
            }
        }
        (unknown.lookedUp, unknown.lookedUpOn, unknown.isFinal) = (found, read.readsDevice ? device : nil, found == nil)
        unknown.lookUpInputs = read
    }

    private func lookUp(_ source: Unknown.Source, for unknown: Unknown) -> Value? {
        switch source {
        case .global(let call):
            return entering(call.id, at: call.origin) { global(call) ?? .nothing }.flatMap { $0.isNothing ? nil : $0 }
        case .member(let base, let call): return resolveAccess(call, on: refined(base))
        case .result(let function, let call):
            let known = refined(function)
            guard let other = known.unknown else { return invoke(known, with: call) }
            return index.result(of: other.type).map { Value(unknown.typed($0)) }
        case .element(let collection): return elementType(of: collection).map { Value(unknown.typed($0)) }
        case .payload(let whole, let caseName, let position):
            guard let declaration = dynamicType(of: refined(whole))?.members[caseName]?.first,
                declaration.parameters.indices.contains(position)
            else { return nil }
            return Value(unknown.typed(declaration.type(of: declaration.parameters[position])))
        case .unresolved, .sum, .selection: return nil
        }
    }

    func elementType(of collection: Value) -> DeclaredType? {
        let known = refined(collection)
        switch known.kind {
        case .unknown(let unknown):
            guard let type = unknown.type else { return nil }
            var name = type.name.unwrapped
            if case .named([names.binding], let arguments) = name, let wrapped = arguments.first { name = wrapped }
            guard case .array(let element) = name else { return nil }
            return type.with(element)
        case .array(let elements): return elements.first.flatMap { dynamicType(of: refined($0)) }.flatMap(\.declared)
        case .choice(_, let first, let second) where known.weight <= EvaluatorLimits.alternatives:
            return elementType(of: first) ?? elementType(of: second)
        default: return nil
        }
    }

    private func global(_ call: Call) -> Value? {
        let place = call.frame.place
        let types = index.types(named: call.name, from: place)
        if call.isCalled, types.count > 1, let fitting = types.first(where: { hasInitializer($0, for: call) }) {
            return construct(fitting, call)
        }
        if types.isEmpty {
            let globals = index.globals(named: call.name, from: place.file).filter { $0.member.kind != .typeAlias }
            if let found = use(globals, for: call, on: .nothing) { return found }
        }
        guard !types.isEmpty || call.name.isCapitalised, let type = index.resolve(call.name, from: place)
        else { return nil }
        return call.isCalled ? construct(type, call) : Value(type)
    }
}
