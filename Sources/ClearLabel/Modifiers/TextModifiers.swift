import LabelTree

/// Whether text can be selected and copied.
public struct TextSelectability: Sendable {
    fileprivate let allowsSelection: Bool

    public static let enabled: TextSelectability = TextSelectability(allowsSelection: true)
    public static let disabled: TextSelectability = TextSelectability(allowsSelection: false)
}

/// Where the lines of a text line up.
public enum TextAlignment: CaseIterable, Sendable {
    case leading, center, trailing
}

extension View {
    /// Sets the font of text and the size of symbols.
    public func font(_ font: Font?) -> some View { environment(\.font, font) }

    /// Sets the colour of text, symbols and shapes.
    public func foregroundColor(_ color: Color?) -> some View { modified(.foreground(color?.value)) }

    /// Sets the colour of text, symbols and shapes. Symbols here have one layer, so further styles are not drawn.
    public func foregroundStyle(_ style: some ShapeStyle, _ further: any ShapeStyle...) -> some View {
        foregroundColor(style.flatColor)
    }

    /// Makes text bold.
    public func bold(_ isActive: Bool = true) -> some View {
        modified(.typeface(Typeface(isActive ? .bold : .regular, nil)))
    }

    /// Makes text italic.
    public func italic(_ isActive: Bool = true) -> some View { modified(.typeface(Typeface(isItalic: isActive))) }

    /// Underlines text.
    public func underline(_ isActive: Bool = true) -> some View {
        modified(.typeface(Typeface(isUnderlined: isActive)))
    }

    /// Strikes text through.
    public func strikethrough(_ isActive: Bool = true) -> some View {
        modified(.typeface(Typeface(isStruckThrough: isActive)))
    }

    /// Sets the weight of text.
    public func fontWeight(_ weight: Font.Weight?) -> some View { modified(.typeface(Typeface(weight, nil))) }

    /// Sets the family of the system font.
    public func fontDesign(_ design: Font.Design?) -> some View { modified(.typeface(Typeface(nil, design))) }

    /// Gives all characters one width.
    public func monospaced(_ isActive: Bool = true) -> some View {
        modified(.typeface(Typeface(design: isActive ? .monospaced : .default)))
    }

    /// Gives all digits one width.
    public func monospacedDigit() -> some View { modified(.typeface(Typeface(hasEqualDigits: true))) }

    /// Lets people select text, outside controls and on platforms that have selection.
    public func textSelection(_ selectability: TextSelectability) -> some View {
        modified(.textSelection(selectability.allowsSelection))
    }

    /// Cuts text off after a number of lines, in HTML.
    public func lineLimit(_ number: Int?) -> some View { modified(.visual(.lineLimit(number))) }

    /// Lines up the lines of text.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        modified(.visual(.textAlignment(alignment.counterpart(in: [.start, .center, .end]) ?? .start)))
    }
}

// These return a Text, so that the result can be joined to another. The first to be applied wins.
extension Text {
    public func font(_ font: Font?) -> Text { changing { $0.font = $0.font ?? font } }

    public func foregroundColor(_ color: Color?) -> Text { changing { $0.color = $0.color ?? color } }

    public func foregroundStyle(_ style: some ShapeStyle) -> Text { foregroundColor(style.flatColor) }

    public func bold(_ isActive: Bool = true) -> Text { with(Typeface(isActive ? .bold : .regular, nil)) }

    public func italic(_ isActive: Bool = true) -> Text { with(Typeface(isItalic: isActive)) }

    public func underline(_ isActive: Bool = true) -> Text { with(Typeface(isUnderlined: isActive)) }

    public func strikethrough(_ isActive: Bool = true) -> Text { with(Typeface(isStruckThrough: isActive)) }

    public func fontWeight(_ weight: Font.Weight?) -> Text { with(Typeface(weight, nil)) }

    public func fontDesign(_ design: Font.Design?) -> Text { with(Typeface(nil, design)) }

    public func monospaced(_ isActive: Bool = true) -> Text {
        with(Typeface(design: isActive ? .monospaced : .default))
    }

    public func monospacedDigit() -> Text { with(Typeface(hasEqualDigits: true)) }

    private func with(_ face: Typeface) -> Text { changing { $0.face = $0.face.over(face) } }

    private func changing(_ change: (inout Run) -> Void) -> Text {
        var result = self
        for index in runs.indices { change(&result.runs[index]) }
        return result
    }
}
