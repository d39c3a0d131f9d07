import LabelTemplate
import LabelTree

extension Collector {
    /// The function whose labels the arguments have. One that is running comes last.
    func best(among declarations: [Declaration], for use: MemberUse) -> Declaration? {
        let fitting: [Declaration] = declarations.filter {
            [.function, .initializer].contains($0.member.kind) && distribute(use.arguments, over: $0.parameters) != nil
        }
        return fitting.first { $0 !== use.surroundings.pass.declaration }
    }

    /// The arguments of each parameter.
    private func distribute(_ arguments: [Passed], over parameters: [Parameter]) -> [[Passed]]? {
        var rest: ArraySlice<Passed> = arguments[...]
        var given: [[Passed]] = []
        for (position, parameter) in parameters.enumerated() {
            let isFunction: Bool = if case .function = parameter.type.unwrapped { true } else { false }
            let fits: Bool =
                rest.first.map {
                    $0.isTrailing && $0.label == nil
                        ? isFunction || position == parameters.count - 1 : $0.label == parameter.label
                } ?? false
            guard fits || parameter.defaultValue != nil || parameter.isVariadic else { return nil }
            let count: Int =
                !fits ? 0 : parameter.isVariadic ? 1 + rest.dropFirst().prefix { $0.label == nil }.count : 1
            given.append(Array(rest.prefix(count)))
            rest = rest.dropFirst(count)
        }
        return rest.isEmpty ? given : nil
    }

    /// Calls a method or a getter.
    func enter(_ declaration: Declaration, on object: ViewObject, _ use: MemberUse) {
        guard code.mayChangeObjects(declaration) else { return }
        graph.add(object, to: use.receivers(of: declaration, in: graph) { run(declaration, on: $0, use) })
    }

    /// - Parameter seen: For a local function, the surroundings in which it is declared.
    func run(_ declaration: Declaration, on receiver: Cell?, _ use: MemberUse, seeing seen: Surroundings? = nil) {
        called.insert(declaration.id)
        let given: [[Passed]] = distribute(use.arguments, over: declaration.parameters) ?? []
        guard seen != nil || code.dependsOnCall(declaration), hasRoom(for: declaration, use) else {
            guard seen == nil else { return }
            let shared = sharedPass(of: declaration)
            for (arguments, cell) in zip(given, shared.parameters) {
                graph.join(graph.union(arguments.map(\.cell)), into: cell)
            }
            if code.dependsOnCall(declaration) { graph.join(receiver, into: shared.pass.receiver) }
            return graph.join(shared.pass.result, into: use.result)
        }
        var inner = Surroundings(
            Pass(declaration, receiver: receiver, result: graph.cell(), call: (use.origin, use.surroundings)))
        (inner.innermost, inner.branch) = (seen?.innermost, use.surroundings.branch)
        for (parameter, arguments) in zip(declaration.parameters, given) {
            let fallback: Term? = parameter.defaultValue.map(inner.term)
            let variable: Variable = declare(parameter.name, type: arguments.isEmpty ? nil : parameter.type, in: &inner)
            variable.terms = parameter.isVariadic ? [] : [arguments.first?.term ?? fallback].compactMap { $0 }
            variable.isOpen = variable.terms.isEmpty
            graph.join(graph.union(arguments.map(\.cell)), into: variable.cell)
            if arguments.isEmpty, let fallback {
                graph.join(
                    objects(in: fallback.expression, fallback.surroundings, expecting: parameter.type),
                    into: variable.cell)
            }
            assumable.append((variable.cell, parameter.name, declaration.id))
        }
        walk(bodyOf: declaration, in: inner)
        graph.join(inner.pass.result, into: use.result)
    }

    private func hasRoom(for declaration: Declaration, _ use: MemberUse) -> Bool {
        let caller: Pass = use.surroundings.pass
        guard caller.depth < EvaluatorLimits.helperDepth,
            !caller.chain.contains(where: { $0.declaration === declaration })
        else { return false }
        passCounts[declaration.id, default: 0] += 1
        return passCounts[declaration.id, default: 0] <= EvaluatorLimits.passesPerFunction
    }

    /// The one pass for all the calls that are not told apart. Its parameters' values are unknown.
    func sharedPass(of declaration: Declaration) -> (pass: Pass, parameters: [Cell]) {
        if let known = sharedPasses[declaration.id] { return known }
        let receiver: Cell = graph.cell()
        if let owner = declaration.owner {
            let isStatic: Bool = declaration.member.isStatic
            graph.join(
                isStatic ? graph.cell(holding: representative(of: owner, isStatic: true)) : instances(of: owner),
                into: receiver)
        }
        var inner = Surroundings(Pass(declaration, receiver: receiver, result: graph.cell(), call: nil))
        let parameters: [Cell] = declaration.parameters.map { parameter in
            let variable: Variable = declare(parameter.name, type: parameter.type, in: &inner)
            variable.isOpen = true
            assumable.append((variable.cell, parameter.name, nil))
            return variable.cell
        }
        sharedPasses[declaration.id] = (inner.pass, parameters)
        graph.later { [unowned self, inner] in walk(bodyOf: declaration, in: inner) }
        return (inner.pass, parameters)
    }

    private func walk(bodyOf declaration: Declaration, in surroundings: Surroundings) {
        let type: TypeName? = declaration.member.type
        guard let body = declaration.body, type.map(code.index.names.isOpaqueView) != true else { return }
        seed(surroundings.result, with: type?.simpleName == "Self" ? nil : type, from: declaration.place)
        walk(body: body, in: surroundings)
    }

    /// Runs a setter, or what watches a stored property.
    func observe(_ property: Declaration, on receiver: Cell, given passed: Passed, from use: MemberUse?) {
        called.insert(property.id)
        if let use, !hasRoom(for: property, use) {
            guard passCounts.updateValue(1, forKey: property.id.adding(1)) == nil else { return }
            let owners: Cell = property.owner.map(instances) ?? receiver
            return observe(property, on: owners, given: Passed(label: nil, term: nil, cell: nil), from: nil)
        }
        var inner = Surroundings(
            Pass(property, receiver: receiver, result: graph.cell(), call: use.map { ($0.origin, $0.surroundings) }))
        inner.branch = use?.surroundings.branch
        for name in ["newValue"] + (property.isStored ? [property.member.name] : []) {
            let variable: Variable = declare(name, in: &inner)
            (variable.terms, variable.isOpen) = (passed.term.map { [$0] } ?? [], passed.term == nil)
            graph.join(property.isStored && passed.cell == nil ? cell(of: property) : passed.cell, into: variable.cell)
        }
        walk(body: property.member.observer ?? [], in: inner)
    }
}
