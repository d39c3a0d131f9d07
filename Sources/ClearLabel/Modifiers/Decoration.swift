import LabelTree

extension View {
    /// Draws views over this one.
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        let isOnTop: Bool = [.top, .topLeading, .topTrailing].contains(alignment)
        return wrapped { $0.with(.overlay(content().node.with(isOnTop ? .mark(.readFirst) : nil))).arranged(alignment) }
    }

    /// Draws a view over this one.
    public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
        self.overlay(alignment: alignment) { overlay }
    }

    /// Draws views behind this one.
    public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        wrapped { $0.with(.background(content().node)).arranged(alignment) }
    }

    /// Draws a view behind this one.
    @_disfavoredOverload
    public func background(_ background: some View, alignment: Alignment = .center) -> some View {
        self.background(alignment: alignment) { background }
    }

    /// Paints the frame behind this view.
    public func background(_ style: some ShapeStyle) -> some View { background(style, in: .rect) }

    /// Paints a shape behind this view.
    public func background(_ style: some ShapeStyle, in shape: some Shape) -> some View {
        background { shape.fill(style) }
    }

    /// Draws a line along the inside of this view's frame.
    public func border(_ style: some ShapeStyle, width: CGFloat = 1) -> some View {
        drawn(.border(style.flatColor.value, width: Double(width)))
    }

    /// Gives what this view draws a shadow.
    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
        -> some View
    {
        drawn(.shadow(color.value, radius: Double(radius), x: Double(x), y: Double(y)))
    }

    /// Cuts this view to a shape.
    public func clipShape(_ shape: some Shape) -> some View {
        drawn(.clip(shape.contour.kind, radius: shape.contour.radius))
    }

    /// Cuts this view to its frame.
    public func clipped() -> some View { clipShape(.rect) }

    /// Rounds this view's corners.
    public func cornerRadius(_ radius: CGFloat) -> some View { clipShape(.rect(cornerRadius: radius)) }

    /// Fades this view. With no opacity at all, it is hidden.
    public func opacity(_ opacity: Double) -> some View {
        opacity <= 0 ? modified(.invisible) : drawn(.opacity(opacity))
    }

    /// Keeps this view from being drawn or spoken.
    public func hidden() -> some View { modified(.invisible) }

    /// Sets the colour of the controls in this view.
    public func tint(_ tint: Color?) -> some View { wrapped { $0.with(tint.map { .visual(.tint($0.value)) }) } }

    /// Sets the colour of the controls in this view.
    @_disfavoredOverload
    public func tint(_ tint: some ShapeStyle) -> some View { self.tint(Optional(tint.flatColor)) }

    /// The older spelling of `tint`.
    public func accentColor(_ color: Color?) -> some View { tint(color) }

    /// Draws this view, and no view around it, in light or dark colours.
    public func preferredColorScheme(_ scheme: ColorScheme?) -> some View {
        wrapped { scheme == nil ? $0 : $0.with(.background(Color(.systemBackground).node)) }.transformEnvironment(
            \.colorScheme
        ) { $0 = scheme ?? $0 }
    }
}
