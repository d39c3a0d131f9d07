import LabelTree

/// The text size that a person has chosen.
public enum DynamicTypeSize: CaseIterable, Comparable, Hashable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    /// Whether it is one of the five largest sizes.
    public var isAccessibilitySize: Bool { size.isAccessibilitySize }

    var size: TypeSize { counterpart(in: TypeSize.allCases) ?? .large }
}

/// ``DynamicTypeSize`` under its older names.
public enum ContentSizeCategory: CaseIterable, Comparable, Hashable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    init(_ size: DynamicTypeSize) { self = size.counterpart(in: Self.allCases) ?? .large }

    /// Whether it is one of the five largest sizes.
    public var isAccessibilityCategory: Bool { size.isAccessibilitySize }

    var size: DynamicTypeSize { counterpart(in: DynamicTypeSize.allCases) ?? .large }
}

extension CaseIterable where Self: Equatable {
    /// The case in the same position of an enumeration that lists the same things.
    func counterpart<Other>(in others: [Other]) -> Other? { zip(Self.allCases, others).first { $0.0 == self }?.1 }
}

extension View {
    /// Sets the type size inside this view.
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

    /// Keeps the type size inside this view within a range.
    public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
        let allowed = DynamicTypeSize.allCases.filter(range.contains)
        return transformEnvironment(\.dynamicTypeSize) { size in
            size = allowed.last { $0 <= size } ?? allowed.first ?? size
        }
    }
}
