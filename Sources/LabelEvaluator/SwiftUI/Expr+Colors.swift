import LabelTemplate
import LabelTree

extension Expr {
    private static let colorTypes: NameSet = ["Color", "UIColor", "NSColor"]

    private static let neutralColors: [String: ColorValue.Base] = [
        "black": .named(.black), "white": .named(.white), "gray": .named(.gray), "darkGray": .named(.gray),
        "lightGray": .named(.gray), "tertiary": .label(.tertiary), "tertiaryLabel": .label(.tertiary),
        "tertiaryLabelColor": .label(.tertiary), "quaternary": .label(.quaternary),
        "quaternaryLabel": .label(.quaternary), "quaternaryLabelColor": .label(.quaternary),
        "systemBackground": .named(.systemBackground), "secondarySystemBackground": .named(.secondarySystemBackground),
        "systemGroupedBackground": .named(.systemGroupedBackground),
    ]

    /// Black, white, grey, a faint label colour or a system background. One that the project names is its own choice.
    var neutralColor: ColorValue? {
        switch self {
        case .member(nil, let name, _, _): return Self.neutralColors[name].map { ColorValue($0) }
        case .member(.name(let type, _)?, let name, _, _) where Self.colorTypes.contains(type):
            return Self.neutralColors[name].map { ColorValue($0) }
        case .call(.member(let base?, "opacity", _, _), _, _): return base.neutralColor
        case .call(.name(let type, _), let arguments, _) where Self.colorTypes.contains(type):
            let levels: [Expr] = arguments.filter { ["white", "red", "green", "blue"].contains($0.label) }.map(\.value)
            guard case .number(let level)? = levels.first else { return arguments.first?.value.neutralColor }
            let grey = Float(level)
            return levels.allSatisfy { $0 == .number(level) }
                ? ColorValue(.components(red: grey, green: grey, blue: grey)) : nil
        default: return nil
        }
    }
}
