import LabelAnalysis
import LabelRender
import LabelRules

extension PageWriter {
    private static let builderLimit: Int = 8

    var overview: Markup {
        let lead =
            "For a release review. This counts what was found in the source, and claims no conformance: "
            + "each standard asks for more than labels, and needs a test on a device."
        let header = Markup(
            "header", children: [heading("Summary", id: "overview"), Markup("p", "quiet").saying(lead)])
        let panels: [Markup] = [nutritionReview, shares, findingsByCriterion, findingsByRule, builders, unchecked]
        return Markup("section", "overview", children: [header] + panels + translations)
    }

    private var shares: Markup {
        let all = items.compactMap(\.entry.clarity)
        let counts = Clarity.allCases.reversed().map { clarity in (clarity, all.count { $0 == clarity }) }
        let parts = counts.filter { $1 > 0 }.map { Markup("span", $0.key).styled("flex-grow", String($1)) }
        let figures = counts.map { clarity, count in
            let share = all.isEmpty ? 0 : (count * 200 + all.count) / (all.count * 2)
            // Rounding must not hide that there are some, or that there are others.
            let text = share == 0 && count > 0 ? "<1%" : share == 100 && count < all.count ? ">99%" : "\(share)%"
            return filterLink(
                Markup("a", clarity.key).with("data-clarity", clarity.key),
                [
                    Markup("span", "key").saying(clarity.title), Markup("strong").saying(text),
                    Markup("span", "quiet").saying(Narration.count(count, "control")),
                ])
        }
        return Markup(
            "div", "panel", "shares",
            children: [Markup("ul", children: figures), Markup("div", "meter", children: parts)])
    }

    private var findingsByRule: Markup {
        let groups = Rules.all.map { rule in (rule, results.findings.filter { $0.rule == rule.id }) }.filter {
            !$1.isEmpty
        }
        let most = groups.map(\.1.count).max() ?? 0
        let rows = groups.map { rule, findings in
            let link = Markup("a").with("data-rule", rule.id).with("title", rule.summary)
            return tally(link, name: Markup("code").saying(rule.id), findings, outOf: most)
        }
        let totals = Severity.allCases.reversed().map {
            Markup("span", "level", $0.rawValue).saying(Narration.count(results.count(of: $0), $0.rawValue))
        }
        return panel("Findings by rule", note: totals, rows)
    }

    private var builders: Markup {
        let faulty = items.filter { $0.entry.role != nil && !$0.entry.findings.isEmpty }
        let groups = Dictionary(grouping: faulty, by: \.builder.name).map {
            (name: $0, items: $1, findings: $1.flatMap(\.entry.findings))
        }
        .sorted { ($1.findings.count, $0.name) < ($0.findings.count, $1.name) }.prefix(Self.builderLimit)
        let rows = groups.map { name, items, findings in
            let isShared = items.contains { $0.view != name }
            let label = Markup(
                "span",
                children: [Markup("code").saying(name)] + (isShared ? [Markup("span", "quiet").saying(" shared")] : []))
            let link = Markup("a").with("data-search", name).with("data-level", "any").with(
                "title", items.first?.builder.path)
            return tally(link, name: label, findings, outOf: groups.first?.findings.count ?? 0)
        }
        return panel(
            "Components to repair first", note: [Markup(text: "By findings on the controls that they build")], rows)
    }

    func panel(_ title: String, note: [Markup], _ rows: [Markup]) -> Markup {
        let content =
            rows.isEmpty ? Markup("p", "quiet").saying("Nothing to repair.") : Markup("ul", "tallies", children: rows)
        let header = Markup("header", children: [Markup("h3").saying(title), Markup("p", "quiet", children: note)])
        return Markup("div", "panel", children: [header, content])
    }

    func tally(_ link: Markup, name: Markup, _ findings: [LocatedFinding], outOf most: Int) -> Markup {
        let parts = Severity.allCases.reversed().compactMap { level -> Markup? in
            let count = findings.count { $0.severity == level }
            return count == 0 ? nil : Markup("span", level.rawValue).styled("width", "\(count * 100 / max(most, 1))%")
        }
        return filterLink(
            link, [name, Markup("span", "meter", children: parts), Markup("b").saying(String(findings.count))])
    }

    /// The script sets each filter that the link names in its data.
    private func filterLink(_ link: Markup, _ content: [Markup]) -> Markup {
        var result = link.with("href", "#controls")
        result.children = content
        return Markup("li", children: [result])
    }
}
