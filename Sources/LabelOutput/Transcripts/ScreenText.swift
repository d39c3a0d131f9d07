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
        /// Why a view could not be read.
        var aside: String?
        var place: String?

        /// All that is heard.
        var plain: String { String(repeating: "  ", count: depth) + TerminalStyle.plain(text) }
    }

    let screen: LocatedScreen
    /// False for a snapshot, which changes only when what is heard does.
    let tellsConditions: Bool
    private let readout: Readout

    init(_ screen: LocatedScreen, tellsConditions: Bool) {
        (self.screen, self.tellsConditions, readout) = (screen, tellsConditions, screen.screen.readout)
    }

    var remarks: [String] {
        (screen.isFragment ? ["no screen was seen to show it"] : [])
            + (screen.screen.isOrdered ? [] : ["the order is not known"])
    }

    var rows: [Row] {
        rows(of: readout.first, depth: 0)
            + readout.others.flatMap { section in
                [heading(Narration.heading(of: section, tellsCondition: tellsConditions), depth: 0)]
                    + rows(of: section.entries, depth: 1)
            }
    }

    private func heading(_ pieces: [Utterance.Piece], depth: Int) -> Row {
        Row(
            depth: depth,
            text: pieces.text { $0.readable.count > 50 ? $0.readable.prefix(49) + "…" : $0.readable } + ":")
    }

    private func rows(of entries: [Readout.Entry], depth: Int) -> [Row] {
        entries.flatMap { entry -> [Row] in
            switch entry {
            case .stop(let stop, let conditions, let isAlternative):
                rows(of: stop, onlyIf: conditions, isAlternative: isAlternative, depth: depth)
            case .unread(let reason): [Row(depth: depth, text: "(\(Narration.unread))", aside: reason)]
            case .again(let count): [Row(depth: depth, text: "(\(Narration.again(count)))")]
            case .place(let anchor): [heading([.system("and ")] + Narration.place(anchor), depth: depth - 1)]
            case .block(let block, let inner):
                [heading(Narration.heading(of: block, tellsCondition: tellsConditions), depth: depth)]
                    + rows(of: inner, depth: depth + 1)
            }
        }
    }

    private func rows(of stop: Stop, onlyIf conditions: [Condition], isAlternative: Bool, depth: Int) -> [Row] {
        let location: Location = screen.location(of: stop)
        let file: Substring =
            location.path == screen.location.path ? "" : location.path.split(separator: "/").last ?? ""
        let notes: [String?] = [
            stop.hasMoreStates ? "among other wordings" : nil,
            Narration.onlyIf(conditions, tellsCondition: tellsConditions),
        ]
        let (ending, owner): (String, String?) = (notes.compactMap { $0.map { " — " + $0 } }.joined(), stop.owner)
        return Utterance.all(of: stop, on: screen.platform).enumerated().map { index, state in
            Row(
                number: index == 0 ? readout.numbers[stop.number] : nil, depth: depth,
                text: (index == 0 && !isAlternative ? "" : "  or ") + state.utterance.text { $0.readable(in: owner) }
                    + (index == 0 ? ending : ""),
                isFaulty: state.isUnnamed, isSpoken: true, place: index == 0 ? "\(file):\(location.start.line)" : nil)
        }
    }
}
