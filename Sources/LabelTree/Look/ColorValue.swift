/// The four label colours, by the names of SwiftUI's hierarchical styles.
package enum LabelTier: String, CaseIterable, Hashable, Sendable {
    case primary, secondary, tertiary, quaternary
}

/// Colours with a name. The raw values are those of `Color`'s and `UIColor`'s members.
package enum NamedColor: String, CaseIterable, Hashable, Sendable {
    case black, white, gray, clear
    case red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, accentColor, tint
    case systemBackground, secondarySystemBackground, systemGroupedBackground, separator
}

package struct ColorValue: Hashable, Sendable {
    package enum Base: Hashable, Sendable {
        case label(LabelTier)
        case named(NamedColor)
        /// Each from 0 to 1.
        case components(red: Float, green: Float, blue: Float)
        case asset(String)
        /// A gradient, a material or a value that cannot be read.
        case unknown
    }

    package let base: Base
    package var opacity: Float

    package init(_ base: Base, opacity: Float = 1) {
        self.base = base
        self.opacity = opacity
    }

    /// Black, white or grey: colours that do a label colour's job without adapting as it does.
    package var isFixedNeutral: Bool {
        switch base {
        case .named(let name): name == .black || name == .white || name == .gray
        case .components(let red, let green, let blue): red == green && green == blue
        case .label, .asset, .unknown: false
        }
    }

    package var isSystemBackground: Bool {
        [.named(.systemBackground), .named(.secondarySystemBackground), .named(.systemGroupedBackground)].contains(base)
    }

    /// The label colours that are meant for unavailable items and watermarks.
    package var isFaintTier: Bool { base == .label(.tertiary) || base == .label(.quaternary) }
}
