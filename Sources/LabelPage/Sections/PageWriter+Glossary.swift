import LabelAnalysis
import LabelRender
import LabelTree

extension PageWriter {
    private static let unfoldedMeanings: Int = 4

    /// Each icon with its meanings. Those with the most come first, since they are the ones to look at.
    var glossary: Markup {
        let locations = Dictionary(items.map { (Spot($0.entry.place), $0.location) }) { first, _ in first }
        let icons = Dictionary(grouping: content.meanings, by: \.key.icon).map { icon, uses in
            // Keys with one wording are one meaning, which the first in the source words in other languages.
            let ordered = uses.map { (name: $0.key.name, spots: $0.value.sorted()) }
                .sorted { ($0.spots[0], $0.name?.string ?? "") < ($1.spots[0], $1.name?.string ?? "") }
            let meanings = ordered.grouped { [$0.name?.string] }.map {
                (name: $0[0].name?.phrase, spots: Set($0.flatMap(\.spots)))
            }
            .sorted { $0.spots.count > $1.spots.count }
            // A name of unknown wording may well mean the same as another.
            let (known, unknown) = (
                meanings.filter { $0.name?.expressions.isEmpty != false },
                meanings.filter { $0.name?.expressions.isEmpty == false }
            )
            return (icon: icon, meanings: known + unknown, rank: known.count)
        }
        let cards = icons.sorted {
            ($1.rank, $0.icon.displayName, $0.icon.kind == .asset ? 1 : 0)
                < ($0.rank, $1.icon.displayName, $1.icon.kind == .asset ? 1 : 0)
        }
        .map { icon, meanings, _ in
            card(for: icon, meanings.map { meaning($0.name, at: $0.spots.sorted().compactMap { locations[$0] }) })
        }
        let lead =
            "\(Narration.count(cards.count, "icon")) in controls and labels, with the names that go with each. People learn an icon once, so one meaning is best."
        return Markup(
            "section",
            children: [
                heading("Icons", id: "icons"), Markup("p", "quiet").saying(lead),
                Markup("div", "icons", children: cards),
            ])
    }

    private func card(for icon: ImageContent, _ meanings: [Markup]) -> Markup {
        let title = Markup(
            "div",
            children: [
                Markup("h3").saying(icon.displayName),
                Markup("p", "quiet").saying(Narration.count(meanings.count, "name")),
            ])
        var parts = [
            Markup("header", children: [content.painter.picture(of: icon), title]),
            Markup("ul", children: Array(meanings.prefix(Self.unfoldedMeanings))),
        ]
        let rest = Array(meanings.dropFirst(Self.unfoldedMeanings))
        if !rest.isEmpty {
            parts.append(
                Markup(
                    "details", children: [Markup("summary").saying("\(rest.count) more"), Markup("ul", children: rest)])
            )
        }
        return Markup("div", "panel", "icon", children: parts)
    }

    private func meaning(_ name: Phrase?, at places: [Location]) -> Markup {
        let words = name.map(content.painter.name).map { name in
            variants.filling(Markup("span"), in: scenes) { _ in [name] }
        }
        var links = Markup("p", children: places.map(\.link))
        if places.count > 2 {
            links = Markup("details", children: [Markup("summary").saying("\(places.count) places"), links])
        }
        return Markup("li", children: [words ?? Markup("span", "unnamed").saying("No name"), links])
    }
}
