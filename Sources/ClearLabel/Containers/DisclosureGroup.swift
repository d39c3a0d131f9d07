import LabelTree

/// Content under a label that shows and hides it. Without a binding it is closed, and the rules still read its content.
public struct DisclosureGroup<Label: View, Content: View>: View, Primitive {
    private let lowered: Lowered

    /// A group with a label of any views.
    public init(
        isExpanded: Binding<Bool> = .constant(true), @ViewBuilder content: () -> Content,
        @ViewBuilder label: () -> Label
    ) {
        self.init(isOpen: isExpanded.wrappedValue, content: content, label: label)
    }

    /// A closed group with a label of any views.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(isOpen: nil, content: content, label: label)
    }

    private init(isOpen: Bool?, content: () -> Content, label: () -> Label) {
        var heading = Control(.disclosure, label: label().node, origin: nil)
        heading.state = isOpen.map { .isOn($0) } ?? .expansion(of: Fingerprint("disclosure"))
        lowered = Lowered(.group(headedBy: heading, holding: content().node))
    }

    public var body: some View { lowered }
}

extension DisclosureGroup where Label == Text {
    /// A group with a title.
    public init(
        _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool> = .constant(true), @ViewBuilder content: () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
    }

    /// A group with a title that is not looked up.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, isExpanded: Binding<Bool> = .constant(true), @ViewBuilder content: () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }

    /// A closed group with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    /// A closed group with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}
