import LabelTree

/// Rows in a column.
public struct List<SelectionValue: Hashable, Content: View>: View, Primitive {
    private let content: Content
    private let selection: AnyHashable?

    /// A list in which the row with a tag can be selected.
    public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.selection = selection?.wrappedValue.map { AnyHashable($0) }
    }

    public var body: some View { Lowered(content.node.inside(.list).changing { $0.selection = selection }) }
}

extension List where SelectionValue == Never {
    /// A list of any views.
    public init(@ViewBuilder content: () -> Content) { self.init(selection: nil, content: content) }

    /// A row for each element that identifies itself.
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    )
    where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        self.init(data, id: \.id, rowContent: rowContent)
    }

    /// A row for each element that a key path identifies.
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init { ForEach(data, id: id, content: rowContent) }
    }

    /// A row for each number.
    public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row> {
        self.init(data, id: \.self, rowContent: rowContent)
    }
}

/// Settings in a column, drawn as a list.
public struct Form<Content: View>: View, Primitive {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some View { List { content } }
}

/// A part of a list or a menu.
public struct Section<Parent: View, Content: View, Footer: View>: View, Primitive {
    private let parts: [Node]

    /// A section with any views for its header and footer.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent = { EmptyView() },
        @ViewBuilder footer: () -> Footer = { EmptyView() }
    ) {
        let (header, footer) = (header().node, footer().node)
        parts = [
            header.with(.detail(.starting(.header))).with(.visual(.caption)), content().node,
            footer.with(footer.isEmpty ? nil : .visual(.caption)),
        ]
    }

    /// The older spelling, with the header and footer as values.
    public init(header: Parent, footer: Footer = EmptyView(), @ViewBuilder content: () -> Content) {
        self.init(content: content, header: { header }, footer: { footer })
    }

    // A section is an element of its own, so a name on it does not reach its rows.
    public var body: some View { Lowered(Node.group(parts).with(.accessibility(.region))) }
}

extension Section where Parent == Text, Footer == EmptyView {
    /// A section with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(header: Text(titleKey), content: content)
    }

    /// A section with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(header: Text(title), content: content)
    }
}
