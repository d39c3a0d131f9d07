internal import SwiftSyntax

/// A view expression and the modifiers that follow it.
struct ModifierChain {
    /// One modifier, property or `#if` of the chain.
    struct Link {
        /// The chain up to and including this link.
        let expression: ExprSyntax

        var call: FunctionCallExprSyntax? { expression.as(FunctionCallExprSyntax.self) }
        var name: String { call?.calleeName ?? expression.lastName ?? "" }

        /// Whether it leaves the view one element, and is SwiftUI's, so that it takes any view.
        var isPlain: Bool { call != nil && (Self.styling.contains(name) || Self.behaviour.contains(name)) }

        /// Whether it is SwiftUI's and adds content or identity, which a name must stay inside of.
        var isBoundary: Bool { call != nil && Self.boundaries.contains(name) }

        /// Those that mean the same on a `Label` as on its image.
        static let styling: Set<String> = [
            "font", "fontWeight", "bold", "foregroundColor", "foregroundStyle", "tint", "accentColor", "imageScale",
            "symbolRenderingMode", "symbolVariant", "padding", "opacity", "contentShape", "accessibilityIdentifier",
            "help",
        ]
        private static let behaviour: Set<String> = [
            "buttonStyle", "menuStyle", "toggleStyle", "pickerStyle", "labelStyle", "labelsHidden", "menuIndicator",
            "controlSize", "buttonBorderShape", "disabled", "keyboardShortcut", "frame", "fixedSize", "offset",
            "clipShape", "cornerRadius", "shadow", "scaleEffect", "rotationEffect", "animation", "transition",
            "hoverEffect", "focusable", "focused", "zIndex", "layoutPriority", "allowsHitTesting", "glassEffect",
            "accessibilityHint", "accessibilityValue", "accessibilityAddTraits", "accessibilityElement",
        ]
        private static let boundaries: Set<String> = [
            "overlay", "background", "sheet", "popover", "fullScreenCover", "alert", "confirmationDialog",
            "contextMenu",
            "toolbar", "swipeActions", "safeAreaInset", "navigationDestination", "fileImporter", "fileExporter", "tag",
            "tabItem", "id", "onAppear", "onDisappear", "onChange", "onReceive", "onHover", "task", "onTapGesture",
            "gesture", "simultaneousGesture", "onLongPressGesture", "listRowBackground", "modifier",
        ]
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
        while let base = Self.base(of: root.as(FunctionCallExprSyntax.self)?.calledExpression ?? root),
            base.lastName != "SwiftUI"
        {
            root = base
        }
        self.init(after: root)
    }

    private static func base(of link: ExprSyntax) -> ExprSyntax? {
        link.as(MemberAccessExprSyntax.self)?.base ?? link.as(PostfixIfConfigExprSyntax.self)?.base
    }

    var rootCall: FunctionCallExprSyntax? { root.as(FunctionCallExprSyntax.self) }

    subscript(name: String) -> FunctionCallExprSyntax? { links.last { $0.name == name }?.call }

    /// What a new modifier should follow. A project's own modifier may need the concrete type that it is called on,
    /// so nothing goes before one until one of SwiftUI's has been passed.
    var anchor: ExprSyntax? {
        var anchor: Link = Link(expression: root)
        var isErased = false
        for link in links {
            if link.isBoundary || isErased && !link.isPlain { break }
            if link.expression.is(PostfixIfConfigExprSyntax.self) {
                let first = link.expression.as(PostfixIfConfigExprSyntax.self)?.config.clauses.map { clause in
                    clause.elements?.as(ExprSyntax.self).map { Link(expression: ModifierChain(endingIn: $0).root) }
                }
                guard first?.allSatisfy({ $0?.isPlain == true || $0?.isBoundary == true }) == true else { return nil }
                break
            }
            isErased = link.isPlain
            anchor = link
        }
        return anchor.call != nil || anchor.expression == root ? anchor.expression : nil
    }
}
