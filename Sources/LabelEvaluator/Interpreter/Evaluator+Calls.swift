import LabelTemplate
import LabelTree

extension Evaluator {
    /// Calls a closure, a function or an initialiser that is held as a value.
    func invoke(_ function: Value, with call: Call) -> Value {
        switch function.kind {
        case .closure(let closure, let scope):
            let result = invoke(closure, in: scope, id: function.id, arguments: call.arguments.map(\.value))
            return (result ?? unknownResult(of: call, on: function)).supplied(by: function.supplier)
        case .function(let declarations, let receiver):
            // A function that is passed as a value has lost its labels.
            let count = call.arguments.count
            let bare = declarations.first { $0.member.parameters.count == count }
            let match = matches(among: declarations, for: call).first
            guard let declaration = match?.declaration ?? bare else { return unknownResult(of: call, on: function) }
            let values: [Value?] = match?.values ?? call.arguments.map { $0.value }
            return run(declaration, on: receiver, values: values, at: call).supplied(by: function.supplier)
        case .type(let type): return construct(type, Call(type.name, arguments: call.arguments, like: call))
        case .null: return .null
        case .action: return .nothing
        case .choice:
            return function.mappingAlternatives { invoke($0, with: call) } ?? unknownResult(of: call, on: function)
        case .keyPath(let names):
            return names.reduce(call.positional ?? .nothing) { access(Call($1, arguments: nil, like: call), on: $0) }
        case .unknown(let unknown):
            let result = Unknown(
                unknown.subject.adding(call.signature), written: call.written, source: .result(of: function, call),
                isConstant: unknown.isConstant)
            return lazyValue(result, at: call).supplied(by: function.supplier)
        case .view(let view) where view.typeName == "Layout": return layout(call)
        default:
            // The value was given for an autoclosure.
            if call.arguments.isEmpty { return function }
            return resolveAccess(Call("callAsFunction", arguments: call.arguments, like: call), on: function)
                ?? unknownResult(of: call, on: function)
        }
    }

    /// Parameters without an argument are unknown. Nil where the closure is running already.
    func invoke(_ closure: Closure, in captured: Scope, id: Fingerprint, arguments: [Value]) -> Value? {
        let origin = captured.frame.origin(closure.span)
        roots.noteRun(ofClosureAt: origin)
        var scope = captured
        var arguments = arguments
        if closure.parameters.count > 1, arguments.count == 1 {
            guard case .tuple(let parts) = arguments.removeLast().kind else {
                return invoke(closure, in: captured, id: id, arguments: [])
            }
            arguments = parts.map(\.value)
        }
        let names = closure.parameters.isEmpty ? arguments.indices.map { "$\($0)" } : closure.parameters
        for (position, name) in names.enumerated() {
            let unknown = Unknown(Fingerprint(name).adding(origin), written: .name(name, .none))
            scope.bind(name, to: arguments.indices.contains(position) ? arguments[position] : Value(unknown))
        }
        return entering(id, at: origin) { result(of: closure.body, in: scope) }
    }

