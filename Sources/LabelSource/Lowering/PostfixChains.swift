import LabelTemplate
import LabelTree
internal import SwiftSyntax

extension Lowerer {
    private enum Suffix {
        case member(MemberAccessExprSyntax)
        case call(FunctionCallExprSyntax)
        case subscriptAccess(SubscriptCallExprSyntax)
        case directive(IfConfigDeclSyntax)
    }

    /// Lowers a chain in a loop, since the parser nests it as deeply as it is long.
    func postfixChain(_ node: ExprSyntax, startsFromChainBase: Bool) -> Expr {
        var suffixes: [Suffix] = []
        var first: ExprSyntax = node
        var rootKind: SyntaxKind?
        while rootKind == nil {
            let kind: SyntaxKind = first.kind
            let count: Int = suffixes.count
            if let base = Self.base(of: first, kind: kind, suffixes: &suffixes) {
                first = base
            } else if suffixes.count == count {
                rootKind = kind
            } else {
                break
            }
        }
        let chain: Expr? = descending(suffixes.count + 1, at: node) {
            var value: Expr? = rootKind.map { primary(first, kind: $0) } ?? (startsFromChainBase ? .chainBase : nil)
            let chainStart: Int =
                suffixes.isEmpty ? 0 : value?.leafStart(rootKind) ?? start(of: first)
            for suffix in suffixes.reversed() { value = apply(suffix, to: value, from: chainStart) }
            return value ?? .chainBase
        }
        return chain ?? .nilLiteral
    }

    /// Records the node's suffix, if it has one that matters, and gives what stands before it.
    private static func base(of node: ExprSyntax, kind: SyntaxKind, suffixes: inout [Suffix]) -> ExprSyntax? {
        switch kind {
        case .memberAccessExpr:
            let member = node.cast(MemberAccessExprSyntax.self)
            suffixes.append(.member(member))
            return member.base
        case .functionCallExpr:
            let call = node.cast(FunctionCallExprSyntax.self)
            suffixes.append(.call(call))
            return call.calledExpression
        case .subscriptCallExpr:
            let access = node.cast(SubscriptCallExprSyntax.self)
            suffixes.append(.subscriptAccess(access))
            return access.calledExpression
        case .postfixIfConfigExpr:
            let conditional = node.cast(PostfixIfConfigExprSyntax.self)
            suffixes.append(.directive(conditional.config))
            return conditional.base
        case .optionalChainingExpr: return node.cast(OptionalChainingExprSyntax.self).expression
        case .forceUnwrapExpr: return node.cast(ForceUnwrapExprSyntax.self).expression
        case .genericSpecializationExpr: return node.cast(GenericSpecializationExprSyntax.self).expression
        default: return nil
        }
    }

    private func apply(_ suffix: Suffix, to base: Expr?, from chainStart: Int) -> Expr {
        switch suffix {
        case .member(let member):
            let place: Range<Int> = range(of: member.declName)
            let name: String = identifier(place)
            let followsDot: Bool = place.lowerBound > 0 && bytes[place.lowerBound - 1] == .dot
            let dot: Int = followsDot ? place.lowerBound - 1 : start(of: member.period)
            mention(name)
            return .member(
                base: base, name: name, span(from: chainStart, to: place.upperBound),
                nameSpan: span(from: dot, to: place.upperBound))
        case .call(let call):
            let all: [Argument] =
                arguments(call.arguments) + trailingClosures(call.trailingClosure, call.additionalTrailingClosures)
            return .call(callee: base ?? .chainBase, all, span(from: chainStart, to: end(of: call)))
        case .subscriptAccess(let access):
            let all: [Argument] =
                arguments(access.arguments)
                + trailingClosures(access.trailingClosure, access.additionalTrailingClosures)
            return .subscriptAccess(base: base ?? .chainBase, all, span(from: chainStart, to: end(of: access)))
        case .directive(let directive):
            let chains: [BuildBranch<Expr>] = branches(of: directive) {
                guard case .postfixExpression(let chain) = $0 else { return .chainBase }
                return postfixChain(chain, startsFromChainBase: true)
            }
            return .conditionalChain(base: base ?? .chainBase, chains)
        }
    }
}

extension Expr {
    /// Where a bare name starts, which saves asking the tree again.
    fileprivate func leafStart(_ kind: SyntaxKind?) -> Int? {
        guard kind == .declReferenceExpr, case .name(_, let span) = self else { return nil }
        return Int(span.start)
    }
}
