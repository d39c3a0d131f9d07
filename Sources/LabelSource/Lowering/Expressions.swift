import LabelTemplate
import LabelTree
internal import SwiftSyntax

extension Lowerer {
    func expression(_ node: ExprSyntax) -> Expr {
        postfixChain(node, startsFromChainBase: false)
    }

    func arguments(_ list: LabeledExprListSyntax) -> [Argument] {
        list.map { Argument(label: $0.label.map(identifier(of:)), value: expression($0.expression)) }
    }

    /// An expression that does not end in a member, a call or another suffix.
    func primary(_ node: ExprSyntax, kind: SyntaxKind) -> Expr {
        switch kind {
        case .declReferenceExpr, .superExpr, .discardAssignmentExpr:
            let place: Range<Int> = range(of: node)
            let name: String = identifier(place)
            if kind == .declReferenceExpr { mention(name) }
            guard let selector = moduleSelector(in: place), text(selector.module) == "SwiftUI" else {
                return .name(name, span(place))
            }
            let module = Expr.name("SwiftUI", span(selector.module))
            return .member(base: module, name: name, span(place), nameSpan: span(selector.name))
        case .stringLiteralExpr: return string(node)
        case .integerLiteralExpr, .floatLiteralExpr: return number(range(of: node))
        case .booleanLiteralExpr: return .boolean(text(of: node) == "true")
        case .nilLiteralExpr: return .nilLiteral
        case .closureExpr: return closure(node.cast(ClosureExprSyntax.self))
        case .sequenceExpr:
            guard case .expression(let value) = fold(node.cast(SequenceExprSyntax.self)) else {
                return unknown(range(of: node))
            }
            return value
        case .ifExpr: return ifElse(node.cast(IfExprSyntax.self))
        case .switchExpr: return switchCases(node.cast(SwitchExprSyntax.self))
        case .keyPathExpr: return keyPath(node.cast(KeyPathExprSyntax.self))
        case .macroExpansionExpr: return macro(node.cast(MacroExpansionExprSyntax.self))
        case .arrayExpr:
            let elements: [Expr] = node.cast(ArrayExprSyntax.self).elements.map { expression($0.expression) }
            return .array(elements, span(range(of: node)))
        case .tupleExpr:
            let elements: [Argument] = arguments(node.cast(TupleExprSyntax.self).elements)
            return elements.count == 1 ? elements[0].value : .tuple(elements, span(range(of: node)))
        case .inOutExpr: return .prefix(operator: "&", expression(node.cast(InOutExprSyntax.self).expression))
        case .prefixOperatorExpr:
            let prefix = node.cast(PrefixOperatorExprSyntax.self)
            return .prefix(operator: text(of: prefix.operator), expression(prefix.expression))
        default:
            if let value = operation(node, kind: kind) { return value }
            if let operand = Self.operand(ofMarker: node, kind: kind) { return expression(operand) }
            if kind == .dictionaryExpr { return dictionary(node.cast(DictionaryExprSyntax.self)) }
            return unknown(range(of: node))
        }
    }

    func trailingClosures(
        _ first: ClosureExprSyntax?, _ others: @autoclosure () -> MultipleTrailingClosureElementListSyntax
    )
        -> [Argument]
    {
        guard let first else { return [] }
        return [Argument(label: nil, value: closure(first), isTrailing: true)]
            + others().map { Argument(label: identifier(of: $0.label), value: closure($0.closure), isTrailing: true) }
    }

    /// What follows `try`, `await` and the like, which leave a value as it is.
    static func operand(ofMarker node: ExprSyntax, kind: SyntaxKind) -> ExprSyntax? {
        switch kind {
        case .tryExpr: node.cast(TryExprSyntax.self).expression
        case .awaitExpr: node.cast(AwaitExprSyntax.self).expression
        // A toolchain's own SwiftSyntax has no modules that mark its version.
        #if canImport(SwiftSyntax602) || !canImport(SwiftSyntax509)
        case .unsafeExpr: node.cast(UnsafeExprSyntax.self).expression
        #endif
        case .consumeExpr: node.cast(ConsumeExprSyntax.self).expression
        case .copyExpr: node.cast(CopyExprSyntax.self).expression
        default: nil
        }
    }

    /// Unknown, except that values which may be views are kept, as the arguments of a call.
    private func dictionary(_ node: DictionaryExprSyntax) -> Expr {
        let place: Range<Int> = range(of: node)
        guard case .elements(let entries) = node.content else { return unknown(place) }
        let values: [Argument] = entries.map { entry in
            _ = expression(entry.key)
            return Argument(label: nil, value: expression(entry.value))
        }
        return buildsViews(in: place) ? .call(callee: unknown(place), values, span(place)) : unknown(place)
    }

    private func number(_ place: Range<Int>) -> Expr {
        let digits: String = text(place).filter { $0 != "_" }
        let radix: Int? = digits.hasPrefix("0b") ? 2 : digits.hasPrefix("0o") ? 8 : nil
        let value: Double? =
            if let radix { UInt64(digits.dropFirst(2), radix: radix).map { Double($0) } } else { Double(digits) }
        return value.map(Expr.number) ?? unknown(place)
    }

    private func closure(_ node: ClosureExprSyntax) -> Expr {
        let names: [String] =
            switch node.signature?.parameterClause {
            case .simpleInput(let list): list.map { identifier(of: $0.name) }
            case .parameterClause(let clause): clause.parameters.map { identifier(of: $0.secondName ?? $0.firstName) }
            default: []
            }
        let parameters: [String] = names.map { $0.hasPrefix("$") ? String($0.dropFirst()) : $0 }
        return .closure(Closure(parameters: parameters, body: statements(node.statements), span: span(range(of: node))))
    }

    private func keyPath(_ node: KeyPathExprSyntax) -> Expr {
        let names: [String] = node.components.compactMap {
            guard case .property(let property) = $0.component else { return nil }
            return identifier(of: property.declName)
        }
        for name in names { mention(name) }
        return .keyPath(names, span(range(of: node)))
    }

    private func macro(_ node: MacroExpansionExprSyntax) -> Expr {
        let whole: Range<Int> = range(of: node)
        let name = Expr.name(
            "#" + identifier(of: node.macroName), span(from: whole.lowerBound, to: end(of: node.macroName)))
        let trailing: [Argument] = trailingClosures(node.trailingClosure, node.additionalTrailingClosures)
        return .call(callee: name, arguments(node.arguments) + trailing, span(whole))
    }
}
