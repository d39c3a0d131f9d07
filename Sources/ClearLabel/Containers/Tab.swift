import LabelTree

/// What a tab is for. It changes nothing that is drawn here.
public enum TabRole: Sendable {
    case search
}

/// One page of a ``TabView``, with its label.
public struct Tab<Value: Hashable, Content: View, Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A tab with a value and a label of any views.
    public init(
        value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        lowered = Lowered(content().tabItem(label).tag(value).node)
    }

    /// A tab with a label of any views.
    public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
    where Value == Never {
        lowered = Lowered(content().tabItem(label).node)
    }

    public var body: some View { lowered }
}

extension Tab where Label == ClearLabel.Label<Text, Image> {
    /// A tab with a title and a symbol.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(content: content) { ClearLabel.Label(titleKey, systemImage: systemImage) }
    }

    /// A tab with a title that is not looked up, and a symbol.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(content: content) { ClearLabel.Label(title, systemImage: systemImage) }
    }

    /// A tab with a title and an image.
    public init(
        _ titleKey: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(content: content) { ClearLabel.Label(titleKey, image: image) }
    }

    /// A tab with a title that is not looked up, and an image.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(content: content) { ClearLabel.Label(title, image: image) }
    }

    /// A tab with a title and a symbol.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { ClearLabel.Label(titleKey, systemImage: systemImage) }
    }

    /// A tab with a title that is not looked up, and a symbol.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { ClearLabel.Label(title, systemImage: systemImage) }
    }

    /// A tab with a title and an image.
    public init(
        _ titleKey: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { ClearLabel.Label(titleKey, image: image) }
    }

    /// A tab with a title that is not looked up, and an image.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(value: value, content: content) { ClearLabel.Label(title, image: image) }
    }
}
