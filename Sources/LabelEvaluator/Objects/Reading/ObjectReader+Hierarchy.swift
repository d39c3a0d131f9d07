import LabelTemplate
import LabelTree

// What the views around a control, and those inside it, mean for it.
extension ObjectReader {
    /// Whether an object of a control's class acts as a control.
    func isElement(_ object: ViewObject, as kind: ObjectControl.Kind) -> Bool {
        switch kind {
        case .tappedImage: isTapped(object)
        // The view is the element.
        case .barItem, .toolbarItem, .statusItem: object[part: .customView].isEmpty
        // One that holds controls of its own only gathers them.
        case .customControl:
            mayBe(.isElement, of: object)
                || object.type != nil
                    && descendants(of: object).allSatisfy { [nil, .tappedImage].contains($0.control) || isText($0) }
        // A field that is kept only to measure text is never shown.
        case .textField, .textView:
            !object.wholes.isEmpty || object.surroundings == nil || handedOn.contains(object.number)
                || properties[object.number]?.allSatisfy(\.member.isFilePrivate) != true || isGivenOut(object)
        default: true
        }
    }

    func isTapped(_ object: ViewObject) -> Bool {
        object[part: .recognizers].contains { $0.known?.use == .tap && $0[.tapCount].isEmpty }
    }

    private func isGivenOut(_ object: ViewObject) -> Bool { givenOut.contains(object.number) }

    /// Whether the toolkit never draws it, or what it is in.
    func isNeverShown(_ object: ViewObject) -> Bool {
        let opacities: [Write] = writes(.opacity, of: object)
        return object.doubt == nil
            && (isAlways(true, .isHidden, of: object) || !opacities.isEmpty && opacities.allSatisfy(\.isZero))
    }

    func isHidden(_ object: ViewObject) -> Bool {
        if isNeverShown(object) || isAlways(false, .isElement, of: object)
            || isText(object) && isAlways(true, .hidesElements, of: object)
        {
            return true
        }
        var allowance: Int = EvaluatorLimits.relatives
        return isShutIn([object], allowance: &allowance)
    }

    /// Whether each way up from the last of some views leads to one that keeps them from assistive technologies.
    private func isShutIn(_ path: [ViewObject], allowance: inout Int) -> Bool {
        allowance -= 1
        let above: [ViewObject] = parents(of: path[path.count - 1]).filter { parent in
            !path.contains { $0 === parent } && !(parent.isAssumed && parent.wholes.isEmpty && parent.writes.isEmpty)
        }
        guard allowance > 0, !above.isEmpty else { return false }
        return above.allSatisfy { parent in
            let isLeaf: Bool =
                parent.known?.toolkit != .appkit && (mayBe(.isElement, of: parent) || parent.control == .button)
            return isLeaf || isAlways(true, .hidesElements, of: parent)
                || listsAllElements(parent) && !lists(anyOf: path, parent)
                || isShutIn(path + [parent], allowance: &allowance)
        }
    }

    /// Whether its `accessibilityElements` are always set, and each of them is known.
    func listsAllElements(_ view: ViewObject) -> Bool {
        let lists: [Addition] = view.additions.filter { $0.part == .elements }
        return !lists.isEmpty
            && lists.allSatisfy { list in
                guard case .array(let written, _)? = list.expression, list.surroundings?.isConditional != true else {
                    return false
                }
                return list.cell.objects.count >= written.count && !list.cell.objects.contains(where: \.isAssumed)
            }
    }

    private func lists(anyOf views: [ViewObject], _ parent: ViewObject) -> Bool {
        views.contains { parent.parts[.elements]?.holds($0) == true }
    }

    /// The words that a control takes from what is around it.
    func surroundings(of object: ViewObject, as state: inout ObjectControl) -> Phrase? {
        if let title = found(.titleElement, of: [object]).first {
            return title.write.surroundings == nil ? title.content : Phrase(unknown: "its title element")
        }
        if let item = object.wholes(as: .customView).first(where: { $0.control == .toolbarItem }) {
            return words(.title, of: [item]).first?.content
        }
        let line: [ViewObject] = [object] + ancestors(of: object)
        if line.dropFirst().contains(where: {
            !words(.label, of: $0.wholes(as: .customView).filter { $0.control != nil }).isEmpty
        }) {
            state.doubt = state.doubt ?? "the label of the bar item around it may name it"
        }
        if line.contains(where: {
            $0.parts[.elements] != nil && $0 !== object
                && !$0[part: .elements].contains { listed in line.contains { $0 === listed } }
        }) {
            state.doubt = state.doubt ?? "the accessibilityElements of a view around it may leave it out"
        }
        switch state.kind {
        case .tabItem:
            let controllers: [ViewObject] = object.wholes(as: .tabItem)
            if controllers.contains(where: { $0.type == nil }) {
                state.doubt = state.doubt ?? "the title of its view controller is not known"
            }
            return words(.title, of: controllers + controllers.flatMap { $0[part: .navigationItem] }).first?.content
        case .toggle where state.toolkit == .uikit: return textOfCell(around: object, &state)
        default: return nil
        }
    }

    private func textOfCell(around object: ViewObject, _ state: inout ObjectControl) -> Phrase? {
        let all: [ViewObject] = ancestors(of: object)
        if all.contains(where: { $0.known?.use == .collectionCell }) {
            state.doubt = state.doubt ?? "whether a switch takes the text of a collection's cell is not known"
        }
        let cells: [ViewObject] =
            object.wholes(as: .accessory)
            + all.filter {
                $0.known?.use == .tableCell
                    || ($0.isAssumed ? $0.name : $0.known == nil ? $0.type?.name ?? "" : "").lowercased().hasSuffix(
                        "cell")
            }
        guard let cell = cells.first else {
            if all.isEmpty, properties[object.number] == nil {
                state.doubt = state.doubt ?? "where it is shown was not found, and a table's cell would name it"
            }
            return nil
        }
        let texts: [Found<Phrase>] = words(.text, of: cell[part: .textLabel] + cell[part: .configuration])
        return texts.count == 1 ? texts[0].content : Phrase(unknown: "the text of its cell")
    }

    /// The nearest first.
    func ancestors(of object: ViewObject) -> [ViewObject] { reach(from: object, by: parents) }

    /// Where a view was not seen to be added, the view that makes it for a property stands in.
    private func parents(of object: ViewObject) -> [ViewObject] {
        let seen: [ViewObject] = object.wholes(as: .subviews, .content, .accessory)
        guard object.known?.use != .controller, seen.allSatisfy({ $0.isAssumed && $0.wholes.isEmpty }) else {
            return seen
        }
        return seen + (holders[object.number] ?? []).filter { $0 === object.owner && $0.known?.use != .controller }
    }

    func descendants(of object: ViewObject) -> [ViewObject] {
        reach(from: object) { $0[part: .subviews] + $0[part: .content] }
    }

    private func reach(from start: ViewObject, by next: (ViewObject) -> [ViewObject]) -> [ViewObject] {
        var (found, seen): ([ViewObject], Set<Int>) = ([start], [start.number])
        var position: Int = 0
        while position < min(found.count, EvaluatorLimits.relatives) {
            found += next(found[position]).filter { seen.insert($0.number).inserted }
            position += 1
        }
        return Array(found.dropFirst())
    }
}

extension Write {
    fileprivate var isZero: Bool { if case .code(let term) = content { term.expression == .number(0) } else { false } }
}
