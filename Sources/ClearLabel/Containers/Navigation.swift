import LabelTree

/// A screen with a navigation bar, which is drawn once it has a title or a toolbar.
public struct NavigationStack<Root: View>: View, Primitive {
    private let lowered: Lowered

    public init(@ViewBuilder root: () -> Root) { lowered = Lowered(root().node) }

    /// The root is shown, whatever the path holds.
    public init(path: Binding<some Any>, @ViewBuilder root: () -> Root) { self.init(root: root) }

    public var body: some View { lowered }
}

/// The older name of ``NavigationStack``.
public typealias NavigationView = NavigationStack

/// Where a navigation title stands.
public enum TitleDisplayMode: Sendable {
    case automatic, inline, large
}

extension View {
    /// An inline title is read before the bar's trailing items, and a large one after them. Both are drawn alike.
    public func navigationBarTitleDisplayMode(_ mode: TitleDisplayMode) -> some View {
        wrapped { $0.with(mode == .inline ? .mark(.bar(.inlineTitle)) : nil) }
    }

    /// Sets the title in the navigation bar.
    public func navigationTitle(_ text: Text) -> some View { modified(.systemText(.title, text.node)) }

    /// Sets the title in the navigation bar.
    public func navigationTitle(_ key: LocalizedStringKey) -> some View { navigationTitle(Text(key)) }

    /// Sets the title in the navigation bar.
    @_disfavoredOverload
    public func navigationTitle(_ text: some StringProtocol) -> some View { navigationTitle(Text(text)) }
}
