import LabelAnalysis
import LabelRender
import LabelRules
import LabelTree

// The parts of the summary that a release review asks for.
extension PageWriter {
    var findingsByCriterion: Markup {
        let groups = Criterion.allCases.map { criterion in
            (criterion.rawValue, Rules.all.filter { $0.criteria.contains(criterion) })
        }
        let others: [any Rule] = Rules.all.filter(\.criteria.isEmpty)
        return panel("Findings by WCAG 2.2 criterion", note: [], tallies(of: groups + [("Other guidance", others)]))
    }

    var findingsByFeature: Markup {
        let groups = NutritionLabel.allCases.map { feature in
            (feature.rawValue, Rules.all.filter { $0.features.contains(feature) })
        }
        var result: Markup = panel("Findings by Accessibility Nutrition Label", note: [], tallies(of: groups))
        let caveat: String =
            "A finding counts for each feature that it may hinder. A count of 0 does not mean that the app supports the "
            + "feature: gestures, focus and the layout at large sizes are not checked, and nor are the other features."
        result.children.append(Markup("p", "quiet", "caveat").saying(caveat))
        return result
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
            + ["Views of outside packages, web content, and words that are known only when the app runs."]
            + ["Rules that the configuration turns off, and the milder cases unless the preset is strict."]
            + ["Contrast, the size of targets, focus, motion, and all else that is no label."]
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
