import LabelTree

/// Views in a row.
public struct HStack<Content: View>: View, Primitive {
    private let stack: Node

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        stack = content().node.inside(.horizontalStack).arranged(
            Alignment(horizontal: .center, vertical: alignment), spacing: spacing)
    }

    public var body: some View { Lowered(stack) }
}

/// Views in a column.
public struct VStack<Content: View>: View, Primitive {
    private let stack: Node

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        stack = content().node.inside(.verticalStack).arranged(
            Alignment(horizontal: alignment, vertical: .center), spacing: spacing)
    }

    public var body: some View { Lowered(stack) }
}

/// Views on top of each other.
public struct ZStack<Content: View>: View, Primitive {
    private let stack: Node

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        stack = content().node.inside(.depthStack).arranged(alignment)
    }

    public var body: some View { Lowered(stack) }
}

/// A row. Every view in it is resolved.
public typealias LazyHStack = HStack
/// A column. Every view in it is resolved.
public typealias LazyVStack = VStack

/// Room that grows to push a stack's views apart.
public struct Spacer: View, Primitive, Sendable {
    /// The least length is ignored.
    public init(minLength: CGFloat? = nil) {}

    public var body: some View { Lowered(.shape(.spacer)) }
}

/// A line between views.
public struct Divider: View, Primitive, Sendable {
    public init() {}

    public var body: some View { Lowered(.shape(.divider)) }
}

extension Node {
    func arranged(_ alignment: Alignment, spacing: CGFloat? = nil) -> Node {
        if alignment == .center, spacing == nil { return self }
        return with(.visual(.arrangement(spacing: spacing.map(Double.init), alignment.anchor)))
    }
}
