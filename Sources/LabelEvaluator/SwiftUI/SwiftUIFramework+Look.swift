import LabelTemplate
import LabelTree

// A font or a colour that is not known counts as the default. Alternatives never become choices.
extension SwiftUIFramework {
    private static let systemFonts: NameSet = NameSet(TextStyleName.allCases.map(\.rawValue))

    private static let fontVariants: NameSet = [
        "weight", "bold", "italic", "monospaced", "monospacedDigit", "smallCaps", "lowercaseSmallCaps",
        "uppercaseSmallCaps", "leading", "width",
    ]

    /// A value that is not known has no text to restyle, unless it was given content.
    func changesLook(_ name: String, of value: Value) -> Bool {
        SwiftUINames.lookModifiers.contains(name)
            && (value.unknown.map { $0.call?.arguments.contains(where: \.isTrailing) == true } ?? isView(value))
    }

    func look(_ call: Call) -> Modifier? {
        switch call.name {
        case "font":
            var font: FontValue? = call.positional.flatMap { iconFont($0) ?? fixedFont($0) ?? scalingFont($0) }
            font?.isInWidget = isWidget(call.frame.place)
            return .font(font)
        case "foregroundColor", "foregroundStyle":
            return .foreground(color(givenTo: call).flatMap { $0.isSystemBackground ? nil : $0 })
        case "tint": return color(givenTo: call).map { .visual(.tint($0)) }
        case "textSelection": return .textSelection(call.positional?.member?.name != "disabled")
        case "disabled":
            let isDisabled: Truth? = call.positional.map(interpreter.truth(of:))
            if case .maybe(let condition)? = isDisabled { return .disabledWhen(condition) }
            return isDisabled == .yes ? .disabled : nil
        case "redacted":
            let reason: Value? = call["reason"].map(settled)
            if case .array(let reasons)? = reason?.kind, reasons.isEmpty { return nil }
            return ["privacy", "invalidated"].contains(reason?.member?.name) ? nil : .redacted
        case "preferredColorScheme", "colorScheme": return .fixedAppearance
        default: return nil
        }
    }

    /// Told by the name of the type, or by its timeline entry. A screen on which a widget is set up is none.
    private func isWidget(_ place: Place) -> Bool {
        let name = place.owner?.path.first ?? ""
        guard !["Setting", "Config", "Edit"].contains(where: name.contains) else { return false }
        return name.contains("Widget") || name.contains("Complication")
            || place.owner?.members["entry"] != nil
                && index.source.template(of: place.file).imports.contains("WidgetKit")
    }

    private func iconFont(_ value: Value) -> FontValue? {
        guard let call = making(of: value)?.call, call.name == "custom", let family = call.positional else {
            return nil
        }
        let font = FontValue(.unknown, family: interpreter.string(of: family) ?? family.summary)
        return font.drawsIcons ? font : nil
    }

    /// A text style, or a custom font of a known size.
    private func scalingFont(_ value: Value, depth: Int = 0) -> FontValue? {
        guard depth < 12, let (call, base) = making(of: value) else { return nil }
        if let style = TextStyleName(rawValue: call.name) { return FontValue(.style(style)) }
        if Self.fontVariants.contains(call) { return base.flatMap { scalingFont($0, depth: depth + 1) } }
        guard call.name == "custom", let points = call["size"].flatMap({ settled($0).number }) else { return nil }
        let style: TextStyleName? = call["relativeTo"]?.member.flatMap { TextStyleName(rawValue: $0.name) }
        return FontValue(.scaled(points: points, relativeTo: style ?? .body))
    }

    /// Nil for a font that scales, or may.
    func fixedFont(_ value: Value, depth: Int = 0) -> FontValue? {
        guard depth < 12, value.weight <= EvaluatorLimits.alternatives else { return nil }
        func inner(_ value: Value?) -> FontValue? { value.flatMap { fixedFont($0, depth: depth + 1) } }
        if case .choice(_, let first, let second) = value.kind { return inner(first) ?? inner(second) }
        guard let (call, base) = making(of: value), !Self.systemFonts.contains(call) else { return nil }
        switch call.name {
        case "system" where call["size"] != nil && call["relativeTo"] == nil: return fixedFont(size: call["size"])
        case "systemFont", "boldSystemFont": return fixedFont(size: call["ofSize"])
        case "custom" where call["fixedSize"] != nil || call["size"] != nil: return fixedFont(size: call["fixedSize"])
        case "UIFont" where call["name"] != nil, "init" where call["name"] != nil: return fixedFont(size: call["size"])
        case "Font", "init": return inner(call.positional)
        case _ where Self.fontVariants.contains(call) && base != nil: return inner(base)
        default:
            let declared = settled(interpreter.coerce(value, to: DeclaredType(["Font"], at: call.frame.place)))
            return making(of: declared)?.call === call ? nil : inner(declared)
        }
    }

    /// A size that is not a constant may be a scaled metric, or the user's own choice.
    private func fixedFont(size: Value?) -> FontValue? {
        guard let size = size.map(settled) else { return nil }
        if let points = size.number { return FontValue(.fixed(points: points)) }
        guard case .choice(_, let first, let second) = size.kind, size.weight <= EvaluatorLimits.alternatives,
            fixedFont(size: first) != nil, fixedFont(size: second) != nil
        else { return nil }
        return FontValue(.fixed(points: nil))
    }

    /// Read from what was written, since a `Color` that has become a view keeps none of its arguments.
    func color(givenTo call: Call) -> ColorValue? {
        guard let value = call.positional, case .call(_, let arguments, _) = call.written else { return nil }
        return (making(of: value)?.call.written ?? value.unknown?.written ?? arguments.first?.value)?.color
    }

    /// The name or call that gives a value, and what it is a member of, told without a look-up.
    private func making(of value: Value) -> (call: Call, base: Value?)? {
        if case .member(let member) = value.kind { return member.enumeration?.kind == nil ? (member.call, nil) : nil }
        switch value.unknown?.source {
        case .member(let base, let call)?: return (call, base)
        case .global(let call)?: return (call, nil)
        default: return nil
        }
    }
}
