import LabelTree

/// A way to draw labels. The style nearest to a label runs first, and a `Label` in its body goes on to the next.
public protocol LabelStyle {
    associatedtype Body: View
    typealias Configuration = LabelStyleConfiguration

    /// The view that stands for one label. It never runs if a nearer style ends the chain.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of the label that a style is drawing.
public struct LabelStyleConfiguration {
    /// Stands for the title of the nearest label around the place where it is drawn.
    public struct Title: View, Primitive {
        public var body: some View { Lowered(.slot(.title)) }
    }

    /// Stands for the icon of the nearest label around the place where it is drawn.
    public struct Icon: View, Primitive {
        public var body: some View { Lowered(.slot(.icon)) }
    }

    public let title: Title = Title()
    public let icon: Icon = Icon()
}

/// Whether something is shown.
public enum Visibility: CaseIterable, Sendable {
    case automatic, visible, hidden
}

extension View {
    /// Adds a style for the labels in this view.
    public func labelStyle(_ style: some LabelStyle) -> some View {
        if let system = style as? any SystemLabelStyle { return modified(.labelStyle(.builtIn(system.kind))) }
        let body = DeferredBody(of: style) { style.makeBody(configuration: LabelStyleConfiguration()) }
        return modified(.labelStyle(.custom(body)))
    }

    /// Sets the space between the icon and the title of the labels in this view.
    public func labelIconToTitleSpacing(_ value: CGFloat) -> some View { environment(\.labelIconToTitleSpacing, value) }

    /// Gives the icons of the labels in this view one width, so that their titles line up.
    public func labelReservedIconWidth(_ value: CGFloat) -> some View { environment(\.labelReservedIconWidth, value) }

    /// Hides the labels of toggles, pickers, sliders and steppers. They are still spoken.
    public func labelsHidden() -> some View { labelsVisibility(.hidden) }

    /// Shows or hides the labels of toggles, pickers, sliders and steppers.
    public func labelsVisibility(_ visibility: Visibility) -> some View {
        modified(.labelsHidden(visibility == .hidden))
    }
}
