internal import SwiftSyntax

extension ExprSyntax {
    /// Whether a view of another type could stand here. An added modifier changes the type, which breaks the build
    /// where the type is spelled out or must match another.
    var mayChangeType: Bool {
        if let argument = parent?.as(LabeledExprSyntax.self) {
            let callee: String = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName ?? ""
            return ["AnyView", "overlay", "background", "navigationBarItems"].contains(callee)
        }
        let isReturned: Bool = parent?.is(ReturnStmtSyntax.self) == true
        guard isReturned || parent?.is(CodeBlockItemSyntax.self) == true else { return false }
        var isInBranch = false
        for node in ancestors {
            if node.is(IfExprSyntax.self) || node.is(SwitchExprSyntax.self) { isInBranch = true }
            guard let body = ViewBody(node) else { continue }
            guard body.hasFreeType else { return false }
            return isReturned ? Self.returnCount(in: node) == 1 : body.isBuilder || !isInBranch
        }
        return false
    }

    private static func returnCount(in body: Syntax) -> Int {
        body.descendants(ReturnStmtSyntax.self).count { $0.ancestors.first { ViewBody($0) != nil } == body }
    }
}

/// A closure, function or property, as far as its result's type goes.
private struct ViewBody {
    let hasFreeType: Bool
    let isBuilder: Bool

    init?(_ node: Syntax) {
        if let closure = node.as(ClosureExprSyntax.self) {
            let call = closure.ancestors.prefix(3).lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
            let isArgument: Bool = call != nil && call?.calledExpression.id != closure.id
            let isTyped: Bool = call?.calledExpression.is(GenericSpecializationExprSyntax.self) == true
            hasFreeType = isArgument && !isTyped && closure.signature?.returnClause == nil
            isBuilder = true
        } else if let function = node.as(FunctionDeclSyntax.self) {
            hasFreeType = function.signature.returnClause?.type.is(SomeOrAnyTypeSyntax.self) == true
            isBuilder = ["body", "makeBody"].contains(function.name.text) || Self.hasBuilder(function.attributes)
        } else if let variable = node.as(VariableDeclSyntax.self), let binding = variable.bindings.first {
            hasFreeType = binding.typeAnnotation?.type.is(SomeOrAnyTypeSyntax.self) == true
            isBuilder = binding.pattern.trimmedDescription == "body" || Self.hasBuilder(variable.attributes)
        } else {
            return nil
        }
    }

    private static func hasBuilder(_ attributes: AttributeListSyntax) -> Bool {
        attributes.contains { $0.trimmedDescription.hasSuffix("Builder") }
    }
}
