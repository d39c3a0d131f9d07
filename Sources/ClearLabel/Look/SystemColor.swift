import LabelTree

/// UIKit's name for ``SystemColor``.
public typealias UIColor = SystemColor
/// AppKit's name for ``SystemColor``.
public typealias NSColor = SystemColor

/// The system's colours under their UIKit and AppKit names. Each takes its value from the screen's platform.
public struct SystemColor: Hashable, Sendable {
    let base: ColorValue.Base

    public static let label: SystemColor = SystemColor(base: .label(.primary))
    public static let secondaryLabel: SystemColor = SystemColor(base: .label(.secondary))
    public static let tertiaryLabel: SystemColor = SystemColor(base: .label(.tertiary))
    public static let quaternaryLabel: SystemColor = SystemColor(base: .label(.quaternary))

    public static let labelColor: SystemColor = label
    public static let secondaryLabelColor: SystemColor = secondaryLabel
    public static let tertiaryLabelColor: SystemColor = tertiaryLabel
    public static let quaternaryLabelColor: SystemColor = quaternaryLabel

    public static let systemBackground: SystemColor = SystemColor(base: .named(.systemBackground))
    public static let secondarySystemBackground: SystemColor = SystemColor(base: .named(.secondarySystemBackground))
    public static let systemGroupedBackground: SystemColor = SystemColor(base: .named(.systemGroupedBackground))
    public static let separator: SystemColor = SystemColor(base: .named(.separator))
    public static let systemGray: SystemColor = SystemColor(base: .named(.gray))
    public static let systemRed: SystemColor = SystemColor(base: .named(.red))
    public static let systemOrange: SystemColor = SystemColor(base: .named(.orange))
    public static let systemYellow: SystemColor = SystemColor(base: .named(.yellow))
    public static let systemGreen: SystemColor = SystemColor(base: .named(.green))
    public static let systemMint: SystemColor = SystemColor(base: .named(.mint))
    public static let systemTeal: SystemColor = SystemColor(base: .named(.teal))
    public static let systemCyan: SystemColor = SystemColor(base: .named(.cyan))
    public static let systemBlue: SystemColor = SystemColor(base: .named(.blue))
    public static let systemIndigo: SystemColor = SystemColor(base: .named(.indigo))
    public static let systemPurple: SystemColor = SystemColor(base: .named(.purple))
    public static let systemPink: SystemColor = SystemColor(base: .named(.pink))
    public static let systemBrown: SystemColor = SystemColor(base: .named(.brown))
}
