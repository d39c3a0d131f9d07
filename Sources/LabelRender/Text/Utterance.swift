import LabelResolver
import LabelTree

/// What VoiceOver says at a stop, in one of its states.
package struct Utterance {
    package enum Piece {
        case app(Words)
        case system(String)
    }

    /// In the order in which they are heard.
    package let pieces: [Piece]
    /// What a reader should know of the name, which is not spoken.
    package let remark: String?

    package init(_ stop: Stop, in state: Appearance, wording: Wording) {
        let (name, details): (Words?, ElementDetails) = (state.likelyName, state.details)
        let (value, hint): (Words?, Words?) = (details.value.map { wording($0) }, details.hint.map { wording($0) })
        let role: String? =
            switch stop.element.kind {
            case .control(let role): role.words
            case .text: nil
            case .heading, .image: stop.element.kind.name
            }
        let traits: [String?] = [
            details.traits.contains(.selected) ? "selected" : nil,
            details.traits.contains(.notEnabled) ? "dimmed" : nil, role,
        ]
        var groups: [[Piece]] = name.map { [[.app($0.withoutOuterSpace)]] } ?? []
        if let value, !value.string.isEmpty { groups.append([.app(value)]) }
        groups += traits.compactMap { $0.map { [.system($0)] } }
        if let hint, !hint.string.isEmpty { groups.append([.system("hint "), .app(hint)]) }
        pieces = Array(groups.joined(separator: [.system(", ")]))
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

    package var text: String {
        let heard: String = pieces.map {
            switch $0 {
            case .app(let words): "“\(words.readable)”"
            case .system(let text): text
            }
        }.joined()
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
