import LabelTree

/// A button that shows a list of actions.
public struct Menu<Label: View, Content: View>: View, Primitive {
    private let lowered: Lowered

    /// A menu with a label of any views.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label,
        primaryAction: (() -> Void)? = nil
    ) {
        lowered = Lowered(.menu, label: label()) { $0.content = content().node.inside(.menu) }
    }

    public var body: some View { lowered }
}

extension Menu where Label == Text {
    /// A menu with a title.
    public init(
        _ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content,
        primaryAction: (() -> Void)? = nil
    ) {
        self.init(content: content, label: { Text(titleKey) })
    }

    /// A menu with a title that is not looked up.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: (() -> Void)? = nil
    ) {
        self.init(content: content, label: { Text(title) })
    }
}

extension Menu where Label == ClearLabel.Label<Text, Image> {
    /// A menu with a title and a symbol.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content,
        primaryAction: (() -> Void)? = nil
    ) {
        self.init(content: content, label: { ClearLabel.Label(titleKey, systemImage: systemImage) })
    }

    /// A menu with a title that is not looked up, and a symbol.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content,
        primaryAction: (() -> Void)? = nil
    ) {
        self.init(content: content, label: { ClearLabel.Label(title, systemImage: systemImage) })
    }

    /// A menu with a title and an image.
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content,
        primaryAction: (() -> Void)? = nil
    ) {
        self.init(content: content, label: { ClearLabel.Label(titleKey, image: image) })
    }

    /// A menu with a title that is not looked up, and an image.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Content,
        primaryAction: (() -> Void)? = nil
    ) {
        self.init(content: content, label: { ClearLabel.Label(title, image: image) })
    }
}
