import LabelTemplate
import LabelTree

extension ObjectReader {
    /// A `UILabel`, an `NSTextField` that is a label, or a field that only shows words.
    func isText(_ object: ViewObject) -> Bool {
        switch object.control {
        case .textField? where object.known?.toolkit == .appkit, .textView?:
            writes(.isEditable, of: object).contains { values.flag(of: $0) == false }
        case .textField?: isAlways(false, .isEnabled, of: object) && !writes(.text, of: object).isEmpty
        default: object.known?.use == .text
        }
    }

    /// For an object that is no control: a text, a progress view, or a view or picture that is made an element.
    func plainElement(of object: ViewObject, in toolkit: Toolkit) -> Node? {
        let label: Node? = text(of: .label, in: [object])
        let drawn: Node
        if isText(object) {
            drawn = text(of: object, in: toolkit)
        } else if object.known?.use == .progress {
            let name: Node = label ?? .text(.ownName(of: "ProgressView"), nil)
            return .choice(
                object.test("isShown"),
                .modified(.container(.group, [], object.origin), .accessibility(.label(name)), nil), .empty)
        } else if object.known?.use != .element, !mayBe(.isElement, of: object) || object.known?.use == .controller {
            return nil
        } else if object.control == .tappedImage {
            let picture: ImageContent = pictures(of: [object]).first?.content.image ?? ImageContent(.picture, name: nil)
            let isJudged: Bool = object.doubt == nil && !object.owners.contains(where: \.isGuessed)
            drawn = .modified(.image(picture, isJudged ? object.origin : nil), .toolkit(toolkit), nil)
        } else if object.control == nil, object.known?.isRow == false || label != nil {
            drawn = .modified(.container(.verticalStack, [], object.origin), .accessibility(.element(.ignore)), nil)
        } else {
            return nil
        }
        return detailing(label.map { .modified(drawn, .accessibility(.label($0)), nil) } ?? drawn, as: object)
    }

    private func text(of object: ViewObject, in toolkit: Toolkit) -> Node {
        let name: String = properties[object.number]?.first?.member.name ?? "text"
        // Code that was not followed may give it words.
        var node: Node =
            text(of: .text, in: [object])
            ?? .choice(object.test("hasText"), .text(Phrase(unknown: name), object.origin), .empty)
        guard object.doubt == nil, object.control != .textView else { return .modified(node, .laidOutBySystem, nil) }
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
