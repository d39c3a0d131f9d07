import Foundation
import LabelTree

/// An sRGB colour, with channels from 0 to 255.
package struct RGBA: Hashable, Sendable {
    package let red: Int
    package let green: Int
    package let blue: Int
    package var alpha: Double

    init(_ hex: Int, alpha: Double = 1) {
        (red, green, blue) = (hex >> 16, hex >> 8 & 0xFF, hex & 0xFF)
        self.alpha = alpha
    }

    /// WCAG's ratio, from 1 to 21, of this colour over an opaque one.
    package func contrast(on back: RGBA) -> Double {
        func luminance(opacity: Double) -> Double {
            let linear: [Double] = zip([red, green, blue], [back.red, back.green, back.blue]).map { own, other in
                let level: Double = (Double(own) * opacity + Double(other) * (1 - opacity)) / 255
                return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4)
            }
            return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        }
        let (front, behind) = (luminance(opacity: alpha), luminance(opacity: 0))
        return max(front, behind) / min(front, behind)
    }
}

/// The values of the system's colours. Apple publishes few of them, so most are third parties' readings.
package struct Palette: Hashable, Sendable {
    package let platform: Platform
    package let isDark: Bool
    package let hasIncreasedContrast: Bool

    package init(platform: Platform, isDark: Bool, hasIncreasedContrast: Bool = false) {
        self.platform = platform
        self.isDark = isDark
        self.hasIncreasedContrast = hasIncreasedContrast
    }

    /// A colour that is not known counts as the primary label colour.
    package subscript(color: ColorValue) -> RGBA {
        var result: RGBA
        switch color.base {
        case .label(let tier): result = label(tier)
        case .named(let name): result = named(name)
        case .components(let red, let green, let blue):
            result = RGBA([red, green, blue].reduce(0) { $0 << 8 | Int((Self.unit($1) * 255).rounded()) })
        case .asset, .unknown: result = label(.primary)
        }
        result.alpha *= Self.unit(color.opacity)
        return result
    }

    private static func unit(_ value: Float) -> Double { value.isNaN ? 0 : Double(min(max(value, 0), 1)) }

    private func label(_ tier: LabelTier) -> RGBA {
        let alphas: [Double] =
            switch (platform == .mac, hasIncreasedContrast, isDark) {
            case (true, _, false): [0.85, 0.5, 0.26, 0.1]
            case (true, _, true): [0.85, 0.55, 0.26, 0.1]
            case (false, false, false): [1, 0.6, 0.3, 0.18]
            case (false, false, true): [1, 0.6, 0.3, 0.16]
            case (false, true, false): [1, 0.8, 0.7, 0.55]
            case (false, true, true): [1, 0.7, 0.55, 0.4]
            }
        var color = platform == .mac || tier == .primary ? pick(0x000000, 0xFFFFFF) : pick(0x3C3C43, 0xEBEBF5)
        color.alpha = alphas[LabelTier.allCases.firstIndex(of: tier) ?? 0]
        return color
    }

    private func named(_ name: NamedColor) -> RGBA {
        switch name {
        case .black: RGBA(0x000000)
        case .white: RGBA(0xFFFFFF)
        case .gray: RGBA(0x8E8E93)
        case .clear: RGBA(0x000000, alpha: 0)
        case .red: pick(0xFF3B30, 0xFF453A, increased: (0xD70015, 0xFF6961))
        case .orange: pick(0xFF9500, 0xFF9F0A)
        case .yellow: pick(0xFFCC00, 0xFFD60A)
        case .green: pick(0x34C759, 0x30D158)
        case .mint: pick(0x00C7BE, 0x63E6E2)
        case .teal: pick(0x30B0C7, 0x40C8E0)
        case .cyan: pick(0x32ADE6, 0x64D2FF)
        case .blue, .accentColor, .tint: pick(0x007AFF, 0x0A84FF, increased: (0x0040DD, 0x409CFF))
        case .indigo: pick(0x5856D6, 0x5E5CE6)
        case .purple: pick(0xAF52DE, 0xBF5AF2)
        case .pink: pick(0xFF2D55, 0xFF375F)
        case .brown: pick(0xA2845E, 0xAC8E68)
        case .systemBackground: pick(0xFFFFFF, platform == .mac ? 0x1E1E1E : 0x000000)
        case .secondarySystemBackground: platform == .mac ? pick(0xECECEC, 0x323232) : pick(0xF2F2F7, 0x1C1C1E)
        case .systemGroupedBackground: platform == .mac ? pick(0xECECEC, 0x1E1E1E) : pick(0xF2F2F7, 0x000000)
        case .separator: pick(0xC6C6C8, 0x38383A)
        }
    }

    private func pick(_ light: Int, _ dark: Int, increased: (light: Int, dark: Int)? = nil) -> RGBA {
        if hasIncreasedContrast, let increased { return pick(increased.light, increased.dark) }
        return RGBA(isDark ? dark : light)
    }
}
