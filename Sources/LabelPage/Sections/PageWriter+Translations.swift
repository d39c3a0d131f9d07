import LabelAnalysis
import LabelRender
import LabelResolver
import LabelStrings
import LabelTree

extension PageWriter {
    /// For each language, the spoken names that it does not translate. Empty for an app of one language.
    var translations: [Markup] {
        let gaps = TranslationGaps(variants.strings)
        guard !gaps.languages.isEmpty else { return [] }
        let lacking: [String?: [Markup]] = untranslatedNames(gaps)
        let everywhere: [Markup] = lacking[nil] ?? []
        let shared: [Markup] = [
            Markup("p", "quiet").saying("Translated into no language:"),
            variants.reference(to: variants.fragment(Markup("ul", children: everywhere))),
        ]
        let lists = gaps.languages.map { (title: name(ofLanguage: $0), items: lacking[$0] ?? []) }
        let rows: [Markup] = lists.sorted { ($1.items.count, $0.title) < ($0.items.count, $1.title) }.map {
            title, items in
            let count: Markup = Markup("b").saying(String(items.count + everywhere.count))
            let parts: [Markup] =
                (items.isEmpty ? [] : [Markup("ul", children: items)]) + (everywhere.isEmpty ? [] : shared)
            let list: Markup = parts.isEmpty ? Markup("p", "quiet").saying("None.") : Markup("div", children: parts)
            let later: Markup = Markup("div").with("data-later", variants.address(of: [[variants.fragment(list)]]))
            return Markup(
                "details", children: [Markup("summary", children: [Markup(text: title + " "), count]), later])
        }
        let header = Markup("header", children: [Markup("h3").saying("Spoken names that lack a translation")])
        let caveat: Markup = Markup("p", "quiet", "caveat").saying(
            "These are the names that code gives to controls, and not those in storyboards and XIBs. "
                + "Some, such as a brand, need no translation.")
        return [Markup("div", "panel", "languages", children: [header] + rows + [caveat])]
    }

    /// List items by language, each wording once. Those that every language lacks are under nil alone.
    private func untranslatedNames(_ gaps: TranslationGaps) -> [String?: [Markup]] {
        let locations = Dictionary(items.map { (Spot($0.entry.place), $0.location) }) { first, _ in first }
        let wording = Wording(strings: variants.strings, language: nil)
        let names = content.names.map {
            (words: wording($0).readable, spot: $1, languages: gaps.languages(lacking: $0))
        }
        .filter { !$0.languages.isEmpty }.sorted { ($0.words, $0.spot) < ($1.words, $1.spot) }
        var lacking: [String?: [Markup]] = [:]
        for alike in names.grouped(by: \.words) {
            guard let worst = alike.max(by: { $0.languages.count < $1.languages.count }) else { continue }
            let words: Markup = Markup("span").with("dir", "auto").saying(worst.words)
            let item = Markup("li", children: [words] + (locations[worst.spot].map { [$0.link] } ?? []))
            let languages: [String?] =
                worst.languages == gaps.languages ? [nil] : Array(Set(alike.flatMap(\.languages)))
            let reference: Markup = variants.reference(to: variants.fragment(item))
            for language in languages { lacking[language, default: []].append(reference) }
        }
        return lacking
    }
}
