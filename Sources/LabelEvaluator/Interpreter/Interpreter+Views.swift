import LabelTemplate
import LabelTree

// What holds for the views of any framework.
extension Interpreter {
    func isView(_ type: TypeInfo) -> Bool {
        if type.isView == nil { type.isView = index.conforms(type, toAnyOf: names.viewProtocols) }
        return type.isView == true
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

    /// What a builder closure gives, or the value that was passed in its place.
    func built(_ value: Value, at call: Call, passing arguments: [Value] = []) -> Value {
        let known = refined(value)
        switch known.kind {
        case .closure, .type, .action: return invoke(known, with: call.passing(arguments))
        case .function(let declarations, _):
            let count = declarations.first?.member.parameters.count ?? 0
            let unknowns = (0..<max(0, count - arguments.count)).map {
                Value(unknown: call.id.adding($0), named: "$\($0)")
            }
            return invoke(known, with: call.passing(arguments + unknowns))
        case .choice: return known.mappingAlternatives { built($0, at: call, passing: arguments) } ?? known
        case .unknown(let unknown):
            return index.result(of: unknown.type).map { Value(unknown.typed($0)).supplied(by: value.supplier) } ?? value
        default: return value
        }
    }

    /// The view as one body, so that it is resolved once however often a modifier repeats it.
    func shared(_ value: Value) -> Value {
        switch (value.kind, value.view?.node) {
        case (.instance, _), (_, .text?), (_, .image?), (_, .shape?), (_, .deferred?): return value
        default:
            let body = deferred(identity: value.identity, runsCode: false) { [unowned self] _ in
                framework.node(of: value)
            }
            return Value(.deferred(body), id: value.identity, typeName: value.view?.typeName)
        }
    }

    /// The view that a body builds.
    func node(of body: Application, in context: ViewContext) -> Node {
        framework.node(of: result(of: body.declaration.body ?? [], in: scope(of: body, in: context)))
    }
}
