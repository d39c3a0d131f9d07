import LabelTemplate
import LabelTree

extension Expr {
    private static let colorTypes: NameSet = ["Color", "UIColor", "NSColor"]

    private static let systemColors: [String: ColorValue.Base] = {
        var all: [String: ColorValue.Base] = [
            "darkGray": .named(.gray), "lightGray": .named(.gray), "label": .label(.primary),
            "labelColor": .label(.primary),
        ]
        for color in NamedColor.allCases { all[color.rawValue] = .named(color) }
        for tier in LabelTier.allCases {
            for suffix in ["", "Label", "LabelColor"] { all[tier.rawValue + suffix] = .label(tier) }
        }
        return all
    }()

    /// One of the system's, an asset, or one from constant components. One that the project names in code is not known.
    var color: ColorValue? {
        switch self {
        case .member(nil, let name, _, _): return Self.color(named: name)
        case .member(.name(let type, _)?, let name, _, _) where Self.colorTypes.contains(type):
            return Self.color(named: name)
        case .call(.member(let base?, "opacity", _, _), let arguments, _):
            var color: ColorValue? = base.color
            // An opacity that is not known still lets something through.
            color?.opacity *= Float(arguments.first?.value.constant ?? 0.99)
            return color
        case .call(.name(let type, _), let arguments, _) where Self.colorTypes.contains(type):
            if case .string(let segments, _)? = arguments.first?.value, segments.count == 1,
                case .literal(let name) = segments[0]
            {
                return [nil, "named"].contains(arguments[0].label) ? ColorValue(.asset(name)) : nil
            }
            let given: [Expr] = arguments.filter { ["white", "red", "green", "blue"].contains($0.label) }.map(\.value)
            let levels: [Float] = given.compactMap(\.constant).map(Float.init)
            guard !given.isEmpty else { return arguments.count == 1 ? arguments[0].value.color : nil }
            guard levels.count == given.count else { return nil }
            let opacity: Double =
                arguments.first { $0.label == "opacity" || $0.label == "alpha" }.map { $0.value.constant ?? 0.99 } ?? 1
            return ColorValue(
                .components(red: levels[0], green: levels[levels.count / 2], blue: levels[levels.count - 1]),
                opacity: Float(opacity))
        default: return nil
        }
    }

    /// Xcode makes such a member for each colour of an asset catalog.
    private static func color(named name: String) -> ColorValue { ColorValue(systemColors[name] ?? .asset(name)) }

    /// A number, or a quotient such as `200 / 255`.
    private var constant: Double? {
        switch self {
        case .number(let number): number
        case .binary("/", .number(let part), .number(let whole), _) where whole != 0: part / whole
        default: nil
        }
    }
}
