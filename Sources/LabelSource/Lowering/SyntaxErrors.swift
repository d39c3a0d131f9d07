import LabelTemplate
internal import SwiftSyntax

extension Lowerer {
    /// Follows the error flags down to the first fault, which costs far less than diagnosing the whole tree.
    func firstError(in tree: Syntax) -> SourceProblem {
        var node: Syntax = tree
        while true {
            if let message = fault(of: node) {
                let isMissing: Bool = node.totalLength.utf8Length == 0
                return SourceProblem(message: message, offset: isMissing ? node.position.utf8Offset : start(of: node))
            }
            let faulty: Syntax? = node.children(viewMode: .all).first { $0.hasError || $0.kind == .unexpectedNodes }
            guard let faulty else { return SourceProblem(message: "invalid syntax", offset: node.position.utf8Offset) }
            node = faulty
        }
    }

    private func fault(of node: Syntax) -> String? {
        switch node.kind {
        case .unexpectedNodes: return "unexpected code '\(excerpt(range(of: node)))'"
        case .missingExpr: return "expected an expression"
        case .missingType: return "expected a type"
        case .missingPattern: return "expected a pattern"
        case .missingDecl: return "expected a declaration"
        case .missingStmt: return "expected a statement"
        default:
            guard let token = TokenSyntax(node) else { return nil }
            guard token.presence == .missing else { return "invalid code '\(excerpt(range(of: node)))'" }
            return token.text.isEmpty ? "expected a name" : "expected '\(token.text)'"
        }
    }
}
