import Foundation
import LabelResolver
import LabelTree

/// What assistive technologies meet, an element a line: its role and name, then what it shows, then its state.
package struct Outline {
    package static func text(of root: AccessibilityNode, on platform: Platform, in wording: Wording) -> String {
        Outline().rows(root.outline(on: platform, in: wording)).map { $0 + "\n" }.joined()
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
        case .alternatives: return rows(line.lines.firstBranch?.lines ?? [])
        default: return rows(line.lines)
        }
    }

    private func row(_ element: AccessibilityElement, in state: Appearance) -> String {
        let details: ElementDetails = state.details
        let role: String =
            switch element.kind {
            case .control(.link) where !details.traits.contains(.link): "button"
            case .control(.button) where details.traits.contains(.toggle): "toggle"
            case .control, .image: element.kind.name
            case .text, .heading:
                element.view.node.core.label != nil
                    ? "label" : state.text == nil && !state.icons.isEmpty ? "image" : "text"
            }
        let isPlainText: Bool = if case .text = element.view.node.kind { role == "text" } else { false }
        let shown: [String] =
            state.icons.map { "icon " + TerminalCells.escaped($0.caption) }
            + (isPlainText ? [] : state.text.map { ["text" + suffix($0)] } ?? [])
        let notes: [String] =
            shown + notes(on: details, help: element.control?.facts.help)
            + (isPlainText && element.view.look.isSelectable ? ["selectable"] : [])
        let remark: String =
            switch state.nameSource {
            case .symbol, .asset: " (\(state.nameSource.rawValue) name)"
            case .none: " (no name)"
            case .unknown: " (name uncertain)"
            case .title, .accessibilityLabel, .placeholder, .system: ""
            }
        return role + suffix(state.likelyName) + remark + (notes.isEmpty ? "" : ": " + notes.joined(separator: ", "))
    }

    private func notes(on details: ElementDetails, help: Words?) -> [String] {
        func word(_ word: String, if trait: ElementTraits) -> String? { details.traits.contains(trait) ? word : nil }
        let all: [String?] = [
            details.value.map { details.hasSystemState ? $0.string : "value" + suffix($0) },
            word("disabled", if: .notEnabled),
            details.hint.map { ($0.string == help?.string ? "help" : "hint") + suffix($0) },
            word("selected", if: .selected),
            word("heading", if: .header), word("secure", if: .secureTextField),
        ]
        return all.compactMap(\.self) + details.actions.map { "action" + suffix($0) }
    }

    private func indented(_ lines: [Line]) -> [String] { rows(lines).map { "  " + $0 } }

    private func suffix(_ words: Words?) -> String {
        words.map { " \"" + TerminalCells.escaped($0.string).replacingOccurrences(of: "\"", with: "\\\"") + "\"" } ?? ""
    }
}

extension ScreenPart {
    fileprivate var isBar: Bool { [.leading, .principal, .trailing, .overflow, .bottom].contains(self) }
}
