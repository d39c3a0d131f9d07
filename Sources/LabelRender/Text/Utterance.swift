import Foundation
import LabelResolver
import LabelTree

/// What VoiceOver says at a stop, in one of its states.
package struct Utterance {
    /// The app's words.
    package let name: String?
    package let value: String?
    package let hint: String?
    /// The system's: the state and the role.
    package let traits: [String]
    /// What a reader should know of the name, which is not spoken.
    package let remark: String?

    package init(_ stop: Stop, in state: Appearance, words: Wording) {
        name = state.likelyName.map { words($0.phrase).readable.trimmingCharacters(in: .whitespacesAndNewlines) }
        value = stop.value.map { words($0).readable }.flatMap { $0.isEmpty ? nil : $0 }
        hint = stop.hint.map { words($0).readable }.flatMap { $0.isEmpty ? nil : $0 }
        let role: String? =
            switch stop.kind {
            case .control(let role): role.words
            case .text: nil
            case .heading, .image: stop.kind.name
            }
        traits = [stop.isSelected ? "selected" : nil, stop.isDisabled ? "dimmed" : nil, role].compactMap(\.self)
        remark =
            switch state.nameSource {
            case .symbol: "the symbol's default"
            case .asset: state.isNamed ? nil : "the image's file name"
            case .placeholder: "its placeholder"
            case .none: "no name"
            case .unknown: name == nil ? "name unknown" : nil
            case .title, .accessibilityLabel, .system: nil
            }
    }

    /// What is heard, in order. The app's words are marked, so that they can be set apart.
    package var spoken: [(text: String, isQuoted: Bool)] {
        let pieces: [[(text: String, isQuoted: Bool)]] =
            [name, value].compactMap { $0.map { [($0, true)] } } + traits.map { [($0, false)] }
            + [hint].compactMap { $0.map { [("hint ", false), ($0, true)] } }
        return Array(pieces.joined(separator: [(", ", false)]))
    }

    package var text: String {
        let heard: String = spoken.map { $0.isQuoted ? "“\($0.text)”" : $0.text }.joined()
        return heard + (remark.map { (heard.isEmpty ? "" : " ") + "(\($0))" } ?? "")
    }
}

extension Narration {
    /// What heads the lines under a line that is no stop. Nil where those need no heading.
    /// - Parameter position: That of a branch among its alternatives.
    package static func heading(of line: Line, at position: (index: Int, count: Int)) -> String? {
        switch line.kind {
        case .stop, .alternatives: nil
        case .unread: "a view that could not be read"
        case .group: "group"
        case .branch: position.count == 1 ? "sometimes" : position.index == 0 ? "either" : "or"
        case .repeated: "for each item"
        case .again(let numbers, _): "the same \(count(numbers.count, "stop")) as above"
        case .popUp(.menu): "in the menu"
        case .popUp(.contextMenu): "in the context menu"
        case .popUp(.swipeActions): "swipe actions"
        case .popUp(.actions): "actions"
        case .popUp(.options): "options"
        case .popUp(.alert): "in an alert"
        }
    }
}

extension Line {
    /// What only a reader with the source at hand needs: a condition, or why a view could not be read.
    package var aside: String? {
        switch kind {
        case .branch(let condition?) where condition.isQuotable && condition.description.count <= 100:
            "when \(condition)"
        case .unread(let reason): reason
        case .again(let numbers, _): "\(numbers.lowerBound) to \(numbers.upperBound)"
        default: nil
        }
    }
}
