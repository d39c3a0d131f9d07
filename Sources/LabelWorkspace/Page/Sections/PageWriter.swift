import LabelPageFiles
import LabelRender
import LabelResolver
import LabelRules
import LabelTree

/// Lays a catalog out as one HTML document.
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
    let report: Report
    let catalog: Catalog
    let sources: SourceStore
    /// In the order of their places.
    let items: [Item]

    var scenes: Scenes { catalog.scenes }
    var variants: Variants { catalog.painter.variants }

    init(title: String, report: Report, catalog: Catalog, sources: SourceStore, viewName: (Origin) -> String?) {
        self.title = title
        self.report = report
        self.catalog = catalog
        self.sources = sources
        let locator = Locator(catalog.entries.values.map(\.place), in: sources)
        func name(_ origin: Origin) -> String { viewName(origin) ?? FilePath.name(sources.path(of: origin.file)) }
        items = catalog.entries.sorted { $0.key < $1.key }.compactMap { _, entry in
            let built = entry.definition ?? entry.place
            return locator[entry.place].map {
                Item(
                    entry: entry, location: $0, view: name(entry.place),
                    builder: (name(built), sources.path(of: built.file)))
            }
        }
    }

    /// Unlike the report's count, this one leaves out the controls that are hidden from assistive technologies.
    var coverage: String {
        let controls = Narration.count(items.count { $0.entry.clarity != nil }, "control")
        return
            "\(controls) from \(Narration.count(report.fileCount, "file")), on \(Narration.platforms(report.platforms))"
    }

    var html: String {
        let writer = catalog.painter.writer
        let controls = Markup("section", children: [heading("Controls", id: "controls"), filters] + views)
        var main = Markup("main", children: [overview, controls, glossary])
            .styled("--body-size", bodySize(in: scenes.first))
        main.classes = writer.classes(for: scenes.first.platform, options: HTMLOptions())
        let top = [banner, switches]
        let data = Markup("script", children: [Markup(trusted: variants.json)]).with("type", "application/json").with(
            "id", "variants")
        let script = Markup("script", children: [Markup(trusted: PageFiles.script)]).with("type", "module")
        let head = [
            Markup("meta").with("charset", "utf-8"),
            Markup("meta").with("http-equiv", "Content-Security-Policy").with("content", Self.policy),
            Markup("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
            Markup("title").saying("\(title): labels"),
            Markup("style", children: [Markup(trusted: writer.stylesheet + PageFiles.stylesheet)]),
        ]
        let body = Markup("body", children: top + [main, footer] + writer.support + [data, script])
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
            "Drawings suggest each control and its container. They leave out spacing and most fonts and colours.",
            "Our own glyphs stand in for SF Symbols, and a dashed square for a picture that is not at hand.",
            "Text of unknown wording appears as its expression, such as \\(user.name).",
            "Findings are for all platforms and languages at the type size \(scenes.firstSize.rawValue), whatever the switches say.",
            "Voice Control commands are the English ones and use the name; accessibilityInputLabels is not read.",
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
}

extension Location {
    /// The id of the entry that stands here.
    var anchor: String {
        let kept = path.utf8.map { byte -> String in
            let character = Character(Unicode.Scalar(byte))
            let isPlain = character.isASCII && (character.isLetter || character.isNumber || "/._-+".contains(character))
            return isPlain ? String(character) : "~" + String(byte, radix: 16)
        }
        return "\(kept.joined()):\(start.line):\(start.column)"
    }

    var shortName: String { "\(FilePath.name(path)):\(start.line)" }

    var link: Markup { Markup("a").with("href", "#" + anchor).saying(shortName) }
}

extension String {
    func shortened(to limit: Int) -> String { count > limit ? prefix(limit - 1) + "…" : self }

    var asSentence: String { prefix(1).uppercased() + dropFirst() + (hasSuffix(".") ? "" : ".") }
}
