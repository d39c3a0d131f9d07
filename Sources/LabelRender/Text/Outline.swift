import Foundation
import LabelResolver
import LabelTree

extension Drawing {
    /// What assistive technologies meet, an element a line: its role and name, then what it shows, then its state.
    package func outline() -> String { Outline.lines(figures).map { $0 + "\n" }.joined() }
}

private enum Outline {
    /// An element or a container, with all that is under it.
    private struct Entry {
        let lines: [String]
        var priority: Double?
    }

    static func lines(_ figures: [Figure]) -> [String] {
        figures.flatMap { entries($0) }.inReadingOrder(priority: \.priority).flatMap(\.lines)
    }

    /// Stacks are no containers to assistive technologies, so each of their views is an entry.
    private static func entries(_ figure: Figure, notes: [String] = []) -> [Entry] {
        switch figure {
        case .spoken(let base, .detail(.sortPriority(let priority))):
            entries(base, notes: notes).map { Entry(lines: $0.lines, priority: $0.priority ?? priority) }
        case .spoken(let base, .detail(let detail)): entries(base, notes: note(detail) + notes)
        case .label, .stack, .layered, .styled: figure.children.flatMap { entries($0, notes: notes) }
        default: [Entry(lines: lines(figure, notes: notes))]
        }
    }

    private static func lines(_ figure: Figure, notes: [String]) -> [String] {
        switch figure {
        case .text(let runs, let look):
            let text = runs.map(\.string).joined()
            return text.isEmpty ? [] : [line("text \(quoted(text))", notes + (look.isSelectable ? ["selectable"] : []))]
        case .unknown(let reason): return [line("unknown", [TerminalCells.escaped(reason)])]
        case .control(let control): return lines(control, notes: notes)
        case .panel(let panel, let children): return nest(line(panel.rawValue, notes), children)
        case .tabs: return nest(line("tab view", notes), figure.children)
        case .page(let page): return lines(page)
        case .spoken(let base, .group(let name)): return nest(line("group" + suffix(name), notes), [base])
        case .spoken(_, .element(let role, let appearance)):
            guard appearance.likelyName?.string != nil || role == "label" else { return [] }
            return [line(heading(role, appearance), shown(appearance) + notes)]
        default: return []
        }
    }

    private static func lines(_ page: ScreenFigure) -> [String] {
        var (result, bar): ([String], [Figure]) = ([], [])
        func endBar(before next: [String]) {
            result += (bar.isEmpty ? [] : nest("toolbar", bar)) + next
            bar = []
        }
        for part in ScreenPart.allCases {
            bar += page.items.filter { ScreenPart($0.place) == part }.map(\.figure)
            switch part {
            case .title: if let title = page.title { endBar(before: ["title \(quoted(title))"]) }
            case .overflow: if !page.overflow.isEmpty { bar.append(.panel(.menu, page.overflow)) }
            case .content: endBar(before: lines(page.content))
            default: break
            }
        }
        endBar(before: [])
        return result
    }

    private static func lines(_ control: ControlFigure, notes: [String]) -> [String] {
        let facts = control.facts
        guard !facts.isHidden else { return facts.kind == .picker ? lines(control.content) : [] }
        var states: [String] = []
        if facts.kind == .toggle, facts.state != nil { states.append(control.isOn ? "on" : "off") }
        if control.isSelected { states.append("selected") }
        if control.isDisabled { states.append("disabled") }
        if let help = facts.help { states.append("help \(quoted(help.string))") }
        let heading = heading(facts.kind.role.rawValue, control.appearance)
        return nest(line(heading, shown(control.appearance) + states + notes), control.content)
    }

    private static func heading(_ role: String, _ appearance: Appearance) -> String {
        switch appearance.nameSource {
        case .symbol, .asset: role + suffix(appearance.likelyName?.string) + " (\(appearance.nameSource.rawValue) name)"
        case .none: role + " (no name)"
        case .unknown: role + suffix(appearance.likelyName?.string) + " (name uncertain)"
        case .title, .accessibilityLabel, .placeholder, .system: role + suffix(appearance.likelyName?.string)
        }
    }

    private static func shown(_ appearance: Appearance) -> [String] {
        appearance.icons.map { "icon " + TerminalCells.escaped($0.caption) }
            + (appearance.text.map { ["text \(quoted($0.string))"] } ?? [])
    }

    private static func note(_ detail: Figure.Detail) -> [String] {
        switch detail {
        case .hint(let text): ["hint \(quoted(text))"]
        case .value(let text): ["value \(quoted(text))"]
        case .heading: ["heading"]
        case .selected: ["selected"]
        case .identifier, .sortPriority: []
        }
    }

    private static func nest(_ heading: String, _ children: [Figure]) -> [String] {
        [heading] + lines(children).map { "  " + $0 }
    }

    private static func line(_ heading: String, _ notes: [String]) -> String {
        notes.isEmpty ? heading : heading + ": " + notes.joined(separator: ", ")
    }

    private static func suffix(_ name: String?) -> String { name.map { " " + quoted($0) } ?? "" }

    private static func quoted(_ text: String) -> String {
        "\"" + TerminalCells.escaped(text).replacingOccurrences(of: "\"", with: "\\\"") + "\""
    }
}
