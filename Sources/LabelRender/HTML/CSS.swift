import LabelResolver
import LabelTree

/// Writes values as CSS.
enum CSS {
    static func number(_ value: Double) -> String {
        let rounded = value.isNaN ? 0 : (min(max(value, -1e6), 1e6) * 1000).rounded() / 1000
        return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
    }

    static func pixels(_ value: Double) -> String { number(value) + "px" }

    static func string(_ text: String) -> String {
        let scalars = text.unicodeScalars.map { scalar in
            scalar.properties.isAlphabetic || scalar == " " || scalar == "-"
                ? String(scalar) : "\\\(String(scalar.value, radix: 16)) "
        }
        return "\"\(scalars.joined())\""
    }

    static func color(_ color: RGBA) -> String {
        "rgba(\(color.red), \(color.green), \(color.blue), \(number(color.alpha)))"
    }

    /// A colour that adapts is a variable, so that one class switches a drawing between light and dark.
    static func color(_ value: ColorValue) -> String {
        let name: String
        switch value.base {
        case .label(let tier): name = tier.rawValue
        case .named(let named): name = named.rawValue
        case .asset, .unknown: name = LabelTier.primary.rawValue
        case .components: return color(Palette(platform: .iphone, isDark: false)[value])
        }
        if value.opacity >= 1 { return "var(--cl-\(name))" }
        return "color-mix(in srgb, var(--cl-\(name)) \(number(max(0, Double(value.opacity)) * 100))%, transparent)"
    }

    static func radius(of shape: ShapeKind, cornerRadius: Double) -> String {
        switch shape {
        case .circle, .ellipse: "50%"
        case .capsule: "9999px"
        default: pixels(cornerRadius)
        }
    }
}

extension Palette {
    /// The class that gives a drawing these colours.
    package var className: String {
        "cl-\(platform == .mac ? "mac" : "ios")-\(isDark ? "dark" : "light")\(hasIncreasedContrast ? "-contrast" : "")"
    }

    package var styleRule: String {
        let colors =
            LabelTier.allCases.map { ($0.rawValue, ColorValue(.label($0))) }
            + NamedColor.allCases.map { ($0.rawValue, ColorValue(.named($0))) }
        let variables = colors.map { "--cl-\($0):\(CSS.color(self[$1]));" }.joined()
        let raised = isDark ? "secondarySystemBackground" : "systemBackground"
        return ".\(className){color-scheme:\(isDark ? "dark" : "light");\(variables)"
            + "--cl-raised:var(--cl-\(raised))}\n"
    }
}
