// SwiftUI brings Foundation with it, and views are written to rely on that.
@_exported import Foundation
import LabelTree

/// A piece of an interface. Declare one as in SwiftUI, and resolve it with a ``Screen``.
public protocol View {
    associatedtype Body: View

    /// The view's content. It runs only when a screen reaches it.
    @ViewBuilder var body: Body { get }
}

/// A view of this library, whose body only builds a node and so need not wait for an environment.
protocol Primitive {}

/// The body of every view of this library.
struct Lowered: View {
    let node: Node
    /// The value of a `tag`, which a later `tabItem` takes over.
    var tag: AnyHashable?

    init(_ node: Node) { self.node = node }

    /// For content that depends on the environment at the place where it is drawn.
    init(reading content: @escaping (EnvironmentValues) -> Node) {
        node = .deferred(DeferredBody { (content(EnvironmentValues($0)), BodyInputs()) })
    }

    var body: Lowered { self }
}

extension View {
    var node: Node {
        if let lowered = self as? Lowered { return lowered.node }
        if self is any Primitive { return body.node }
        return .deferred(DeferredBody(of: self) { body })
    }

    func wrapped(_ wrap: (Node) -> Node) -> Lowered {
        var result = Lowered(wrap(node))
        result.tag = (self as? Lowered)?.tag
        return result
    }

    func modified(_ modifier: Modifier) -> Lowered { wrapped { $0.with(modifier) } }
}

extension Node {
    func with(_ modifier: Modifier?) -> Node { modifier.map { .modified(self, $0, nil) } ?? self }

    func inside(_ container: Container) -> Node { .container(container, [self], nil) }
}

extension Never: View {
    public var body: Never { self }
}

/// A view that shows nothing.
public struct EmptyView: View, Primitive, Sendable {
    public init() {}

    public var body: some View { Lowered(.empty) }
}

/// A view whose type is hidden.
public struct AnyView: View, Primitive {
    private let content: Node

    public init(_ view: some View) { content = view.node }

    public init(erasing view: some View) { self.init(view) }

    public var body: some View { Lowered(content) }
}

/// A reusable change to a view. Apply it with ``View/modifier(_:)``.
public protocol ViewModifier {
    associatedtype Body: View
    typealias Content = ModifierContent<Self>

    /// The changed view.
    @ViewBuilder func body(content: Content) -> Body
}

/// The view that a ``ViewModifier`` is given.
public struct ModifierContent<Modifier: ViewModifier>: View, Primitive {
    fileprivate let content: Node

    public var body: some View { Lowered(content) }
}

/// A view with a ``ViewModifier`` applied.
public struct ModifiedContent<Content: View, Modifier: ViewModifier>: View, Primitive {
    public var content: Content
    public var modifier: Modifier

    public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }

    public var body: some View {
        Lowered(
            .deferred(DeferredBody(of: modifier) { modifier.body(content: ModifierContent(content: content.node)) }))
    }
}

extension View {
    /// Applies a modifier of your own.
    public func modifier<Modifier: ViewModifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
