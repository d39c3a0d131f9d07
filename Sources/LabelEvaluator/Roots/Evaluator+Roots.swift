import LabelTemplate
import LabelTree

extension Evaluator {
    /// The next tree that the trees before it did not reach. Resolve each before asking for another.
    package func nextRoot() -> Node? {
        guard let root = roots.next() else { return nil }
        rootCount += 1
        let body = deferred(identity: Fingerprint("root").adding(rootCount)) { evaluator, _ in evaluator.tree(of: root)
        }
        return .deferred(body)
    }

    private func tree(of root: RootQueue.Root) -> Node {
        switch root {
        case .declaration(let declaration):
            return tree(of: declaration)
        case .stray(let value, let only):
            if only != nil { deviceReadCount += 1 }
            guard only ?? device == device else { return .empty }
            guard case .closure(let closure, let scope) = value.kind else { return .group(views(within: value)) }
            return invoke(closure, in: scope, id: value.id, arguments: []).map { .group(views(within: $0)) } ?? .empty
        }
    }

    /// A hosting controller shows its root view, whatever becomes of the controller.
    func noteHostedView(in call: Call) {
        if let view = call["rootView"] { roots.noteStray(view) }
    }

    private func tree(of declaration: Declaration) -> Node {
        let member = declaration.member
        var receiver = declaration.owner.map(Value.init) ?? .nothing
        if let owner = declaration.owner, !member.isStatic {
            let type = owner.declared(seenFrom: declaration.origin.file)
            receiver = Value(Unknown(owner.id, written: .name("self", .none), type: type))
            if owner.kind == nil, owner.name == "View" {
                receiver = Value(.opaque(reason: "no use of it was found"), id: owner.id)
            }
        }
        let unknowns: [Value?] = member.parameters.map {
            unknownArgument($0.name, of: declaration, type: DeclaredType(name: $0.type, place: declaration.place))
        }
        var scope = scope(for: declaration, on: receiver, arguments: unknowns, callers: [], context: context)
        let flow = run(member.body ?? [], in: &scope)
        if member.givesView { return node(of: flow.returned ?? .group(flow.items)) }
        return .group((flow.items + flow.exits.compactMap(\.value)).flatMap { views(within: $0) })
    }

    /// The views that code builds and passes on, where the code as a whole is no view.
    private func views(within value: Value, depth: Int = 0) -> [Node] {
        guard depth < 24 else { return [] }
        func within(_ values: [Value]) -> [Node] { values.flatMap { views(within: $0, depth: depth + 1) } }
        switch value.kind {
        case .view(let view):
            return [view.typeName == "Text" ? leavingSelectionToSystem(node(of: value)) : node(of: value)]
        case .instance(let instance): return isView(value) ? [node(of: value)] : within(instance.fields.map(\.value))
        case .group(let values), .array(let values): return within(values)
        case .tuple(let parts): return within(parts.map(\.value))
        case .member(let member): return within(member.call.arguments.map(\.value))
        case .choice(let condition, let first, let second):
            guard value.weight <= EvaluatorLimits.alternatives else { return isView(value) ? [node(of: value)] : [] }
            return [.choice(condition, .group(within([first])), .group(within([second])))]
        case .unknown(let unknown):
            guard let call = unknown.call, call.isCalled else { return [] }
            if roots.namesView(call.name) { return [node(of: value)] }
            let given = call.arguments.filter { $0.label != "rootView" }.map(\.value)
            guard case .member(let base, _)? = unknown.source else { return within(given) }
            return within([base] + given)
        default: return []
        }
    }
}
