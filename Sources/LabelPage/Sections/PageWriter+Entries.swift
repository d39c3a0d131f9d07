import LabelRender
import LabelResolver
import LabelTree

extension PageWriter {
    /// A section for each view, file by file.
    var views: [Markup] {
        let entryIDs = Set(items.map(\.location.entryID))
        return items.grouped(by: \.entry.place.file).flatMap { ofFile -> [Markup] in
            let code = SourceLines(sources.bytes(of: ofFile[0].entry.place.file))
            return ofFile.grouped(by: \.view).map { ofView in
                let path = ofView[0].location.path
                let header = Markup(
                    "header", children: [Markup("h3").saying(ofView[0].view), Markup("p", "quiet").saying(path)])
                return Markup("section", "view", children: [header] + ofView.map { article($0, code, entryIDs) }).with(
                    "data-path", path)
            }
        }
    }

    private func article(_ item: Item, _ code: SourceLines, _ entryIDs: Set<String>) -> Markup {
        let entry = item.entry
        var tags = [
            Markup(
                "h4", children: [Markup(text: (entry.role?.rawValue.capitalized ?? "Code") + " "), item.location.link])
        ]
        if item.builder.name != item.view {
            tags.append(Markup("span", "quiet").saying("built by \(item.builder.name)"))
        }
        if let clarity = entry.clarity { tags.append(Markup("span", "key", clarity.key).saying(clarity.title)) }
        let source = Markup(
            "div", "source", children: [Markup("header", children: tags), code.listing(of: item.location)])
        let states =
            entry.states.isEmpty
            ? [] : [variants.filling(Markup("div", "states"), in: scenes) { self.states(of: entry, in: $0) }]
        let findings = entry.findings.indices.sorted { entry.findings[$0].severity > entry.findings[$1].severity }
            .map { finding($0, of: entry, code, entryIDs) }
        return Markup("article", children: states + [source] + findings)
            .with("id", item.location.entryID).with("data-clarity", entry.clarity?.key)
    }

    private func states(of entry: PageEntry, in scene: ViewContext) -> [Variants.Fragment] {
        let (drawn, remark) = scenes.nearest(to: scene) { entry.states[$0] != nil }
        return (remark.map { [content.painter.remark($0)] } ?? []) + (entry.states[drawn] ?? [])
    }

    private func finding(_ index: Int, of entry: PageEntry, _ code: SourceLines, _ entryIDs: Set<String>) -> Markup {
        let finding = entry.findings[index]
        let level = finding.severity.rawValue
        var tags = [Markup("span", "level", level).saying(level.capitalized), Markup("code").saying(finding.rule)]
        if finding.platforms != results.platforms {
            tags.append(Markup("span", "quiet").saying("on " + Narration.platforms(finding.platforms)))
        }
        let related = finding.related.map { remark in
            let place =
                entryIDs.contains(remark.location.entryID)
                ? remark.location.link : Markup("span", "isolated").saying(remark.location.shortName)
            return Markup("p", "related", children: [place] + Markup.quoting(": " + remark.message))
        }
        let words = [
            Markup("header", children: tags),
            Markup("p", "message", children: Markup.quoting(finding.message.asSentence)),
            Markup("p", children: Markup.quoting(finding.advice.asSentence)),
        ]
        return Markup("div", "finding", level, children: words + related + fix(for: index, of: entry, code))
            .with("data-rule", finding.rule).with("data-level", level)
    }

    private func fix(for index: Int, of entry: PageEntry, _ code: SourceLines) -> [Markup] {
        let finding = entry.findings[index]
        guard let fix = fixes[finding].first, let change = code.change(by: fix) else { return [] }
        var sides = [[change.before], [change.after]]
        if let fixed = entry.fixed, fixed.finding == index,
            let fallback = finding.platforms.first(where: { fixed.states[$0] != nil })
        {
            // A fix for one platform may change nothing on another.
            func platform(_ scene: ViewContext) -> Platform {
                finding.platforms.contains(scene.platform) && fixed.states[scene.platform] != nil
                    ? scene.platform : fallback
            }
            let before = variants.filling(Markup("div"), in: scenes) {
                Array((entry.states[ViewContext(platform: platform($0), typeSize: scenes.firstSize)] ?? []).prefix(1))
            }
            let after = variants.filling(Markup("div"), in: scenes) { [fixed.states[platform($0)]].compactMap { $0 } }
            sides = [[before, change.before], [after, change.after]]
        }
        let columns = zip(["Before", "After"], sides).map { Markup("div", children: [Markup("h5").saying($0)] + $1) }
        let option = !fix.isRecommended ? " --interactive" : fix.safety == .unsafe ? " --unsafe" : ""
        let summary = Markup(
            "summary",
            children: [
                Markup("b", children: Markup.quoting((fix.isRecommended ? "" : "A guess: ") + fix.title)),
                Markup("code").saying("clearlabel fix" + option),
            ])
        return [
            Markup("details", "fix", children: [summary, Markup("div", "sides", children: columns)])
                .with("open", finding.severity == .note || !fix.isRecommended ? nil : "")
        ]
    }
}
