import LabelAnalysis
import LabelRender
import LabelRules
import LabelTree

// The parts of the summary that a release review asks for.
extension PageWriter {
    private static let screensToTry: Int = 3

    var findingsByCriterion: Markup {
        let groups = Criterion.allCases.map { criterion in
            (criterion.rawValue, Rules.all.filter { $0.criteria.contains(criterion) })
        }
        let others: [any Rule] = Rules.all.filter(\.criteria.isEmpty)
        return panel("Findings by WCAG 2.2 criterion", note: [], tallies(of: groups + [("Other guidance", others)]))
    }

    var nutritionReview: Markup {
        let byScreen: [PageScreen] = screens.worstFirst.filter { !$0.isFragment }
        let fullest: [PageScreen] = Array(byScreen.sorted { $0.stopCount > $1.stopCount }.prefix(Self.screensToTry))
        let groups: [Markup] = NutritionCriterion.all.grouped(by: \.label).flatMap { criteria in
            [
                Markup("h4").saying(criteria[0].label.rawValue),
                Markup("ul", "criteria", children: criteria.map { row(for: $0, among: byScreen, or: fullest) }),
            ]
        }
        let caveat: String =
            "“Nothing found” does not mean that the app supports a feature. Try its common tasks on a device, starting with these screens."
        let header = Markup(
            "header",
            children: [Markup("h3").saying("Accessibility Nutrition Labels"), Markup("p", "quiet").saying(caveat)])
        return Markup("div", "panel", "nutrition", children: [header] + groups)
    }

    /// The screens to try are those with the faults, or else those with most elements.
    private func row(for criterion: NutritionCriterion, among all: [PageScreen], or fullest: [PageScreen]) -> Markup {
        let found: [LocatedFinding] = results.findings.filter { criterion.rules.contains($0.rule) }
        let (identities, files) = (Set(found.map(\.identity)), Set(found.map(\.location.path)))
        let faulty: [PageScreen] = all.filter {
            $0.findings.keys.contains(where: identities.contains) || files.contains($0.location.path)
        }
        let link: Markup = Markup("a").with("href", "#controls").with(
            "data-rule", criterion.rules.joined(separator: " ")
        ).with("data-title", criterion.demand)
        let verdict: Markup =
            found.isEmpty
            ? Markup("b").saying(criterion.rules.isEmpty ? "Needs a device" : "Nothing found")
            : Markup("b", children: [link.saying("Faults found: \(found.count)")])
        let links: [Markup] = (faulty.isEmpty ? fullest : Array(faulty.prefix(Self.screensToTry))).map {
            Markup("a").with("href", $0.link).saying($0.id)
        }
        return Markup(
            "li", children: [Markup("span").saying(criterion.demand), verdict, Markup("span", "ways", children: links)])
    }

    private func tallies(of groups: [(title: String, rules: [any Rule])]) -> [Markup] {
        let found: [[LocatedFinding]] = groups.map { group in
            results.findings.filter { finding in group.rules.contains { $0.id == finding.rule } }
        }
        return zip(groups, found).map { group, findings in
            let link = Markup("a").with("data-rule", group.rules.map(\.id).joined(separator: " ")).with(
                "data-title", group.title)
            return tally(link, name: Markup("span").saying(group.title), findings, outOf: found.map(\.count).max() ?? 0)
        }
    }

    var unchecked: Markup {
        let undetermined: Int = results.undetermined.count
        let facts: [String] =
            results.unchecked.map { "\(Narration.count($0.count, "file")) \($0.reason)." }
            + (undetermined == 0
                ? [] : ["\(Narration.count(undetermined, "control")) of which the name is undetermined."])
            + ["Views of third-party packages, web content, and words that are known only when the app runs."]
            + ["Rules that the configuration turns off, and the milder cases unless the preset is strict."]
            + ["The size of targets, focus, motion, and colours that are not known from the source."]
        let header = Markup("header", children: [Markup("h3").saying("Not checked")])
        let list = Markup("ul", "facts", children: facts.map(Markup("li").saying))
        return Markup("div", "panel", children: [header, list] + problems)
    }

    private var problems: [Markup] {
        guard !results.problems.isEmpty else { return [] }
        let lines: [Markup] = results.problems.map {
            Markup("li").saying(TerminalStyle.plain("\($0.heading.place) \($0.heading.level) \($0.message)"))
        }
        let summary: String =
            Narration.shortfall(results.incompleteFileCount)
            ?? "\(Narration.count(lines.count, "problem")) in reading the project"
        return [
            Markup("details", "problems", children: [Markup("summary").saying(summary), Markup("ul", children: lines)])
        ]
    }
}
