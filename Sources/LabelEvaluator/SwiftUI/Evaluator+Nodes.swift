import LabelTemplate
import LabelTree

// Turns values into the tree that the resolver reads.
extension Evaluator {
    func isView(_ type: TypeInfo) -> Bool {
        if let known = type.isView { return known }
        let conforms = index.conforms(type, toAnyOf: SwiftUINames.bodyProtocols)
        type.isView = conforms
        return conforms
    }

    func isStyle(_ type: TypeInfo) -> Bool {
        if let known = type.isStyle { return known }
        let conforms =
            index.conforms(type, toAnyOf: SwiftUINames.styleProtocols) || index.conforms(type, to: "ViewModifier")
        type.isStyle = conforms
        return conforms
    }

    func isView(_ value: Value) -> Bool {
        switch value.kind {
        case .view, .group, .nothing: true
        case .instance(let instance): isView(instance.type)
        case .choice(_, let first, let second):
            isView(first) || (value.weight <= EvaluatorLimits.alternatives && isView(second))
        default: false
        }
    }

    func node(of given: Value) -> Node {
        let value = refined(given)
        let node = unsuppliedNode(of: value, as: given)
        guard let supplier = value.supplier else { return node }
        return .modified(node, .supplied(by: supplier), nil)
    }

    /// What a builder closure gives, or the view that was passed in its place.
    func content(of value: Value?, at call: Call, passing arguments: [Value] = []) -> Node {
        guard let value else { return .empty }
        return node(of: built(value, at: call, passing: arguments))
    }

    func built(_ value: Value, at call: Call, passing arguments: [Value] = []) -> Value {
        let given = arguments.map { Given(label: nil, value: $0) }
        let known = refined(value)
        switch known.kind {
        case .closure, .type, .action: return invoke(known, with: Call("", arguments: given, like: call))
        case .function(let declarations, _):
            let count = declarations.first?.member.parameters.count ?? 0
            let unknowns = (0..<max(0, count - given.count)).map {
                Given(label: nil, value: Value(Unknown(call.id.adding($0), written: .name("$\($0)", .none))))
            }
            return invoke(known, with: Call("", arguments: given + unknowns, like: call))
        case .choice: return known.mappingAlternatives { built($0, at: call, passing: arguments) } ?? known
        case .unknown(let unknown):
            guard let type = unknown.type, case .function(_, let result) = index.expanded(type) else { return value }
            return Value(unknown.typed(type.with(result))).supplied(by: value.supplier)
        default: return value
        }
    }

    /// The view as one body, so that it is resolved once however often a modifier repeats it.
    func shared(_ value: Value) -> Value {
        var typeName: String?
        switch value.kind {
        case .view(let view):
            switch view.node {
            case .text, .image, .shape, .deferred: return value
            default: typeName = view.typeName
            }
        case .instance: return value
        default: break
        }
        let body = deferred(identity: value.identity, runsCode: false) { evaluator, _ in evaluator.node(of: value) }
        return Value(.deferred(body), id: value.identity, typeName: typeName)
    }

    private func unsuppliedNode(of value: Value, as given: Value) -> Node {
        switch value.kind {
        case .view(let view): return view.node
        case .group(let values): return .group(values.map(node(of:)))
        case .choice(let condition, let first, let second):
            guard value.weight > EvaluatorLimits.alternatives else {
                return .choice(condition, node(of: first), node(of: second))
            }
            // Alternatives may share their parts, and would multiply if each were written out.
            return .deferred(
                deferred(identity: value.id, runsCode: false) { evaluator, _ in
                    .choice(condition, evaluator.node(of: first), evaluator.node(of: second))
                })
        case .instance(let instance): return node(of: value.unsupplied, ofType: instance.type, at: instance.origin)
        case .literal, .text: return text(value, at: nil)
        case .member(let member):
            let typeName = member.type?.bound.simpleName
            if typeName.map(SwiftUINames.paints.contains) ?? true { return .shape(.color) }
            return node(ofUnknown: Unknown(value.id, written: member.call.written, type: member.type), id: value.id)
        case .unknown(let unknown): return node(ofUnknown: unknown, id: value.id, written: given.unknown?.written)
        case .closure(let closure, let scope):
            return invoke(closure, in: scope, id: value.id, arguments: []).map(node(of:)) ?? .empty
        case .nothing, .null, .action, .truth, .number: return .empty
        case .type, .function, .keyPath, .array, .tuple, .configuration:
            return .opaque(reason: "its content is not a view that can be followed")
        }
    }

    func node(of value: Value, ofType type: TypeInfo, at origin: Origin?) -> Node {
        if index.conforms(type, to: "Shape") { return .shape(.path) }
        let bodies = index.members(named: "body", of: type, from: type.file ?? .nowhere).filter {
            $0.member.kind == .computed && $0.member.body != nil
        }
        guard let first = bodies.first else {
            let isPlatformView = index.conforms(type, toAnyOf: SwiftUINames.platformViewProtocols)
            return .opaque(
                reason: isPlatformView
                    ? "\(type.name) wraps a UIKit or AppKit view" : "\(type.name) has no body that can be read")
        }
        var callers: [Origin] = []
        if case .instance(let instance) = value.kind { callers = instance.callers }

        let identity = if case .instance(let instance) = value.kind { instance.id } else { value.id.adding(type.id) }
        let body = deferred(call: origin, identity: identity, sharesConditions: false) { [callers] evaluator, context in
            func expand(_ body: Declaration) -> Node {
                let scope = evaluator.scope(for: body, on: value, arguments: [], callers: callers, context: context)
                return evaluator.node(of: evaluator.result(of: body.body ?? [], in: scope))
            }
            guard case .maybe(let condition) = first.presence,
                let other = bodies.first(where: { first.presence.and($0.presence) == .no })
            else { return expand(first) }
            return .choice(condition, expand(first), expand(other))
        }
        body.isSparable = roots.focus?.canSpare(first, calledAt: origin, callers: callers) ?? false
        return .deferred(body)
    }
}
