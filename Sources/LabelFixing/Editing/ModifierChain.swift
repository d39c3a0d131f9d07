import LabelTemplate
internal import SwiftSyntax

/// A view expression and the modifiers that follow it.
struct ModifierChain {
    /// One modifier, property or `#if` of the chain.
    struct Link {
        /// The chain up to and including this link.
        let expression: ExprSyntax

        var call: FunctionCallExprSyntax? { expression.call }
        var name: String { call?.calleeName ?? expression.lastName ?? "" }

        /// Nil unless it is a call of one of SwiftUI's modifiers that the fixer knows its way around.
        var position: KnownModifier.Position? { call == nil ? nil : KnownModifier.all[name]?.position }
        var isPlain: Bool { position == .styling || position == .plain }
    }

    let root: ExprSyntax
    private(set) var links: [Link] = []

    var whole: ExprSyntax { links.last?.expression ?? root }

    init(after root: ExprSyntax) {
        self.root = root
        while let parent = whole.parent?.as(ExprSyntax.self), Self.base(of: parent) == whole {
            let call = parent.parent?.as(FunctionCallExprSyntax.self)
            links.append(Link(expression: call?.calledExpression == parent ? ExprSyntax(call) ?? parent : parent))
        }
    }

    init(endingIn whole: ExprSyntax) {
        var root: ExprSyntax = whole
        while let base = Self.base(of: root.call?.calledExpression ?? root),
            base.lastName != "SwiftUI"
        {
            root = base
        }
        self.init(after: root)
    }

    private static func base(of link: ExprSyntax) -> ExprSyntax? {
        link.as(MemberAccessExprSyntax.self)?.base ?? link.as(PostfixIfConfigExprSyntax.self)?.base
    }

    var rootCall: FunctionCallExprSyntax? { root.call }

    subscript(name: String) -> FunctionCallExprSyntax? { links.last { $0.name == name }?.call }

    /// What a new modifier should follow. A project's own modifier may need the concrete type that it is called on,
    /// so nothing goes before one until one of SwiftUI's has been passed.
    var insertionPoint: ExprSyntax? {
        var last: Link = Link(expression: root)
        var isErased = false
        for link in links {
            if link.position == .boundary || isErased && !link.isPlain { break }
            if let conditional = link.expression.as(PostfixIfConfigExprSyntax.self) {
                let first = conditional.config.clauses.map { clause in
                    clause.elements?.as(ExprSyntax.self).map { Link(expression: ModifierChain(endingIn: $0).root) }
                }
                guard first.allSatisfy({ $0.flatMap { KnownModifier.all[$0.name] } != nil }) else { return nil }
                break
            }
            isErased = link.isPlain
            last = link
        }
        return last.call != nil || last.expression == root ? last.expression : nil
    }
}
