import Foundation
import LabelResolver
import LabelTree

/// What assistive technologies meet, an element a line: its role and name, then what it shows, then its state.
package struct Outline {
    private let wording: Wording

    package static func text(of root: AccessibilityNode, on platform: Platform, in wording: Wording) -> String {
        Outline(wording: wording).rows(root.outline(on: platform, in: wording)).map { $0 + "\n" }.joined()
    }

    private func rows(_ lines: [Line]) -> [String] {
        var rows: [String] = []
        var isInBar: Bool = false
        for line in lines {
            // Parts of a bar that follow one another are one bar.
            let isBar: Bool = if case .group(.part(let part), _) = line.kind { part.isBar } else { false }
            rows += isBar ? (isInBar ? [] : ["toolbar"]) + indented(line.lines) : self.rows(line)
            if case .group(.part, _) = line.kind { isInBar = isBar }
        }
        return rows
    }

    private func rows(_ line: Line) -> [String] {
        func nest(_ heading: String) -> [String] { [heading] + indented(line.lines) }
        switch line.kind {
        case .stop(let stop): return stop.states.prefix(1).map { row(stop.element, in: $0) }
        case .unread(let reason): return ["unknown: " + TerminalCells.escaped(reason)]
        case .group(.part(.title), _): return line.lines.stops.map { "title" + suffix($0.states.first?.likelyName) }
        case .group(.part(.tabs), _), .group(.tabView, _): return nest("tab view")
        case .group(.container, let name): return nest("group" + suffix(name))
        case .group(.list, _): return nest("list")
        case .group(.controlGroup, _): return nest("control group")
        case .group(.sheet, _): return nest("sheet")
        case .group(.opened, _):
            return indented(line.lines.flatMap { if case .popUp = $0.kind { $0.lines } else { [$0] } })
        case .popUp(.menu), .popUp(.contextMenu): return nest("menu")
        case .popUp(.swipeActions): return nest("swipe actions")
        case .popUp(let other): return nest(other.rawValue)
        default: return rows(line.lines)
        }
    }

    private func row(_ element: AccessibilityElement, in state: Appearance) -> String {
        var notes: [String] = state.icons.map { "icon " + TerminalCells.escaped($0.caption) }
        let role: String =
            switch element.kind {
            case .control, .image: element.kind.name
            case .text, .heading:
                element.view.node.core.label != nil
                    ? "label" : state.text == nil && !state.icons.isEmpty ? "image" : "text"
            }
        if case .text = element.view.node.kind, role == "text" {
            notes = element.modifiers.flatMap(note) + (element.view.look.isSelectable ? ["selectable"] : [])
        } else {
            notes +=
                (state.text.map { ["text" + suffix($0)] } ?? []) + states(of: element, in: state)
                + element.modifiers.flatMap(note)
        }
        let remark: String =
            switch state.nameSource {
            case .symbol, .asset: " (\(state.nameSource.rawValue) name)"
            case .none: " (no name)"
            case .unknown: " (name uncertain)"
            case .title, .accessibilityLabel, .placeholder, .system: ""
            }
        return role + suffix(state.likelyName) + remark + (notes.isEmpty ? "" : ": " + notes.joined(separator: ", "))
    }

    private func states(of element: AccessibilityElement, in state: Appearance) -> [String] {
        guard let facts = element.control?.facts else { return [] }
        let position: String? = facts.kind == .toggle ? facts.state.map { $0 == .isOn(true) ? "on" : "off" } : nil
        return [
            position, state.details.traits.contains(.notEnabled) ? "disabled" : nil,
            facts.help.map { "help" + suffix($0) },
        ].compactMap(\.self)
    }

    private func note(_ detail: AssistiveDetail) -> [String] {
        switch detail {
        case .hint(let phrase): ["hint" + suffix(wording(phrase))]
        case .value(let phrase): ["value" + suffix(wording(phrase))]
        case .heading: ["heading"]
        case .selected: ["selected"]
        case .identifier, .sortPriority: []
        }
    }

    private func indented(_ lines: [Line]) -> [String] { rows(lines).map { "  " + $0 } }

    private func suffix(_ words: Words?) -> String {
        words.map { " \"" + TerminalCells.escaped($0.string).replacingOccurrences(of: "\"", with: "\\\"") + "\"" } ?? ""
    }
}

extension ScreenPart {
    fileprivate var isBar: Bool { [.leading, .principal, .trailing, .overflow, .bottom].contains(self) }
}
