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

    /// The scene that stands in for one in which something does not exist, and a sentence that says so.
    func nearest(to scene: ViewContext, where exists: (ViewContext) -> Bool) -> (scene: ViewContext, remark: String?) {
        if exists(scene) { return (scene, nil) }
        let present: [ViewContext] = all.filter(exists)
        let drawn: ViewContext =
            present.first { $0.platform == scene.platform } ?? present.first { $0.typeSize == scene.typeSize }
            ?? present.first ?? scene
        let remark: String =
            drawn.platform == scene.platform
            ? "Not at this type size. Drawn for \(drawn.typeSize.rawValue)."
            : "Not on \(scene.platform.displayName). Drawn for \(drawn.platform.displayName)."
        return (drawn, drawn == scene ? nil : remark)
    }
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
