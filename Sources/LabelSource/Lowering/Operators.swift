import LabelTemplate
import LabelTree
// Its table is `Sendable` only from swift-syntax 600.
@preconcurrency internal import SwiftOperators
internal import SwiftParser
internal import SwiftSyntax

extension Lowerer {
    private static let operators: OperatorTable = .standardOperators

    /// A run of operators by Swift's standard precedence: an assignment, or else an expression.
    func fold(_ node: SequenceExprSyntax) -> Statement {
        let folded: Statement? = descending(node.elements.count / 2, at: node) {
            let tree: ExprSyntax = Self.tree(of: node)
            let outer: Int = treeOffset
            treeOffset += node.position.utf8Offset - tree.position.utf8Offset
            defer { treeOffset = outer }
            return assignment(tree) ?? .expression(expression(tree))
        }
        return folded ?? .expression(.nilLiteral)
    }

    /// A project's own operators are declared elsewhere. They are taken to assign, or else to bind like `||`.
    private static func tree(of node: SequenceExprSyntax) -> ExprSyntax {
        var (table, own): (OperatorTable, Set<String>) = (operators, [])
        let tree: ExprSyntax = table.foldSingle(node) {
            if case .missingOperator(let name, _) = $0 { own.insert(name) }
        }
        guard !own.isEmpty else { return tree }
        let lines: [String] = own.map {
            "infix operator \($0) : \(assigns($0) ? "Assignment" : "LogicalDisjunction")Precedence"
        }
        table.addSourceFile(Parser.parse(source: lines.joined(separator: "\n"))) { _ in }
        return table.foldSingle(node) { _ in }
    }

    /// An infix operator, a ternary or a cast. Nil for anything else.
    func operation(_ node: ExprSyntax, kind: SyntaxKind) -> Expr? {
        switch kind {
        case .infixOperatorExpr:
            let infix = node.cast(InfixOperatorExprSyntax.self)
            let (symbol, left, right) = (
                text(of: infix.operator), expression(infix.leftOperand), expression(infix.rightOperand)
            )
            return Self.assigns(symbol)
                ? unknown(range(of: node)) : .binary(operator: symbol, left, right, span(range(of: node)))
        case .ternaryExpr:
            let choice = node.cast(TernaryExprSyntax.self)
            return .ternary(
                expression(choice.condition), expression(choice.thenExpression), expression(choice.elseExpression))
        case .asExpr:
            let cast = node.cast(AsExprSyntax.self)
            let value: Expr = expression(cast.expression)
            if mayHandleObjects, let mark = cast.questionOrExclamationMark?.text, let name = path(of: cast.type).last {
                mention(name)
                return .binary(
                    operator: "as" + mark, value, .name(name, span(range(of: cast.type))), span(range(of: node)))
            }
            return cast.questionOrExclamationMark?.text == "?" ? unknown(range(of: node)) : value
        case .isExpr:
            // For the names that it mentions.
            _ = expression(node.cast(IsExprSyntax.self).expression)
            return unknown(range(of: node))
        default: return nil
        }
    }

    private func assignment(_ node: ExprSyntax) -> Statement? {
        if let operand = Self.operand(ofMarker: node, kind: node.kind) { return assignment(operand) }
        guard let infix = InfixOperatorExprSyntax(node), case let symbol = text(of: infix.operator),
            Self.assigns(symbol)
        else { return nil }
        let (target, value) = (expression(infix.leftOperand), expression(infix.rightOperand))
        guard symbol != "=" else { return .assignment(to: target, value) }
        // A target with a closure is not copied, or nested ones would double the template at each level.
        let place: Range<Int> = range(of: infix.leftOperand)
        let old: Expr = bytes[place].contains(.leftBrace) ? unknown(place) : target
        return .assignment(
            to: target, .binary(operator: String(symbol.dropLast()), old, value, span(range(of: node))))
    }

    private static func assigns(_ symbol: String) -> Bool {
        symbol.hasSuffix("=") && !["==", "!=", "===", "!==", "<=", ">=", "~="].contains(symbol)
    }
}
