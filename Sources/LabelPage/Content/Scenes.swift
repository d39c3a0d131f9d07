import LabelTree

/// The platforms and type sizes that a page can switch between.
struct Scenes {
    let platforms: [Platform]
    let sizes: [TypeSize]
    let firstSize: TypeSize

    /// By platform, then by size. The page's script counts them in the same way.
    var all: [ViewContext] {
        platforms.flatMap { platform in sizes.map { ViewContext(platform: platform, typeSize: $0) } }
    }

    /// What the page opens with.
    var first: ViewContext { ViewContext(platform: platforms.first ?? .iphone, typeSize: firstSize) }
}

extension TypeSize {
    var displayName: String {
        switch self {
        case .large: "Default"
        case .xSmall, .small, .medium, .xLarge, .xxLarge, .xxxLarge: rawValue
        default: "AX" + rawValue.suffix(1)
        }
    }
}
