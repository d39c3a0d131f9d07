// Modifiers about events, motion and fine layout. They are accepted so that views compile as they are, and they change
// nothing. The library's page in the manual lists each of them.
extension View {
    /// Ignored.
    public func navigationDestination<Value: Hashable>(
        for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
    ) -> some View { self }

    /// Ignored.
    public func textCase(_ textCase: Text.Case?) -> some View { self }

    /// Ignored.
    public func truncationMode(_ mode: Text.TruncationMode) -> some View { self }

    /// Ignored.
    public func id(_ id: some Hashable) -> some View { self }

    /// Ignored.
    public func onAppear(perform action: (() -> Void)? = nil) -> some View { self }

    /// Ignored.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View { self }

    /// Ignored.
    public func task(_ action: @escaping () async -> Void) -> some View { self }

    /// Ignored.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
    ) -> some View { self }

    /// Ignored.
    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
        self
    }

    /// Ignored.
    public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }

    /// Ignored.
    public func contentShape(_ shape: some Shape) -> some View { self }

    /// Ignored.
    public func allowsHitTesting(_ enabled: Bool) -> some View { self }

    /// Ignored.
    public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View { self }

    /// Ignored.
    public func layoutPriority(_ value: Double) -> some View { self }

    /// Ignored.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View { self }

    /// Ignored.
    public func ignoresSafeArea() -> some View { self }

    /// Ignored.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View { self }

    /// Ignored.
    public func scaledToFit() -> some View { self }

    /// Ignored.
    public func scaledToFill() -> some View { self }

    /// Ignored.
    public func controlSize(_ size: ControlSize) -> some View { self }

    /// Ignored.
    public func listStyle(_ style: ListStyle) -> some View { self }

    /// Ignored.
    public func badge(_ count: Int) -> some View { self }

    /// Ignored.
    public func badge(_ key: LocalizedStringKey?) -> some View { self }

    /// Ignored.
    public func accessibilityShowsLargeContentViewer() -> some View { self }

    /// Ignored.
    public func previewLayout(_ value: PreviewLayout) -> some View { self }

    /// Ignored.
    public func previewDevice(_ value: PreviewDevice?) -> some View { self }

    /// Ignored.
    public func previewDisplayName(_ value: String?) -> some View { self }
}

/// Runs the changes at once. Nothing is animated.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try body()
}

extension Text {
    /// An argument of `textCase`, which is ignored.
    public enum Case: Sendable {
        case uppercase, lowercase
    }

    /// An argument of `truncationMode`, which is ignored.
    public enum TruncationMode: Sendable {
        case head, middle, tail
    }
}

/// An argument of `animation`, which is ignored.
public enum Animation: Sendable {
    case `default`, linear, easeIn, easeOut, easeInOut, spring, bouncy, smooth, snappy
}

/// An argument of `aspectRatio`, which is ignored.
public enum ContentMode: Sendable {
    case fit, fill
}

/// An argument of `controlSize`, which is ignored.
public enum ControlSize: Sendable {
    case mini, small, regular, large, extraLarge
}

/// An argument of `listStyle`, which is ignored.
public enum ListStyle: Sendable {
    case automatic, plain, grouped, inset, insetGrouped, sidebar
}
