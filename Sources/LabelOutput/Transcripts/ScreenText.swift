import LabelAnalysis
import LabelRender
import LabelResolver
import LabelTree

/// The reading of one screen as lines of text.
struct ScreenText {
    /// One line, and what only a reader with the source at hand needs.
    struct Row: Hashable {
        var number: Int?
        let depth: Int
        let text: String
        var isFaulty: Bool = false
        var isSpoken: Bool = false
        /// The condition, or why a view could not be read.
        var aside: String?
        var place: String?

        /// All that is heard.
        var plain: String { String(repeating: "  ", count: depth) + TerminalStyle.plain(text) }
    }

    let screen: LocatedScreen

    var title: String? { screen.screen.title?.readable }

    var remarks: [String] {
        (screen.isFragment ? ["no screen was seen to show it"] : [])
            + (screen.screen.isOrdered ? [] : ["the order is not known"])
    }

    var rows: [Row] { screen.screen.parts.flatMap { rows(of: $0.lines, depth: 0) } }

    private func rows(of lines: [Line], depth: Int) -> [Row] {
        lines.enumerated().flatMap { index, line -> [Row] in
            if let stop = line.stop { return rows(of: stop, depth: depth) }
            guard var heading = Narration.heading(of: line, at: (index, lines.count)) else {
                return rows(of: line.lines, depth: depth)
            }
            if case .group(_, let name?) = line.kind { heading += " “\(name.readable)”" }
            let text: String = line.lines.isEmpty ? "(\(heading))" : heading + ":"
            return [Row(depth: depth, text: text, aside: line.aside)] + rows(of: line.lines, depth: depth + 1)
        }
    }

    private func rows(of stop: Stop, depth: Int) -> [Row] {
        let location: Location = screen.location(of: stop)
        let file: Substring =
            location.path == screen.location.path ? "" : location.path.split(separator: "/").last ?? ""
        return stop.states.enumerated().map { index, state in
            let text: String = Utterance(stop, in: state, wording: screen.wording).text
            return Row(
                number: index == 0 ? stop.number : nil, depth: depth,
                text: (index == 0 ? "" : "  or ") + text
                    + (stop.hasMoreStates && index == 0 ? " (among others)" : ""),
                isFaulty: state.isUnnamed, isSpoken: true, place: index == 0 ? "\(file):\(location.start.line)" : nil)
        }
    }
}
