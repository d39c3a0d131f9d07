import LabelTree

/// What text and shapes are painted with.
public protocol ShapeStyle: Sendable {
    /// The one colour in which the style is drawn here.
    var flatColor: Color { get }
}

/// A style whose type is hidden.
public struct AnyShapeStyle: ShapeStyle {
    public let flatColor: Color

    public init(_ style: some ShapeStyle) { flatColor = style.flatColor }
}

/// The four label colours.
public struct HierarchicalShapeStyle: ShapeStyle {
    public let flatColor: Color
}

extension ShapeStyle {
    /// The style with its opacity multiplied.
    public func opacity(_ opacity: Double) -> some ShapeStyle { flatColor.opacity(opacity) }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    /// For primary information.
    public static var primary: Self { Self(flatColor: Color(.label)) }
    /// For a subheading or supplemental text.
    public static var secondary: Self { Self(flatColor: Color(.secondaryLabel)) }
    /// For text that describes something unavailable.
    public static var tertiary: Self { Self(flatColor: Color(.tertiaryLabel)) }
    /// For watermarks.
    public static var quaternary: Self { Self(flatColor: Color(.quaternaryLabel)) }
}

extension ShapeStyle where Self == AnyShapeStyle {
    /// The colour of the nearest `tint`, or else the accent colour.
    public static var tint: Self { Self(Color(base: .named(.tint))) }
    /// The system's background colour.
    public static var background: Self { Self(Color(.systemBackground)) }
    public static var ultraThinMaterial: Self { material(0.5) }
    public static var thinMaterial: Self { material(0.65) }
    public static var regularMaterial: Self { material(0.8) }
    public static var thickMaterial: Self { material(0.9) }

    private static func material(_ opacity: Double) -> Self { Self(Color(.secondarySystemBackground).opacity(opacity)) }
}

extension Color {
    /// Drawn as the colour itself.
    public var gradient: AnyShapeStyle { AnyShapeStyle(self) }
}
