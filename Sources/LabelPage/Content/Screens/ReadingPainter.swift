import LabelAnalysis
import LabelRender
import LabelResolver
import LabelTree

/// Writes a screen's transcript as nested lists. The style sheet numbers the stops, so screens can share the lists.
struct ReadingPainter {
    let screen: LocatedScreen
    let content: PageContent
    let painted: PaintedPieces

    private var variants: Variants { content.painter.variants }

    func fragment() -> Variants.Fragment {
        variants.fragment(Markup("ul", "reading", children: screen.screen.parts.flatMap { items(for: $0.lines) }))
    }

    /// Those that hold on this platform and in this use of the control, the gravest first.
    func findings(at stop: Stop) -> [LocatedFinding] {
        let isUnnamed: Bool = stop.states.contains(where: \.isUnnamed)
        return (entry(for: stop)?.findings ?? []).filter {
            $0.platforms.contains(screen.platform) && (isUnnamed || $0.appearance?.isUnnamed != true)
        }
        .sorted { $0.severity > $1.severity }
    }

    private func entry(for stop: Stop) -> PageEntry? { stop.place.flatMap { content.entries[Spot($0)] } }

    private func items(for lines: [Line]) -> [Markup] {
        lines.enumerated().flatMap { index, line -> [Markup] in
            if let stop = line.stop { return [variants.reference(to: fragment(for: stop))] }
            guard let heading = Narration.heading(of: line, at: (index, lines.count)) else {
                return items(for: line.lines)
            }
            var title: Markup = Markup("p", "turn").saying(heading).with("title", line.aside)
            if case .group(let name?) = line.kind, let phrase = name.likelyName?.phrase {
                title.children += [Markup(text: " "), variants.reference(to: content.painter.name(phrase))]
            }
            let list: [Markup] = line.lines.isEmpty ? [] : [Markup("ul", children: items(for: line.lines))]
            return [variants.reference(to: variants.fragment(Markup("li", children: [title] + list)))]
        }
    }

    private func fragment(for stop: Stop) -> Variants.Fragment {
        let findings: [LocatedFinding] = findings(at: stop)
        let speech = PaintedPieces.Speech(stop, findings: findings)
        if let known = painted.items[speech] { return known }
        let link: String? = entry(for: stop).map { _ in "#" + screen.location(of: stop).entryID }
        let faults: [Markup] = findings.map { finding in
            let level: String = finding.severity.rawValue
            let tag: Markup = Markup("span", "level", level).saying(level.capitalized)
            return Markup("p", "fault", children: [tag] + Markup.quoting(" " + finding.message.asSentence))
        }
        func item(in language: String?) -> Markup {
            let wording = Wording(strings: variants.strings, language: language)
            let states: [Markup] = stop.states.enumerated().map { index, state in
                let words: [Markup] = pieces(of: Utterance(stop, in: state, words: wording))
                let said: Markup =
                    link.map { Markup("a", children: words).with("href", $0) } ?? Markup("span", children: words)
                let lead: [Markup] = index == 0 ? [] : [Markup(trusted: "<small>or </small>")]
                let isPartial: Bool = index == 0 && stop.hasMoreStates
                return Markup(
                    "p",
                    children: lead + [said]
                        + (isPartial ? [Markup(trusted: "<small> (among others)</small>")] : []))
            }
            return Markup("li", "stop", children: states + faults).marked(by: findings)
        }
        let fragment: Variants.Fragment = variants.fragment(
            item(in: nil), wording: speech.phrases.compactMap(\.self), translate: item)
        painted.items[speech] = fragment
        return fragment
    }

    /// What is in `small` is for the reader, and the script does not speak it.
    private func pieces(of utterance: Utterance) -> [Markup] {
        utterance.spoken.map { $0.isQuoted ? Markup("bdi").saying($0.text) : Markup(text: $0.text) }
            + (utterance.remark.map { [Markup("small").saying(" (\($0))")] } ?? [])
    }
}

extension Markup {
    /// With the colour of the gravest.
    func marked(by findings: [LocatedFinding]) -> Markup {
        findings.map(\.severity).max().map { with(class: $0.rawValue) } ?? self
    }
}
