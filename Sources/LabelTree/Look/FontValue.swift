/// The cases of SwiftUI's `Font.TextStyle`, from the largest down.
package enum TextStyleName: String, CaseIterable, Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2
}

package struct FontValue: Hashable, Sendable {
    package enum Size: Hashable, Sendable {
        case style(TextStyleName)
        /// `.system(size:)` or `.custom(_:fixedSize:)`. Points are nil where they are not known.
        case fixed(points: Double?)
        /// `.custom(_:size:)`, which follows the body style, or `.custom(_:size:relativeTo:)`.
        case scaled(points: Double?, relativeTo: TextStyleName)
        /// It may or may not follow Dynamic Type.
        case unknown
    }

    package let size: Size
    /// The name of a custom font.
    package let family: String?
    package var face: Typeface
    /// Whether it is set in the code of a widget or a complication.
    package var isInWidget: Bool = false

    package init(_ size: Size, family: String? = nil, face: Typeface = Typeface()) {
        self.size = size
        self.family = family
        self.face = face
    }

    /// Whether its family draws pictures in place of letters or whole words.
    package var drawsIcons: Bool {
        guard let name = family?.lowercased(), !["silicon", "lexicon"].contains(where: name.hasPrefix) else {
            return false
        }
        return ["icon", "awesome", "symbols", "glyph", "icomoon"].contains { name.firstRange(of: $0) != nil }
    }

    /// At the default type size, where the source gives them.
    package var points: Double? {
        switch size {
        case .fixed(let points), .scaled(let points, _): points
        case .style, .unknown: nil
        }
    }

    package var isFixed: Bool {
        if case .fixed = size { return true }
        return false
    }
}

/// Changes to a font that leave its size alone. What is nil is left as it is.
package struct Typeface: Hashable, Sendable {
    package enum Design: String, Hashable, Sendable {
        case `default`, serif, rounded, monospaced
    }

    /// From 100 to 900, as in CSS.
    package var weight: Int16?
    package var design: Design?
    package var isItalic: Bool?
    package var isUnderlined: Bool?
    package var isStruckThrough: Bool?
    package var hasEqualDigits: Bool?

    package init(
        weight: Int16? = nil, design: Design? = nil, isItalic: Bool? = nil, isUnderlined: Bool? = nil,
        isStruckThrough: Bool? = nil, hasEqualDigits: Bool? = nil
    ) {
        self.weight = weight
        self.design = design
        self.isItalic = isItalic
        self.isUnderlined = isUnderlined
        self.isStruckThrough = isStruckThrough
        self.hasEqualDigits = hasEqualDigits
    }

    package func over(_ other: Typeface) -> Typeface {
        Typeface(
            weight: weight ?? other.weight, design: design ?? other.design, isItalic: isItalic ?? other.isItalic,
            isUnderlined: isUnderlined ?? other.isUnderlined, isStruckThrough: isStruckThrough ?? other.isStruckThrough,
            hasEqualDigits: hasEqualDigits ?? other.hasEqualDigits)
    }
}
