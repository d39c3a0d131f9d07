import LabelResolver
import LabelTree

// The headings and notes of a transcript.
extension Narration {
    /// - Parameter tellsCondition: False where only what is heard may stand, as in a snapshot.
    package static func heading(of section: Readout.Section, tellsCondition: Bool) -> [Utterance.Piece] {
        let opened: String
        switch section.cause {
        case .state(let condition):
            let when: String = (tellsCondition ? condition?.words : nil).map { "When " + $0 } ?? "In another state"
            return [.system(when + ", ")] + place(section.anchor)
        case .popUp(.alert): return [.system("In an alert")]
        case .popUp(.menu): opened = "In the menu"
        case .popUp(.contextMenu): opened = "In the context menu"
        case .popUp(.swipeActions): opened = "The swipe actions"
        case .popUp(.options): opened = "The options"
        }
        switch section.anchor {
        case .start: return [.system(opened == "In the menu" ? "In the bar's own menu" : opened)]
        case .after(let stop), .insteadOf(let stop): return [.system(opened + " of "), mention(of: stop)]
        }
    }

    package static func heading(of block: Readout.Block, tellsCondition: Bool) -> [Utterance.Piece] {
        switch block {
        case .repeated: [.system("for each item")]
        case .group(let name): [.system("group "), .app(name)]
        case .only(let condition): [.system(onlyIf([condition], tellsCondition: tellsCondition) ?? "")]
        }
    }

    package static func place(_ anchor: Readout.Anchor) -> [Utterance.Piece] {
        switch anchor {
        case .start: [.system("at the top")]
        case .after(let stop): [.system("after "), mention(of: stop)]
        case .insteadOf(let stop): [.system("in place of "), mention(of: stop)]
        }
    }

    /// Only the innermost condition is told. Nil where there is none.
    package static func onlyIf(_ conditions: [Condition], tellsCondition: Bool) -> String? {
        conditions.last.map { (tellsCondition ? $0.words : nil).map { "only when " + $0 } ?? "not always there" }
    }

    package static func again(_ number: Int) -> String { "the same \(count(number, "element")) as above" }

    package static let unread: String = "a view that could not be read"

    private static func mention(of stop: Stop) -> Utterance.Piece {
        let state: Appearance = stop.states[0]
        if !state.isNameGuessed, let name = state.likelyName { return .app(name.withoutOuterSpace) }
        let noun: String =
            state.details.traits.contains(.button)
            ? "button" : stop.element.kind.name.identifierWords.joined(separator: " ")
        return .system(state.icons.first?.name.map { "the \($0) \(noun)" } ?? "the unnamed \(noun)")
    }
}
