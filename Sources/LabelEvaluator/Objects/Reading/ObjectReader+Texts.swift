import LabelTemplate
import LabelTree

extension ObjectReader {
    /// A `UILabel`, or an `NSTextField` that is a label.
    func isText(_ object: ViewObject) -> Bool {
        object.known?.use == .text
            || object.control == .textField && object.known?.toolkit == .appkit
                && writes(.isEditable, of: object).contains { values.flag(of: $0) == false }
    }

    /// Nil where its look is not known to matter to any rule.
    func text(of object: ViewObject, in toolkit: Toolkit) -> Node? {
        guard object.doubt == nil else { return nil }
        let known: [Phrase] = words(.text, of: [object]).map(\.content).grouped { $0 }.map { $0[0] }
        let texts: [Phrase] = known.isEmpty ? [Phrase(unknown: "…")] : known
        var node: Node = .group(texts.prefix(EvaluatorLimits.unrolledElements).map { .text($0, object.origin) })
        for look in [Field.font, .color].compactMap({ fixedLook($0, of: object) }) {
            node = .modified(node, look.content, look.write.origin)
        }
        if mayBe(.isSelectable, of: object) { node = .modified(node, .textSelection(true), nil) }
        return .modified(node, .toolkit(toolkit), nil)
    }

    private func fixedLook(_ field: Field, of object: ViewObject) -> Found<Modifier>? {
        let looks: [Found<Modifier>] = latest(
            writes(field, of: object).compactMap { write in
                values.look(of: write, as: field).map { Found(content: $0, write: write) }
            })
        // With any other font or colour among them, which one shows is not known.
        return looks.allSatisfy { isFixed($0.content) } ? looks.first : nil
    }

    /// Light text is made for a dark surface, and surfaces are not followed here.
    private func isFixed(_ look: Modifier) -> Bool {
        switch look {
        case .font(let font): font != nil
        case .foreground(let color?):
            if case .components(let level, _, _) = color.base {
                level < 0.7
            } else {
                [.named(.black), .named(.gray)].contains(color.base)
            }
        default: false
        }
    }
}
