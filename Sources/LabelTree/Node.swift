/// A view, as both the analyser and the library hand it to the resolver.
package indirect enum Node {
    case text(Phrase, Origin?)
    case image(ImageContent, Origin?)
    case shape(ShapeKind)
    case label(title: Node, icon: Node, Origin?)
    case control(Control)
    case container(Container, [Node], Origin?)
    case modified(Node, Modifier, Origin?)
    case choice(Condition, Node, Node)
    /// Content that is drawn an unknown number of times.
    case repetition(Node)
    case slot(Slot)
    case deferred(DeferredBody)
    /// A view that may hold anything.
    case opaque(reason: String)

    package static var empty: Node { .container(.group, [], nil) }

    package static func group(_ children: [Node]) -> Node {
        children.count == 1 ? children[0] : .container(.group, children, nil)
    }

    /// Ends the reason of an opaque view whose type comes from outside the project.
    package static let undeclared: String = "is not declared in this project"

    package var isEmpty: Bool {
        if case .container(.group, let children, _) = self { return children.isEmpty }
        return false
    }
}

/// A placeholder in a style's body. It holds no content: the resolver fills it where it is drawn.
package enum Slot: Hashable, Sendable {
    case title, icon, controlLabel
}

package struct ImageContent: Hashable, Codable, Sendable {
    package enum Kind: Hashable, Codable, Sendable {
        case symbol, asset
        /// Pixels from elsewhere: a platform image, a download, or an image of unknown making.
        case picture
    }

    package let kind: Kind
    /// The symbol or asset, if it is known.
    package let name: String?
    /// What was written for the image, where its name is not known.
    package let expression: String
    package let isDecorative: Bool
    /// A name that is known in part, with 0 for the rest, as in `goforward.0`.
    package var namePattern: String?

    package init(_ kind: Kind, name: String?, expression: String = "", isDecorative: Bool = false) {
        self.kind = kind
        self.name = name
        self.expression = expression
        self.isDecorative = isDecorative
    }

    /// The name, or else the expression, written as an interpolation.
    package var displayName: String { name ?? "\\(\(expression))" }
}

package enum ShapeKind: String, Hashable, Sendable {
    case circle, ellipse, capsule, rectangle, roundedRectangle, path, color, divider, spacer
}

package enum Container: Hashable, Sendable {
    case group, horizontalStack, verticalStack, depthStack
    case list, controlGroup, tabView
    case toolbar(ToolbarPlacement)
    case menu, contextMenu, swipeActions, alert, menuBarExtra
    /// A sheet, destination, window or page, which starts afresh.
    case screen
}

package enum ToolbarPlacement: String, Hashable, Sendable {
    case automatic, navigationBar, overflow
}

/// A body that is worked out only when the resolver reaches it.
package final class DeferredBody {
    package let call: Origin?
    /// Equal for bodies that give the same result in the same surroundings. Without it nothing is memoised.
    package let identity: Fingerprint?
    /// Whether the body can test conditions that its caller tests too.
    package let sharesConditions: Bool
    package let expand: (ViewContext) -> Node
    /// The `body` of the view's type, where it is that of a type in the project.
    package var definition: Origin?

    package init(
        call: Origin? = nil, identity: Fingerprint? = nil, sharesConditions: Bool = true,
        expand: @escaping (ViewContext) -> Node
    ) {
        self.call = call
        self.identity = identity
        self.sharesConditions = sharesConditions
        self.expand = expand
    }
}
