import LabelTemplate
import LabelTree

// A look is part of the key under which a body is memoised, so only what a rule asks about is told apart: any font
// that may scale and any colour that may adapt counts as the default. Alternatives never become choices.
extension Evaluator {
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

    func look(_ call: Call, on base: Value) -> Value? {
        let modifier: Modifier
        switch call.name {
        case "font":
            modifier = .font(
                call.positional.flatMap { fixedFont($0) }.flatMap { hasFixedCanvas(call.frame.place) ? nil : $0 })
        case "foregroundColor", "foregroundStyle":
            let color = neutralColor(givenTo: call)
            modifier = .foreground(color?.isSystemBackground == true ? nil : color)
        case "tint":
            guard let color = neutralColor(givenTo: call), color.isSystemBackground else {
                return base
            }
            modifier = .visual(.tint(color))
        case "textSelection": modifier = .textSelection(call.positional?.memberName != "disabled")
        case "disabled":
            guard let isDisabled = call.positional.map(truth(of:)), isDisabled != .no else { return base }
            modifier = .disabled(isDisabled == .yes ? true : nil)
        // With a fixed appearance, as on a surface of its own, the author knows what is behind the text.
        case "listRowBackground", "glassEffect", "containerBackground", "presentationBackground",
            "preferredColorScheme", "colorScheme":
            modifier = .background(.empty)
        case "background" where call["in"] != nil && call.trailing == nil: modifier = .background(.empty)
        case "environment":
            guard case .keyPath(["colorScheme"])? = call.positional?.kind else { return nil }
            modifier = .background(.empty)
        default: return nil
        }
        return applying(modifier, to: base, at: call)
    }

    /// For text that the system lays out itself, where `.textSelection` is not needed or has no effect.
    func leavingSelectionToSystem(_ text: Node) -> Node { .modified(text, .textSelection(true), nil) }

    /// Joined texts are one text, which is checked for the looks of all its parts.
    func concatenationKeepingLook(of first: Node, _ second: Node) -> Node? {
        var looks: [(modifier: Modifier, origin: Origin?)] = []
        func bare(_ node: Node) -> Node {
            guard case .modified(let base, let modifier, let origin) = node else { return node }
            switch modifier {
            case .font(nil), .foreground(nil): looks.append((modifier, origin))
            case .font, .foreground, .redrawnByTimer: looks.insert((modifier, origin), at: 0)
            default: return node
            }
            return bare(base)
        }
        let (left, right) = (bare(first), bare(second))
        guard !looks.isEmpty else { return nil }
        return looks.prefix(EvaluatorLimits.phraseParts).reduce(concatenation(of: left, right)) {
            .modified($0, $1.modifier, $1.origin)
        }
    }

    /// A widget or a complication cannot grow with its text, so its author sizes the text to fit.
    private func hasFixedCanvas(_ place: Place) -> Bool {
        let name = place.owner?.path.first ?? ""
        guard !["Setting", "Config", "Edit"].contains(where: name.contains) else { return false }
        return name.contains("Widget") || name.contains("Complication")
            || place.owner?.members["entry"] != nil
                && index.source.template(of: place.file).imports.contains("WidgetKit")
    }

    /// Nil for a font that scales, or may.
    private func fixedFont(_ value: Value, depth: Int = 0) -> FontValue? {
        guard depth < 12, value.weight <= EvaluatorLimits.alternatives else { return nil }
        if case .choice(_, let first, let second) = value.kind {
            return fixedFont(first, depth: depth + 1) ?? fixedFont(second, depth: depth + 1)
        }
        guard let (call, base) = making(of: value), !Self.systemFonts.contains(call) else { return nil }
        switch call.name {
        case "system" where call["size"] != nil && call["relativeTo"] == nil: return fixedFont(size: call["size"])
        case "systemFont", "boldSystemFont": return fixedFont(size: call["ofSize"])
        case "custom" where call["fixedSize"] != nil || call["size"] != nil: return fixedFont(size: call["fixedSize"])
        case "Font", "init": return call.positional.flatMap { fixedFont($0, depth: depth + 1) }
        case _ where Self.fontVariants.contains(call) && base != nil:
            return base.flatMap { fixedFont($0, depth: depth + 1) }
        default:
            let font = DeclaredType(name: .named(["Font"], arguments: []), place: call.frame.place)
            let declared = settled(coerce(value, to: font))
            return making(of: declared)?.call === call ? nil : fixedFont(declared, depth: depth + 1)
        }
    }

    /// A size that is not a constant may be a scaled metric, or the user's own setting.
    private func fixedFont(size: Value?) -> FontValue? {
        guard let size = size.map(settled) else { return nil }
        if case .number(let points) = size.kind { return FontValue(.fixed(points: points)) }
        guard case .choice(_, let first, let second) = size.kind, size.weight <= EvaluatorLimits.alternatives,
            fixedFont(size: first) != nil, fixedFont(size: second) != nil
        else { return nil }
        return FontValue(.fixed(points: nil))
    }

    /// Read from what was written, since a `Color` that has become a view keeps none of its arguments.
    private func neutralColor(givenTo call: Call) -> ColorValue? {
        guard let value = call.positional, case .call(_, let arguments, _) = call.written else { return nil }
        return (making(of: value)?.call.written ?? value.unknown?.written ?? arguments.first?.value)?.neutralColor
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
