import LabelTree

/// A control that opens an address.
public struct Link<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A link with a label of any views.
    public init(destination: URL, @ViewBuilder label: () -> Label) {
        lowered = Lowered(.link, label: label()) { $0.state = .address(destination.absoluteString) }
    }

    public var body: some View { lowered }
}

extension Link where Label == Text {
    /// A link with a title.
    public init(_ titleKey: LocalizedStringKey, destination: URL) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// A link with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }
}

/// A control that leads to another view. That view's elements are the screen's too, though it is not drawn.
public struct NavigationLink<Label: View, Destination: View>: View, Primitive {
    private let lowered: Lowered

    /// A link with a label of any views.
    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        lowered = Lowered(.navigationLink, label: label()) {
            let page = destination.node.changing { $0.isInDestination = true }
            // Links may lead on without end, since SwiftUI builds a destination only when it is opened.
            $0.content = Lowered { $0.isInDestination ? .empty : page }.node.asScreen
        }
    }

    /// A link with a destination and a label of any views.
    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), label: label)
    }

    /// A link that presents a value, with a label of any views.
    public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
        lowered = Lowered(.navigationLink, label: label()) { _ in }
    }

    public var body: some View { lowered }
}

extension NavigationLink where Label == Text {
    /// A link with a title.
    public init(_ titleKey: LocalizedStringKey, destination: Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// A link with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// A link with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// A link with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// A link with a title.
    public init(_ titleKey: LocalizedStringKey, value: (some Hashable)?) where Destination == Never {
        self.init(value: value) { Text(titleKey) }
    }

    /// A link with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: (some Hashable)?) where Destination == Never {
        self.init(value: value) { Text(title) }
    }
}

/// A button that shares an item.
public struct ShareLink<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A share button with a label of any views.
    public init(item: Any, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label) {
        lowered = Lowered(.shareLink, label: label()) { _ in }
    }

    public var body: some View { lowered }
}

extension ShareLink where Label == ClearLabel.Label<Text, Image> {
    private static var symbol: String { SystemTitle.share.symbol ?? "" }

    /// A share button with the system's label.
    public init(item: Any, subject: Text? = nil, message: Text? = nil) {
        lowered = Lowered(.shareLink, label: Lowered(SystemTitle.share.label)) {
            $0.isTitledBySystem = true
        }
    }

    /// A share button with a title and the system's symbol.
    public init(_ titleKey: LocalizedStringKey, item: Any, subject: Text? = nil, message: Text? = nil) {
        self.init(item: item) { Label(titleKey, systemImage: Self.symbol) }
    }
}
