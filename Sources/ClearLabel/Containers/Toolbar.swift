import LabelTree

/// Items for a toolbar. Here they are views like any other.
public typealias ToolbarContent = View
/// Builds the items of a toolbar.
public typealias ToolbarContentBuilder = ViewBuilder

/// Where a toolbar item goes.
public struct ToolbarItemPlacement: Sendable {
    fileprivate let bar: ToolbarPlacement
    fileprivate let place: BarPlace

    public static let automatic: Self = Self(bar: .automatic, place: .trailing)
    public static let primaryAction: Self = Self(bar: .automatic, place: .trailing)
    public static let confirmationAction: Self = Self(bar: .automatic, place: .trailing)
    public static let destructiveAction: Self = Self(bar: .automatic, place: .trailing)
    public static let cancellationAction: Self = Self(bar: .automatic, place: .leading)
    public static let navigation: Self = Self(bar: .automatic, place: .leading)
    public static let principal: Self = Self(bar: .automatic, place: .principal)
    public static let status: Self = Self(bar: .automatic, place: .bottom)
    public static let bottomBar: Self = Self(bar: .automatic, place: .bottom)
    public static let keyboard: Self = Self(bar: .automatic, place: .bottom)
    public static let secondaryAction: Self = Self(bar: .overflow, place: .trailing)
    public static let topBarLeading: Self = Self(bar: .navigationBar, place: .leading)
    public static let topBarTrailing: Self = Self(bar: .navigationBar, place: .trailing)
    public static let navigationBarLeading: Self = topBarLeading
    public static let navigationBarTrailing: Self = topBarTrailing
}

/// Views with a place in a toolbar.
public struct ToolbarItem<Content: View>: View, Primitive {
    private let content: Content
    private let placement: ToolbarItemPlacement

    public init(id: String? = nil, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.placement = placement
    }

    public var body: some View {
        Lowered(content.node.with(.visual(.barPlace(placement.place))).inside(.toolbar(placement.bar)))
    }
}

/// Several views with one place in a toolbar.
public typealias ToolbarItemGroup = ToolbarItem

extension View {
    /// Puts items in the bars of this view's screen, where a label shows only its icon unless a style says otherwise.
    public func toolbar(id: String? = nil, @ViewBuilder content: () -> some View) -> some View {
        modified(.presents(content().node.inside(.toolbar(.automatic))))
    }
}
