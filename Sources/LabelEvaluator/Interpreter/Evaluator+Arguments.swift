import LabelTemplate
import LabelTree

extension Evaluator {
    /// - Parameter call: Given for calls that make views. It is recorded on what may become an icon or a title.
    func arguments(_ values: [Value?], for declaration: Declaration, suppliedBy call: Origin?) -> [Value?] {
        zip(declaration.parameters, values).map { parameter, value in
            let type = DeclaredType(name: parameter.type, place: declaration.place)
            return value.map { argument($0, named: parameter.name, of: declaration, type: type, suppliedBy: call) }
        }
    }

    /// Drops from an argument whatever cannot affect a label, so that more uses of a view share one body.
    func argument(
        _ given: Value, named name: String, of owner: Declaration, type: DeclaredType?, suppliedBy call: Origin?
    ) -> Value {
        let value = coerce(given, to: type)
        guard let call else { return value }
        let wanted = type?.bound ?? .other
        switch value.kind {
        case .null, .nothing, .truth, .number, .action, .configuration: return value
        case .closure, .function:
            if case .function(_, .void)? = type.map(index.expanded) { return .action }
            return narrowed(closure: value).supplied(by: call)
        case .view(let view) where view.typeName == "Color": return value
        case .unknown(let unknown):
            if wanted.simpleName == "Bool", type?.isOptional == false { return Value(truth(of: value)) }
            if SwiftUINames.paints.contains(wanted.simpleName ?? "") { return unknown.isConstant ? value : erased() }
            if !unknown.isConstant || isComputedFromState(value), !mayReachLabel(wanted) { return erased() }
        default: if SwiftUINames.paints.contains(wanted.simpleName ?? "") { return value }
        }
        return value.supplied(by: call)

        func erased() -> Value {
            let isPresent = type?.isOptional == true && isNull(value) == .no
            return unknownArgument(name, of: owner, type: isPresent ? type.map { $0.with($0.name.unwrapped) } : type)
        }
    }

    func unknownArgument(_ name: String, of owner: Declaration, type: DeclaredType?) -> Value {
        if let typeName = type?.name.simpleName, SwiftUINames.isStyleConfiguration(typeName, in: owner.owner) {
            return .configuration
        }
        return Value(Unknown(owner.id.adding(name), written: .name(name, .none), type: type))
    }

    /// A model object is the view's own business: its caller chooses neither the icon nor the title.
    private func mayReachLabel(_ type: TypeName) -> Bool {
        if case .function(_, let result) = type { return result != .void }
        if case .array = type { return false }
        guard let name = type.simpleName else { return true }
        if type.isString || type.isKey || type.isOpaqueView || SwiftUINames.views.contains(name) { return true }
        return ["Image", "Icon", "Icons", "Symbol", "Asset", "Resource", "KeyPath", "View"].contains(
            where: name.hasSuffix)
    }

    private func startsFromUntypedMember(_ unknown: Unknown) -> Bool {
        guard unknown.isConstant, unknown.type == nil, case .member(let base, _)? = unknown.source else { return false }
        return base.unknown.map(startsFromUntypedMember) ?? base.isUntypedMember
    }

    /// Gives a value the meaning that the type of its parameter, variable or result implies.
    func coerce(_ value: Value, to type: DeclaredType?) -> Value {
        switch value.kind {
        case .literal(var literal) where !literal.isKey:
            let wanted = type?.bound
            if wanted == .other { return value }
            if case .function(_, let result)? = wanted, result.isKey { return value }
            guard wanted?.isKey == true else { return Value(phrase(of: value)).supplied(by: value.supplier) }
            literal.isKey = true
            return Value(.literal(literal), id: value.id.adding(1)).supplied(by: value.supplier)
        case .member(var member) where member.type == nil && member.enumeration == nil:
            guard let type else { return value }
            member.type = type
            return Value(.member(member), id: value.id.adding(type.name.simpleName ?? "")).supplied(by: value.supplier)
        case .array(let elements):
            guard let type, case .array(let element) = type.name.unwrapped else { return value }
            return Value.array(elements.map { coerce($0, to: type.with(element)) }).supplied(by: value.supplier)
        case .choice:
            guard type?.name.isOpaqueView != true else { return value }
            return value.mappingAlternatives { coerce($0, to: type) } ?? value
        case .unknown(let unknown) where type != nil && startsFromUntypedMember(unknown):
            guard case .member(let base, let call)? = unknown.source else { return value }
            let typed = coerce(base, to: type)
            let chain = Unknown(
                typed.id.adding(call.signature), written: unknown.written, type: type, source: .member(of: typed, call),
                isConstant: true)
            return Value(chain).supplied(by: value.supplier)
        case .unknown(let unknown) where unknown.type == nil && type != nil && type?.isOptional == false:
            var result = Value(.unknown(unknown.expecting(type)), id: value.id)
            result.supplier = value.supplier
            return result
        default: return value
        }
    }
}
