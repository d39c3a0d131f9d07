import LabelAnalysis
import LabelRender
import LabelTree

extension Transcript {
    /// Each screen once for all the platforms on which it reads alike.
    package func text(style: TerminalStyle, by workers: some Workers = OneWorker()) -> String {
        let sections: [String] = workers.map(screens.grouped(by: \.id)) { namesakes in
            namesakes.map { ScreenText($0, tellsConditions: true) }.map { (text: $0, rows: $0.rows) }.grouped(
                by: \.rows
            ).flatMap { alike in
                heading(of: alike[0].text, on: alike.map(\.text.screen.platform), style: style)
                    + alike[0].rows.map { line(for: $0, style: style) } + [""]
            }.joined(separator: "\n")
        }
        let ending: String = "Read \(coverage). Speech is predicted from the source."
        return (sections + results.caveats(style: style) + [ending]).joined(separator: "\n") + "\n"
    }

    package var coverage: String {
        let shown = Set(screens.filter { !$0.isFragment }.map(\.id))
        let fragments: Int = Set(screens.map(\.id)).subtracting(shown).count
        let platforms: [Platform] =
            unselected.isEmpty || screens.isEmpty ? results.platforms : Set(screens.map(\.platform)).sorted()
        return Narration.count(shown.count, "screen")
            + (fragments == 0 ? "" : " and " + Narration.count(fragments, "fragment"))
            + " for " + Narration.platforms(platforms)
    }

    private func heading(of text: ScreenText, on platforms: [Platform], style: TerminalStyle) -> [String] {
        let screen: LocatedScreen = text.screen
        let notes: [String] =
            (platforms == results.platforms ? [] : ["on " + Narration.platforms(platforms)]) + text.remarks
            + (screen.leadsTo.isEmpty ? [] : ["leads to " + screen.leadsTo.joined(separator: ", ")])
        let place: String = "\(screen.location.path):\(screen.location.start.line)"
        return [style(screen.id, .bold) + "  " + style(place, .faint)] + notes.map { style("(\($0))", .faint) }
    }

    private func line(for row: ScreenText.Row, style: TerminalStyle) -> String {
        let number: String = row.number.map(String.init) ?? ""
        let notes: String = [row.aside, row.place].compactMap(\.self).joined(separator: "  ")
        return String(repeating: " ", count: max(0, 4 - number.count)) + style(number, .faint) + "  "
            + String(repeating: "  ", count: row.depth)
            + style(row.text, row.isFaulty ? .yellow : row.isSpoken ? .plain : .cyan)
            + (notes.isEmpty ? "" : "  " + style(notes, .faint))
    }
}
