import LabelAnalysis
import LabelRender
import LabelResolver
import LabelTree

/// The text of `inspect`: what a screen reader is predicted to say, view by view, beside what is seen.
struct ElementList {
    /// One state of one element, over all the platforms that share it.
    fileprivate struct Row {
        let element: LocatedElement
        let spoken: String
        let details: [String]
        var platforms: [Platform]
    }

    let results: Results
    let style: TerminalStyle

    var text: String {
        var lines: [String] = []
        var previous: LocatedElement?
        for row in Self.rows(of: results.elements) {
            let (element, start) = (row.element, row.element.location.start)
            if element.location.path != previous?.location.path || element.viewName != previous?.viewName {
                if previous != nil { lines.append("") }
                let view = element.viewName.map { style($0, .bold) + "  " } ?? ""
                lines.append(view + style(element.location.path, .faint))
            }
            previous = element
            let place = "\(start.line):\(start.column)"
            let platforms = row.platforms == results.platforms ? [] : ["on " + Narration.platforms(row.platforms)]
            lines.append(
                "  " + style(place, .faint) + padding(place, to: 8)
                    + style(row.spoken, emphasis(of: element.appearance))
                    + padding(row.spoken, to: 40) + style((row.details + platforms).joined(separator: "; "), .faint))
        }
        if previous != nil { lines.append("") }
        lines += results.caveats(style: style)
        lines.append("Inspected \(results.coverage). Speech is predicted from the source.")
        return lines.joined(separator: "\n") + "\n"
    }

    fileprivate static func rows(of elements: [LocatedElement]) -> [Row] {
        var rows: [Row] = []
        var firstAtLocation = 0
        for element in elements {
            if rows.last?.element.location != element.location { firstAtLocation = rows.count }
            let appearance = element.appearance
            let spoken = Narration.spoken(appearance, role: element.role, on: element.platform)
            let details = [
                "seen: " + Narration.seen(appearance), Narration.inputLabels(appearance).map { "say: " + $0 },
                Narration.conditions(appearance).map { "when " + $0 },
                appearance.undeterminedReason.map { "undetermined: " + $0 },
            ].compactMap { $0 }
            if let same = rows[firstAtLocation...].firstIndex(where: { $0.spoken == spoken && $0.details == details }) {
                if !rows[same].platforms.contains(element.platform) { rows[same].platforms.append(element.platform) }
            } else {
                rows.append(Row(element: element, spoken: spoken, details: details, platforms: [element.platform]))
            }
        }
        return rows
    }

    private func padding(_ text: String, to width: Int) -> String {
        String(repeating: " ", count: max(2, width - TerminalCells.width(of: style(text))))
    }

    private func emphasis(of appearance: Appearance) -> TerminalStyle.Emphasis {
        switch appearance.nameSource {
        case .title, .accessibilityLabel, .placeholder, .system: .plain
        case .symbol, .asset, .none: .yellow
        case .unknown: .cyan
        }
    }
}

extension Narration {
    /// A paragraph for each state of one element.
    package static func states(of elements: [LocatedElement], among all: [Platform]) -> String {
        let paragraphs = ElementList.rows(of: elements).map { row in
            let limits = row.platforms == all ? [] : ["on " + platforms(row.platforms)]
            return (["spoken: " + row.spoken] + row.details + limits).joined(separator: "\n")
        }
        return paragraphs.joined(separator: "\n\n")
    }
}

extension LocatedFinding {
    /// What VoiceOver says for its control, on the first of its platforms.
    package var spoken: String? { appearance.map { Narration.spoken($0, role: role, on: platforms.first ?? .iphone) } }
}
