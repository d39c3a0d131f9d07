import LabelTree

/// What a view holds in any of its branches, leaving aside what it presents elsewhere.
struct Traits: OptionSet {
    let rawValue: UInt8

    static let text = Traits(rawValue: 1 << 0)
    static let image = Traits(rawValue: 1 << 1)
    static let control = Traits(rawValue: 1 << 2)
    /// A switch, picker or slider without a name, which a group may name.
    static let unnamedControl = Traits(rawValue: 1 << 3)
    static let opaque = Traits(rawValue: 1 << 4)
}

extension Resolved {
    var traits: Traits {
        switch self {
        case .text, .label: return .text
        case .image(let image, _, _): return image.isDecorative ? [] : .image
        case .opaque: return .opaque
        case .control(let control):
            let needsName = control.facts.kind.drawsItself && !control.appearances.allSatisfy(\.isNamed)
            return needsName ? [.control, .unnamedControl] : .control
        case .annotated(let base, .presents): return base.traits
        case .annotated(_, .speech(.hidden)): return []
        // A picture behind a view is its backdrop, not the thing that is tapped.
        case .annotated(let base, .background(let other)): return base.traits.union(other.traits.subtracting(.image))
        case .body(let body, _):
            if let traits = body.summary.withLock({ $0.traits }) { return traits }
            let traits = body.content.traits
            body.summary.withLock { $0.traits = traits }
            return traits
        default: return children.reduce([]) { $0.union($1.traits) }
        }
    }
}
