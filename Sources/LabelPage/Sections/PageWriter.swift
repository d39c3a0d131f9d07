import LabelAnalysis
import LabelFixing
import LabelProject
import LabelRender
import LabelResolver
import LabelTree

/// Lays the content out as one HTML document.
struct PageWriter {
    /// An entry, with its place in words.
    struct Item {
        let entry: PageEntry
        let location: Location
        let view: String
        /// The type that builds the control: a component, or else the view itself.
        let builder: (name: String, path: String)
    }

    /// The page needs nothing from outside, so the browser may refuse everything.
    private static let policy: String =
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'"

    let title: String
    let results: Results
    let content: PageContent
    let screens: ScreenCollection
    let fixes: Fixes
    let sources: SourceStore
    /// In the order of their places.
    let items: [Item]

    var scenes: Scenes { content.scenes }
    var variants: Variants { content.painter.variants }

    init(
        title: String, results: Results, content: PageContent, screens: ScreenCollection, fixes: Fixes,
        sources: SourceStore
    ) {
        self.title = title
        self.results = results
        self.content = content
        self.screens = screens
        self.fixes = fixes
        self.sources = sources
        let locator = Locator(sources)
        func name(_ origin: Origin) -> String { sources.nameOfType(around: origin) ?? FilePath.name(origin.file.path) }
        items = content.entries.sorted { $0.key < $1.key }.map { _, entry in
            let built = entry.definition ?? entry.place
            return Item(
                entry: entry, location: locator[entry.place], view: name(entry.place),
                builder: (name(built), built.file.path))
        }
    }

    /// The count is that of every command. Controls that assistive technologies cannot reach have no entry.
    var coverage: String {
        let hidden: Int = results.controlCount - items.count { $0.entry.clarity != nil }
        let controls = Narration.count(results.controlCount, "control") + (hidden > 0 ? " (\(hidden) hidden)" : "")
        return
            "\(controls) from \(Narration.count(results.fileCount, "file")), on \(Narration.platforms(results.platforms))"
    }

    var html: String {
        let writer = content.painter.writer
        let controls = Markup("section", children: [heading("Controls", id: "controls"), filters] + views)
        var main = Markup("main", children: [screensSection, overview, controls, glossary])
            .styled("--body-size", bodySize(in: scenes.first))
        main.classes = writer.classes(for: scenes.first.platform, options: HTMLOptions())
        let top = [banner, switches]
        let data = Markup("script", children: [Markup(trusted: variants.json)]).with("type", "application/json").with(
            "id", "variants")
        let scripts = PageFiles.scripts.map { Markup("script", children: [Markup(trusted: $0)]).with("type", "module") }
        let head = [
            Markup("meta").with("charset", "utf-8"),
            Markup("meta").with("http-equiv", "Content-Security-Policy").with("content", Self.policy),
            Markup("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
            Markup("title").saying("\(title): labels"),
            Markup("style", children: [Markup(trusted: writer.stylesheet + PageFiles.stylesheet)]),
        ]
        let body = Markup("body", children: top + [main, footer] + writer.support + [data] + scripts)
        return "<!DOCTYPE html>\n"
            + Markup("html", children: [Markup("head", children: head), body]).with("lang", "en").html + "\n"
    }

    func heading(_ text: String, id: String) -> Markup { Markup("h2").saying(text).with("id", id) }

    func bodySize(in context: ViewContext) -> String { "\(Int(TypeScale.points(of: .body, in: context)))px" }

    private var banner: Markup {
        let lead = "What people see and hear in \(coverage)."
        return Markup(
            "header", "banner",
            children: [
                Markup("p", "product").saying("ClearLabel report"), Markup("h1").saying(title),
                Markup("p", "lead").saying(lead + " These are predictions from source code: the app was not run."),
            ])
    }

    private var footer: Markup {
        let notes = [
            "Drawings suggest each screen and control. They leave out padding and frames, and have the fonts and colours that are constants.",
            "A screen is drawn as it first appears, with a repeated row once. Its transcript has every state.",
            "Our own glyphs stand in for SF Symbols, and a dashed square for a picture that is not at hand.",
            "Words that are known only when the app runs appear in brackets, such as [user name].",
            "Findings are for all platforms and languages at the type size \(scenes.firstSize.rawValue), whatever the switches say.",
            "Voice Control commands are the English ones. They use the first input label, or else the name.",
        ]
        return Markup(
            "footer",
            children: [Markup("h2").saying("About this page"), Markup("ul", children: notes.map(Markup("li").saying))])
    }
}

extension Markup {
    func saying(_ text: String) -> Markup {
        var result = self
        result.children.append(Markup(text: text))
        return result
    }

    /// A sentence of ours. What it quotes is the app's, and has a text direction of its own.
    static func quoting(_ sentence: String) -> [Markup] {
        var (pieces, rest): ([Markup], Substring) = ([], sentence[...])
        while let opening = rest.firstIndex(where: { $0 == "\"" || $0 == "“" }).map(rest.index(after:)),
            let closing = rest[opening...].firstIndex(where: { $0 == "\"" || $0 == "”" })
        {
            let words: Markup = Markup("span").with("dir", "auto").saying(String(rest[opening..<closing]))
            pieces += [Markup(text: String(rest[..<opening])), words, Markup(text: String(rest[closing]))]
            rest = rest[closing...].dropFirst()
        }
        return pieces + [Markup(text: String(rest))]
    }
}

extension Location {
    /// The id of the entry that stands here.
    var entryID: String {
        let kept = path.utf8.map { byte -> String in
            let character = Character(Unicode.Scalar(byte))
            let isPlain = character.isASCII && (character.isLetter || character.isNumber || "/._-+".contains(character))
            return isPlain ? String(character) : "~" + String(byte, radix: 16)
        }
        return "\(kept.joined()):\(start.line):\(start.column)"
    }

    var shortName: String { "\(FilePath.name(path)):\(start.line)" }

    var link: Markup { Markup("a").with("href", "#" + entryID).saying(shortName) }
}

extension String {
    func shortened(to limit: Int) -> String { count > limit ? prefix(limit - 1) + "…" : self }

    var asSentence: String { prefix(1).uppercased() + dropFirst() + (hasSuffix(".") ? "" : ".") }
}
