import LabelResolver
import LabelTree

/// A colour. As a view, it fills the room that it is given.
public struct Color: View, Primitive, ShapeStyle, Hashable, Sendable {
    /// A colour's sRGB channels in one environment, each from 0 to 1.
    public struct Resolved: Hashable, Sendable {
        public let red: Float
        public let green: Float
        public let blue: Float
        public let opacity: Float
    }

    /// The only colour space here.
    public enum RGBColorSpace: Sendable {
        case sRGB
    }

    private(set) var value: ColorValue

    init(base: ColorValue.Base) { value = ColorValue(base) }

    public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        value = ColorValue(
            .components(red: Float(red), green: Float(green), blue: Float(blue)), opacity: Float(opacity))
    }

    public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(red: white, green: white, blue: white, opacity: opacity)
    }

    /// A colour from an asset catalog. Its value is not known here, so it is drawn in a label colour.
    public init(_ name: String, bundle: Bundle? = nil) { self.init(base: .unknown) }

    public init(_ color: SystemColor) { self.init(base: color.base) }

    public init(uiColor: UIColor) { self.init(uiColor) }

    public init(nsColor: NSColor) { self.init(nsColor) }

    /// The label colour for primary information.
    public static let primary: Color = Color(.label)
    /// The label colour for a subheading or supplemental text.
    public static let secondary: Color = Color(.secondaryLabel)
    public static let accentColor: Color = Color(base: .named(.accentColor))

    /// The colour with its opacity multiplied.
    public func opacity(_ opacity: Double) -> Color {
        var result = self
        result.value.opacity *= Float(opacity)
        return result
    }

    /// The channels for the environment's platform, colour scheme and contrast.
    public func resolve(in environment: EnvironmentValues) -> Resolved { Resolved(environment.palette[value]) }

    public var flatColor: Color { self }

    public var body: some View { Lowered(Node.shape(.color).with(.foreground(value))) }
}

extension Color.Resolved {
    init(_ color: RGBA) {
        self.init(
            red: Float(color.red) / 255, green: Float(color.green) / 255, blue: Float(color.blue) / 255,
            opacity: Float(color.alpha))
    }
}

extension ShapeStyle where Self == Color {
    public static var black: Color { Color(base: .named(.black)) }
    public static var white: Color { Color(base: .named(.white)) }
    public static var gray: Color { Color(base: .named(.gray)) }
    public static var clear: Color { Color(base: .named(.clear)) }
    public static var red: Color { Color(base: .named(.red)) }
    public static var orange: Color { Color(base: .named(.orange)) }
    public static var yellow: Color { Color(base: .named(.yellow)) }
    public static var green: Color { Color(base: .named(.green)) }
    public static var mint: Color { Color(base: .named(.mint)) }
    public static var teal: Color { Color(base: .named(.teal)) }
    public static var cyan: Color { Color(base: .named(.cyan)) }
    public static var blue: Color { Color(base: .named(.blue)) }
    public static var indigo: Color { Color(base: .named(.indigo)) }
    public static var purple: Color { Color(base: .named(.purple)) }
    public static var pink: Color { Color(base: .named(.pink)) }
    public static var brown: Color { Color(base: .named(.brown)) }
}
