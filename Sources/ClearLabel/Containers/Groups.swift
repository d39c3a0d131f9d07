import LabelTree

/// Views that share modifiers, and are laid out by the container around them.
public struct Group<Content: View>: View, Primitive {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { content }
}

/// Content that is drawn in full, since nothing scrolls here.
public struct ScrollView<Content: View>: View, Primitive {
    private let content: Content

    public init(_ axis: Axis = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { content }
}

/// Views for each element of a collection.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, Primitive {
    private let rows: [(id: ID, content: Content)]

    /// Views for elements that a key path identifies.
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        rows = data.map { ($0[keyPath: id], content($0)) }
    }

    /// Views for elements that identify themselves.
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }

    /// Views for a range of numbers.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data, id: \.self, content: content)
    }

    public var body: some View {
        Lowered { environment in
            .group(
                rows.map { id, content in
                    environment.tagsRows && (content as? Lowered)?.tag == nil ? content.tag(id).node : content.node
                })
        }
    }
}

/// The first of several views, since nothing is measured here.
public struct ViewThatFits<Content: View>: View, Primitive {
    private let content: Content

    public init(in axis: Axis? = nil, @ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View {
        var first = content.node
        if case .container(.group, let views, _) = first { first = views.first ?? .empty }
        return Lowered(first)
    }
}
