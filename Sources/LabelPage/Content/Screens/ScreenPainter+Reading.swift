import LabelAnalysis
import LabelRender
import LabelResolver
import LabelTree

// A screen's transcript as nested lists. The style sheet numbers the stops, so screens can share the lists.
extension ScreenPainter {
    private var variants: Variants { painter.variants }

    func reading(of screen: LocatedScreen) -> Variants.Fragment {
        variants.fragment(
            Markup("ul", "reading", children: screen.screen.parts.flatMap { items(for: $0.lines, on: screen) }))
    }

    private func items(for lines: [Line], on screen: LocatedScreen) -> [Markup] {
        lines.enumerated().flatMap { index, line -> [Markup] in
            if let stop = line.stop {
                return [
                    variants.reference(
                        to: items.remembered(identity(of: stop, on: screen)) {
                            variants.fragment(item(for: stop, on: screen))
                        })
                ]
            }
            guard let heading = Narration.heading(of: line, at: (index, lines.count)) else {
                return items(for: line.lines, on: screen)
            }
            var title: Markup = Markup("p", "turn").saying(heading).with("title", line.aside)
            if case .group(_, let name?) = line.kind {
                title.children += [Markup(text: " "), Markup("bdi", children: [Markup(name)])]
            }
            let list: [Markup] = line.lines.isEmpty ? [] : [Markup("ul", children: items(for: line.lines, on: screen))]
            return [variants.reference(to: variants.fragment(Markup("li", children: [title] + list)))]
        }
    }

    private func item(for stop: Stop, on screen: LocatedScreen) -> Markup {
        let findings: [LocatedFinding] = findings(at: stop, on: screen.platform)
        let link: String? = entry(for: stop).map { _ in "#" + screen.location(of: stop).entryID }
        let faults: [Markup] = findings.map { finding in
            let level: String = finding.severity.rawValue
            let tag: Markup = Markup("span", "level", level).saying(level.capitalized)
            return Markup("p", "fault", children: [tag] + Markup.quoting(" " + finding.message.asSentence))
        }
        let states: [Markup] = stop.states.enumerated().map { index, state in
            let words: [Markup] = markup(of: Utterance(stop, in: state, wording: painter.wording))
            let said: Markup =
                link.map { Markup("a", children: words).with("href", $0) } ?? Markup("span", children: words)
            let lead: [Markup] = index == 0 ? [] : [Markup(trusted: "<small>or </small>")]
            let tail: [Markup] =
                index == 0 && stop.hasMoreStates ? [Markup(trusted: "<small> (among others)</small>")] : []
            return Markup("p", children: lead + [said] + tail)
        }
        return Markup("li", "stop", children: states + faults).marked(by: findings)
    }

    /// What is in `small` is for the reader, and the script does not speak it.
    private func markup(of utterance: Utterance) -> [Markup] {
        let spoken: [Markup] = utterance.pieces.map {
            switch $0 {
            case .app(let words): Markup("bdi", children: [Markup(words)])
            case .system(let text): Markup(text: text)
            }
        }
        return spoken + (utterance.remark.map { [Markup("small").saying(" (\($0))")] } ?? [])
    }
}

extension Markup {
    /// With the colour of the gravest.
    func marked(by findings: [LocatedFinding]) -> Markup {
        findings.map(\.severity).max().map { with(class: $0.rawValue) } ?? self
    }
}
