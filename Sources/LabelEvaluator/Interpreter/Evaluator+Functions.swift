import LabelTemplate
import LabelTree

extension Evaluator {
    /// A function or getter with what one call gives it.
    private struct Application {
        let declaration: Declaration
        let type: DeclaredType
        let receiver: Value
        let arguments: [Value?]
        let callers: [Origin]

        func identity(on receiver: Fingerprint) -> Fingerprint {
            arguments.reduce(declaration.id.adding(receiver)) { $0.adding($1?.identity ?? Fingerprint()) }
        }

        var buildsView: Bool { type.name.isOpaqueView || declaration.isBuilder }
    }

    /// Runs a function or getter. One that gives `some View` is left for the resolver to ask for.
    func run(_ declaration: Declaration, on receiver: Value, values: [Value?], at call: Call) -> Value {
        guard let type = declaration.declaredType else { return .nothing }
        guard declaration.body != nil else { return unknownResult(of: call, on: receiver, type: type) }
        let isModifier = !declaration.member.isStatic && declaration.extendsOutsideType && isView(receiver)
        let name = type.name.simpleName ?? ""
        let givesView =
            type.name.isOpaqueView || declaration.isBuilder || SwiftUINames.views.contains(name)
            || (name == "Self" || name == declaration.owner?.name) && isView(receiver)
        // What a modifier is given stands at its name, not at the start of the chain.
        let supplier = isModifier ? call.suffixOrigin : call.origin
        let arguments = arguments(values, for: declaration, suppliedBy: givesView ? supplier : nil)
        let own = isModifier ? wrapped(receiver, by: declaration, at: call) : receiver.unsupplied
        let application = Application(
            declaration: declaration, type: type, receiver: own, arguments: arguments,
            callers: callers(for: isModifier ? arguments + [own] : arguments, on: receiver, at: call))
        if isModifier { return runModifier(application, on: receiver, at: call) }
        if type.name.isOpaqueView { return deferredView(application, at: call) }
        return runFunction(application, on: receiver, isRepeatable: !givesView, at: call)
    }

    /// A modifier runs at once: what it wraps may use the same modifier, which is no recursion.
    private func runModifier(_ modifier: Application, on view: Value, at call: Call) -> Value {
        guard let value = result(of: modifier, at: call, told: modifier.receiver.id) else { return view }
        if case .nothing = value.kind, !modifier.buildsView {
            return unknownResult(of: call, on: view, type: modifier.type)
        }
        return value.supplier == call.origin ? value.unsupplied : value
    }

    private func runFunction(_ function: Application, on receiver: Value, isRepeatable: Bool, at call: Call) -> Value {
        let declaration = function.declaration
        if unfollowedLookUps.contains(declaration.id),
            let words = wording(lookedUpBy: declaration, on: receiver, at: call)
        {
            return words
        }
        guard let value = isRepeatable ? rememberedResult(of: function, at: call) : result(of: function, at: call)
        else {
            return unknownResult(of: call, on: receiver, type: function.type)
        }
        // Only a builder may give nothing. From any other function that means its result was not followed.
        if case .nothing = value.kind, !function.buildsView {
            return unknownResult(of: call, on: receiver, type: function.type)
        }
        let given = withoutGuardedBlanks(coerce(value, to: function.type), of: declaration.body ?? [], at: call)
        guard !given.isWording, let words = wording(lookedUpBy: declaration, on: receiver, at: call) else {
            return given
        }
        // A generated `tr` treats all keys alike, and an app calls it for each of its thousands of strings.
        if declaration.member.name == "tr" { unfollowedLookUps.insert(declaration.id) }
        return words
    }

    private func rememberedResult(of function: Application, at call: Call) -> Value? {
        let key = function.callers.reduce(
            function.identity(on: function.receiver.identity).adding(call.frame.context.typeSize.rawValue)
        ) {
            $0.adding($1)
        }
        if let known = results[key] { return known }
        let earlierRefusals = refusedCallCount
        let (value, isShared) = watchingDevice { result(of: function, at: call) }
        if isShared, refusedCallCount == earlierRefusals { results[key] = value }
        return value
    }

    /// Nil where the call is running already.
    /// - Parameter other: What tells the call from others at the same place.
    private func result(of application: Application, at call: Call, told other: Fingerprint = Fingerprint()) -> Value? {
        // A modifier that calls itself has a new receiver each time, so its own call does not repeat.
        guard application.declaration !== call.frame.declaration else { return nil }
        let scope = scope(of: application, in: call.frame.context)
        return entering(application.declaration.id.adding(call.origin).adding(other), at: call.origin) {
            result(of: application.declaration.body ?? [], in: scope)
        }
    }

    private func deferredView(_ function: Application, at call: Call) -> Value {
        let identity = function.identity(on: self.identity(of: function.receiver, seenBy: function.declaration))
        let body = deferred(call: call.origin, identity: identity) { evaluator, context in
            let scope = evaluator.scope(of: function, in: context)
            return evaluator.node(of: evaluator.result(of: function.declaration.body ?? [], in: scope))
        }
        body.isSparable =
            roots.focus?.canSpare(function.declaration, calledAt: call.origin, callers: function.callers) ?? false
        roots.noteReference(to: function.declaration)
        let typeName = function.type.name.simpleName
        return Value(
            .deferred(body), id: identity.adding(call.origin), typeName: typeName == "AnyView" ? nil : typeName)
    }

    private func scope(of application: Application, in context: ViewContext) -> Scope {
        scope(
            for: application.declaration, on: application.receiver, arguments: application.arguments,
            callers: application.callers, context: context)
    }

    /// The view that a modifier works on. A modifier that makes a control of it is given its label by the call.
    func wrapped(_ view: Value, by modifier: Declaration, at call: Call) -> Value {
        modifier.mayMakeControl ? shared(view.unsupplied).supplied(by: view.supplier ?? call.origin) : shared(view)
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
        scope.mark(deviceMark)
        for (parameter, argument) in zip(declaration.parameters, arguments) {
            if let argument {
                scope.bind(parameter.name, to: argument)
                continue
            }
            let type = DeclaredType(name: parameter.type, place: place)
            let value = parameter.defaultValue.map { coerce(evaluate($0, in: scope), to: type) }
            scope.bind(parameter.name, to: value ?? unknownArgument(parameter.name, of: declaration, type: type))
        }
        return scope
    }

    func callers(for arguments: [Value?], on receiver: Value, at call: Call) -> [Origin] {
        var result: [Origin] = []
        if case .instance(let instance) = receiver.kind { result = instance.callers }
        if case .closure(_, let captured) = receiver.kind { result = captured.frame.callers }
        guard arguments.contains(where: { $0?.supplier != nil }) else { return result }
        result.reserveCapacity(result.count + call.frame.callers.count + 2)
        for caller in call.frame.callers.prefix(24) where !result.contains(caller) { result.append(caller) }
        if !result.contains(call.origin) { result.append(call.origin) }
        if !result.contains(call.suffixOrigin) { result.append(call.suffixOrigin) }
        return result
    }
}

extension Value {
    fileprivate var isWording: Bool {
        guard weight == 1, case .text(let phrase) = kind else { return false }
        return !phrase.isWhollyUnknown
    }
}
