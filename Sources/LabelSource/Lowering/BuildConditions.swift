import LabelTemplate
internal import SwiftSyntax

extension Lowerer {
    typealias ClauseContent = IfConfigClauseSyntax.Elements

    func branches<Content>(of directive: IfConfigDeclSyntax, _ lowerContent: (ClauseContent?) -> Content)
        -> [BuildBranch<Content>]
    {
        var result: [BuildBranch<Content>] = []
        visitClauses(of: directive) { content, own, _ in
            result.append(BuildBranch(condition: own ?? .constant(true), content: lowerContent(content)))
        }
        return result
    }

    /// Visits the content of each clause, with the condition under which that clause is the one taken.
    func forEachClause(of directive: IfConfigDeclSyntax, _ visit: (ClauseContent, BuildCondition?) -> Void) {
        visitClauses(of: directive) { content, _, taken in
            if let content { visit(content, taken) }
        }
    }

    /// Sets `fileCondition` and `memberCondition` to what holds inside each clause.
    private func visitClauses(
        of directive: IfConfigDeclSyntax,
        _ visit: (ClauseContent?, _ own: BuildCondition?, _ taken: BuildCondition?) -> Void
    ) {
        let outer = (file: fileCondition, member: memberCondition)
        var earlierFailed: BuildCondition?
        for clause in directive.clauses {
            let own: BuildCondition? = clause.condition.map(buildCondition)
            let taken: BuildCondition? = Self.both(earlierFailed, own)
            fileCondition = Self.both(outer.file, taken)
            memberCondition = Self.both(outer.member, taken)
            visit(clause.elements, own, taken)
            earlierFailed = Self.both(earlierFailed, own.map(BuildCondition.not))
        }
        (fileCondition, memberCondition) = outer
    }

    static func both(_ first: BuildCondition?, _ second: BuildCondition?) -> BuildCondition? {
        guard let first, let second else { return first ?? second }
        return .both(first, second)
    }

    private func buildCondition(_ node: ExprSyntax) -> BuildCondition {
        if let call = FunctionCallExprSyntax(node) {
            let argument: String? = call.arguments.first.map { text(of: $0.expression) }
            return .function(text(of: call.calledExpression), argument: argument ?? "")
        }
        if let prefix = PrefixOperatorExprSyntax(node), text(of: prefix.operator) == "!" {
            return .not(buildCondition(prefix.expression))
        }
        if let inner = TupleExprSyntax(node)?.elements.first { return buildCondition(inner.expression) }
        if let sequence = SequenceExprSyntax(node) { return buildCondition(Array(sequence.elements)) }
        switch identifier(of: node) {
        case "true", "1": return .constant(true)
        case "false", "0": return .constant(false)
        case let name: return .flag(name)
        }
    }

    /// Operands and operators alternate, and `&&` binds tighter than `||`.
    private func buildCondition(_ elements: [ExprSyntax]) -> BuildCondition {
        let alternatives: [BuildCondition] = elements.split { text(of: $0) == "||" }.compactMap { terms in
            terms.filter { $0.kind != .binaryOperatorExpr }.map(buildCondition).reduce(nil, Self.both)
        }
        return alternatives.dropFirst().reduce(alternatives.first ?? .constant(false), BuildCondition.either)
    }
}
