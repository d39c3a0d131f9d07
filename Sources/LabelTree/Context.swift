package enum Platform: String, CaseIterable, Comparable, Codable, Sendable {
    case iphone, ipad, mac, watch, tv, vision

    package var displayName: String {
        switch self {
        case .iphone: "iPhone"
        case .ipad: "iPad"
        case .mac: "Mac"
        case .watch: "Apple Watch"
        case .tv: "Apple TV"
        case .vision: "Apple Vision Pro"
        }
    }

    /// The name that `#if os(…)` and `#available` use.
    package var operatingSystem: String {
        switch self {
        case .iphone, .ipad: "iOS"
        case .mac: "macOS"
        case .watch: "watchOS"
        case .tv: "tvOS"
        case .vision: "visionOS"
        }
    }

    /// The platform that stands for all that run the same build.
    package var family: Platform { self == .ipad ? .iphone : self }

    package static func < (left: Platform, right: Platform) -> Bool {
        allCases.first { $0 == left || $0 == right } != right
    }
}

/// The cases of SwiftUI's `DynamicTypeSize`.
package enum TypeSize: String, CaseIterable, Comparable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    package var isAccessibilitySize: Bool { self >= .accessibility1 }

    package static func < (left: TypeSize, right: TypeSize) -> Bool {
        allCases.first { $0 == left || $0 == right } != right
    }
}

/// Values that a front end hands down to its own bodies, through styles and slots. The resolver only carries them.
package final class FrontEndValues: Hashable {
    package let content: Any

    package init(_ content: Any) { self.content = content }

    package static func == (left: FrontEndValues, right: FrontEndValues) -> Bool { left === right }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// What a view's body may read from its surroundings.
package struct ViewContext: Hashable {
    package var platform: Platform
    package var typeSize: TypeSize
    package var values: FrontEndValues?

    package init(platform: Platform, typeSize: TypeSize = .large) {
        self.platform = platform
        self.typeSize = typeSize
    }
}