    /// Runs a function or getter. One that gives `some View` is left for the resolver to ask for.
    func run(_ declaration: Declaration, on receiver: Value, values: [Value?], at call: Call) -> Value {
        let member = declaration.member
        guard let body = member.body, let type = declaration.declaredType else {
            return member.type == nil ? .nothing : unknownResult(of: call, on: receiver, type: declaration.declaredType)
        }
        let buildsView = type.name.isOpaqueView || declaration.isBuilder
        // A modifier runs at once: what it wraps may use the same modifier, which is no recursion.
        let isModifier = !member.isStatic && isView(receiver) && extendsEveryView(declaration)
        let returnsSelf = type.name.simpleName == "Self" || type.name.simpleName == declaration.owner?.name
        let givesView =
            buildsView || SwiftUINames.views.contains(type.name.simpleName ?? "") || (returnsSelf && isView(receiver))
        // What a modifier is given stands at its name, not at the start of the chain.
        let supplier = isModifier ? call.suffixOrigin : call.origin
        let arguments = arguments(values, for: declaration, suppliedBy: givesView ? supplier : nil)
        let own = isModifier ? wrapped(receiver, by: declaration, at: call) : receiver.unsupplied
        let callers = callers(for: arguments + [isModifier ? own : nil], on: receiver, at: call)

        guard type.name.isOpaqueView, !isModifier else {
            let scope = scope(
                for: declaration, on: own, arguments: arguments, callers: callers, context: call.frame.context)
            let key = declaration.id.adding(call.origin).adding(isModifier ? own.id : Fingerprint())
            let value =
                isRecursive(declaration, call) ? nil : entering(key, at: call.origin) { result(of: body, in: scope) }
            guard let value else { return isModifier ? receiver : unknownResult(of: call, on: receiver, type: type) }
            // Only a builder may give nothing. From any other function that means its result was not followed.
            if case .nothing = value.kind, !buildsView { return unknownResult(of: call, on: receiver, type: type) }
            if isModifier { return value.supplier == call.origin ? value.unsupplied : value }
            return wording(
                returned: withoutGuardedBlanks(coerce(value, to: type), of: body, at: call), by: declaration,
                on: receiver, at: call)
        }
        let identity = arguments.reduce(declaration.id.adding(own.identity)) {
            $0.adding($1?.identity ?? Fingerprint())
        }
        let deferred = DeferredBody(call: call.origin, identity: identity) { [unowned self] context in
            withFreshAllowance {
                let scope = scope(for: declaration, on: own, arguments: arguments, callers: callers, context: context)
                return node(of: result(of: body, in: scope))
            }
        }
        deferred.isSparable = roots.focus?.canSpare(declaration, calledAt: call.origin, callers: callers) ?? false
        roots.noteReference(to: declaration)
        let typeName = type.name.simpleName == "AnyView" ? nil : type.name.simpleName
        return Value(.deferred(deferred), id: identity.adding(call.origin), typeName: typeName)
    }

    /// The view that a modifier works on. A modifier that makes a control of it is given its label by the call.
    func wrapped(_ view: Value, by modifier: Declaration, at call: Call) -> Value {
        let mayMakeControl = modifier.member.mentions.contains {
            $0.name == "modifier" || $0.name == "onTapGesture" || SwiftUINames.controls.contains($0.name)
        }
        return mayMakeControl ? shared(view.unsupplied).supplied(by: view.supplier ?? call.origin) : shared(view)
    }

    /// A modifier that calls itself has a new receiver each time, so its own call does not repeat.
    private func isRecursive(_ declaration: Declaration, _ call: Call) -> Bool {
        declaration === call.frame.declaration
    }

    private func extendsEveryView(_ declaration: Declaration) -> Bool {
        declaration.owner.map { $0.kind == nil } ?? false
    }

    /// The scope of a body, with default values for the arguments that were left out.
    func scope(
        for declaration: Declaration, on receiver: Value, arguments: [Value?], callers: [Origin], context: ViewContext
    ) -> Scope {
        roots.noteRun(of: declaration)
        let place = declaration.place
        let frame = Frame(place: place, context: context, callers: callers, declaration: declaration)
        var scope = Scope(frame: frame, receiver: receiver)
        // A local function has the scope around it for a receiver.
        if case .closure(_, let captured) = receiver.kind {
            scope = Scope(frame: frame, receiver: captured.receiver)
            for local in captured.locals { scope.bind(local.name, to: local.value, type: local.type) }
        }
        for (parameter, argument) in zip(declaration.member.parameters, arguments) {
            let type = DeclaredType(name: parameter.type, place: place)
            let value = argument ?? parameter.defaultValue.map { coerce(evaluate($0, in: scope), to: type) }
            scope.bind(parameter.name, to: value ?? unknownArgument(parameter.name, of: declaration, type: type))
        }
        return scope
    }

    func callers(for arguments: [Value?], on receiver: Value, at call: Call) -> [Origin] {
        var result: [Origin] = []
        if case .instance(let instance) = receiver.kind { result = instance.callers }
        if case .closure(_, let captured) = receiver.kind { result = captured.frame.callers }
        guard arguments.contains(where: { $0?.supplier != nil }) else { return result }
        for caller in call.frame.callers.prefix(24) + [call.origin, call.suffixOrigin] where !result.contains(caller) {
            result.append(caller)
        }
        return result
    }
}
