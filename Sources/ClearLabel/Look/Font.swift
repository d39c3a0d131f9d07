import LabelResolver
import LabelTree

/// A text style, a system font of one size, or a custom font.
public struct Font: Hashable, Sendable {
    /// The roles of text, each with a size for every ``DynamicTypeSize``.
    public enum TextStyle: CaseIterable, Hashable, Sendable {
        case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2

        fileprivate var name: TextStyleName { counterpart(in: TextStyleName.allCases) ?? .body }
    }

    /// The thickness of the strokes.
    public enum Weight: Int16, Hashable, Sendable {
        case ultraLight = 100
        case thin = 200
        case light = 300
        case regular = 400
        case medium = 500
        case semibold = 600
        case bold = 700
        case heavy = 800
        case black = 900
    }

    /// The families of the system font.
    public enum Design: String, Hashable, Sendable {
        case `default`, serif, rounded, monospaced
    }

    private(set) var value: FontValue

    public static let largeTitle: Font = .system(.largeTitle)
    public static let title: Font = .system(.title)
    public static let title2: Font = .system(.title2)
    public static let title3: Font = .system(.title3)
    public static let headline: Font = .system(.headline)
    public static let body: Font = .system(.body)
    public static let callout: Font = .system(.callout)
    public static let subheadline: Font = .system(.subheadline)
    public static let footnote: Font = .system(.footnote)
    public static let caption: Font = .system(.caption)
    public static let caption2: Font = .system(.caption2)

    /// The system font in a text style.
    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(value: FontValue(.style(style.name), face: Typeface(weight, design)))
    }

    /// The system font in a size that ignores Dynamic Type.
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(value: FontValue(.fixed(points: Double(size)), face: Typeface(weight, design)))
    }

    /// A named font that grows in proportion to a text style.
    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
        Font(value: FontValue(.scaled(points: Double(size), relativeTo: textStyle.name), family: name))
    }

    /// A named font that ignores Dynamic Type.
    public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
        Font(value: FontValue(.fixed(points: Double(fixedSize)), family: name))
    }

    public func weight(_ weight: Weight) -> Font { with(Typeface(weight, nil)) }

    public func bold() -> Font { weight(.bold) }

    public func italic() -> Font { with(Typeface(isItalic: true)) }

    public func monospaced() -> Font { with(Typeface(design: .monospaced)) }

    public func monospacedDigit() -> Font { with(Typeface(hasEqualDigits: true)) }

    func pointSize(in environment: EnvironmentValues) -> CGFloat {
        CGFloat(TypeScale.points(of: value, in: environment.context))
    }

    private func with(_ face: Typeface) -> Font {
        var result = self
        result.value.face = face.over(value.face)
        return result
    }
}

extension Typeface {
    init(_ weight: Font.Weight?, _ design: Font.Design?) {
        self.init(weight: weight?.rawValue, design: design.flatMap { Design(rawValue: $0.rawValue) })
    }
}
