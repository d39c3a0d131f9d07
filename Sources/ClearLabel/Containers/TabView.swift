import LabelTree

/// Pages, with a bar of tabs that switches between them.
public struct TabView<SelectionValue: Hashable, Content: View>: View, Primitive {
    private let lowered: Lowered

    /// Shows the page whose tag or value is selected.
    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        let selected = selection.map { AnyHashable($0.wrappedValue) }
        lowered = Lowered(content().node.inside(.tabView).changing { $0.selection = selected })
    }

    /// Shows the first page.
    public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
        self.init(selection: nil, content: content)
    }

    public var body: some View { lowered }
}

/// Whether a tab view has a bar or page dots.
public struct TabViewStyle: Sendable {
    fileprivate let isPaged: Bool

    public static let automatic: TabViewStyle = TabViewStyle(isPaged: false)
    public static let page: TabViewStyle = TabViewStyle(isPaged: true)
}

extension View {
    /// Makes this view a page of a ``TabView``, with a label for its tab.
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
        let tab = Lowered(.tab, label: label()) { $0.content = node.asScreen }
        return (self as? Lowered)?.tag.map { Lowered(tab.tag($0).node) } ?? tab
    }

    /// Sets the style of the tab views in this view.
    public func tabViewStyle(_ style: TabViewStyle) -> some View { modified(.pagedTabs(style.isPaged)) }
}
