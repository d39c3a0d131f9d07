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
    /// A view that may hold anything. It is third-party if its type comes from outside the project.
    case opaque(reason: String, isThirdParty: Bool = false)

    package static var empty: Node { .container(.group, [], nil) }

    package static func group(_ children: [Node]) -> Node {
        children.count == 1 ? children[0] : .container(.group, children, nil)
    }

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
    /// What a view of UIKit or AppKit holds, where it is no stack view.
    case subviews(isOrdered: Bool)
    case list, controlGroup, tabView
    case toolbar(ToolbarPlacement)
    case menu, contextMenu, swipeActions, alert, menuBarExtra
    /// A sheet, destination, window or page, which starts afresh.
    case screen
}

package enum ToolbarPlacement: String, Hashable, Sendable {
    case automatic, navigationBar, overflow
}
