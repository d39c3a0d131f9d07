import LabelTemplate
internal import SwiftSyntax

extension Lowerer {
    func type(_ node: TypeSyntax) -> TypeName {
        descending(1, at: node) { shape(of: node) } ?? .other
    }

    /// The components of a type's name, as an extension or an inheritance clause uses it.
    func path(of node: TypeSyntax) -> [String] {
        var components: [String] = []
        var base: TypeSyntax = node
        while base.kind == .memberType, let member = MemberTypeSyntax(base) {
            components.append(identifier(of: member.name))
            base = member.baseType
        }
        switch base.kind {
        case .identifierType:
            let name: String = identifier(of: base.cast(IdentifierTypeSyntax.self).name)
            if name != "SwiftUI" || components.isEmpty { components.append(name) }
        case .attributedType: return path(of: base.cast(AttributedTypeSyntax.self).baseType)
        case .arrayType: components.append("Array")
        case .dictionaryType: components.append("Dictionary")
        case .optionalType: components.append("Optional")
        default: break
        }
        return components.reversed()
    }

    /// The last component of a type, or of each type in a composition.
    func protocolNames(in node: TypeSyntax) -> [String] {
        guard node.kind == .compositionType else { return path(of: node).suffix(1) }
        return node.cast(CompositionTypeSyntax.self).elements.compactMap { path(of: $0.type).last }
    }

    func generics(_ parameters: GenericParameterClauseSyntax?, _ clause: GenericWhereClauseSyntax?)
        -> [GenericRequirement]
    {
        let declared: [GenericRequirement]? = parameters?.parameters.map {
            GenericRequirement(parameter: identifier(of: $0.name), type: $0.inheritedType.map(constraint))
        }
        let required: [GenericRequirement]? = clause?.requirements.compactMap {
            switch $0.requirement {
            case .conformanceRequirement(let rule):
                GenericRequirement(parameter: text(of: rule.leftType), type: constraint(rule.rightType))
            case .sameTypeRequirement(let rule):
                GenericRequirement(parameter: text(of: rule.leftType), type: TypeSyntax(rule.rightType).map(type))
            default: nil
            }
        }
        return (declared ?? []) + (required ?? [])
    }

    private func constraint(_ node: TypeSyntax) -> TypeName {
        protocolNames(in: node).first.map(TypeName.constrained) ?? .other
    }

    private func shape(of node: TypeSyntax) -> TypeName {
        switch node.kind {
        case .identifierType:
            let simple = node.cast(IdentifierTypeSyntax.self)
            return named([identifier(of: simple.name)], simple.genericArgumentClause)
        case .memberType: return named(path(of: node), node.cast(MemberTypeSyntax.self).genericArgumentClause)
        case .someOrAnyType: return constraint(node.cast(SomeOrAnyTypeSyntax.self).constraint)
        case .compositionType: return constraint(node)
        case .optionalType: return .optional(type(node.cast(OptionalTypeSyntax.self).wrappedType))
        case .implicitlyUnwrappedOptionalType:
            return .optional(type(node.cast(ImplicitlyUnwrappedOptionalTypeSyntax.self).wrappedType))
        case .arrayType: return .array(type(node.cast(ArrayTypeSyntax.self).element))
        case .attributedType: return type(node.cast(AttributedTypeSyntax.self).baseType)
        case .functionType:
            let function = node.cast(FunctionTypeSyntax.self)
            return .function(
                parameters: function.parameters.map { type($0.type) }, result: type(function.returnClause.type))
        case .tupleType:
            let elements = Array(node.cast(TupleTypeSyntax.self).elements)
            return elements.count > 1 ? .other : elements.first.map { type($0.type) } ?? .void
        default: return .other
        }
    }

    private func named(_ path: [String], _ clause: GenericArgumentClauseSyntax?) -> TypeName {
        let arguments: [TypeName] = clause?.arguments.map { TypeSyntax($0.argument).map(type) ?? .other } ?? []
        guard path.count == 1 || path.first == "Swift" else { return .named(path, arguments: arguments) }
        switch (path.last, arguments.first) {
        case ("Void", nil): return .void
        case ("Optional", let wrapped?): return .optional(wrapped)
        case ("Array", let element?), ("Set", let element?): return .array(element)
        default: return .named(path, arguments: arguments)
        }
    }
}
