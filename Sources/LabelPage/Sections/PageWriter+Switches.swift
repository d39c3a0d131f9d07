import Foundation
import LabelProject
import LabelRender
import LabelRules
import LabelTree

// The inputs that the page's script reads. Each option carries what the script needs to apply it.
extension PageWriter {
    var switches: Markup {
        let links = [("Screens", "#screens"), ("Summary", "#overview"), ("Controls", "#controls"), ("Icons", "#icons")]
            .map {
                Markup("a").with("href", $1).saying($0)
            }
        let platforms = scenes.platforms.map { platform in
            let sizes = scenes.sizes.map { bodySize(in: ViewContext(platform: platform, typeSize: $0)) }
            let input = radio("platform", platform.rawValue, isChosen: platform == scenes.first.platform)
                .with("data-light", classes(for: platform, isDark: false)).with(
                    "data-dark", classes(for: platform, isDark: true)
                )
                .with("data-sizes", sizes.joined(separator: " "))
            return (input, platform.displayName)
        }
        let sizes = scenes.sizes.map { (radio("size", $0.rawValue, isChosen: $0 == scenes.firstSize), $0.displayName) }
        let themes = ["Light", "Dark"].map { (radio("theme", $0.lowercased(), isChosen: $0 == "Light"), $0) }
        let languages = variants.languages.map { code in
            let isRightToLeft = Locale.Language(identifier: code).characterDirection == .rightToLeft
            return option(code, name(ofLanguage: code))
                .with("data-direction", isRightToLeft ? "rtl" : "ltr")
        }
        let inputs = [
            segments("Platform", platforms), segments("Type size", sizes), segments("Appearance", themes),
            menu("Language", name: "language", languages),
        ]
        return Markup("section", "switches", children: [Markup("nav", children: links), form(id: "switches", inputs)])
            .with("aria-label", "Sections and switches")
    }

    var filters: Markup {
        let search = Markup("input").with("type", "search").with("name", "search").with(
            "placeholder", "Words, icon, view or file")
        let rules = Set(results.findings.map(\.rule)).sorted().map { option($0, $0) }
        let levels =
            [option("any", "Any finding")]
            + Severity.allCases.reversed().map { option($0.rawValue, $0.rawValue.capitalized + "s") }
        let folders = Set(items.flatMap { FilePath.ancestry(FilePath.parent($0.location.path)) }).subtracting([""])
        let all = [option("", "All")]
        return form(
            id: "filters",
            [
                field("Search", search),
                menu("Label", name: "clarity", all + Clarity.allCases.reversed().map { option($0.key, $0.title) }),
                menu("Level", name: "level", all + levels), menu("Rule", name: "rule", all + rules),
                menu("Folder", name: "folder", all + folders.sorted().map { option($0, $0) }),
                Markup(
                    "p",
                    children: [
                        Markup("output").with("name", "count"),
                        Markup("button").with("type", "reset").saying("Clear filters"),
                    ]),
            ]
        )
        .with("role", "search")
    }

    func name(ofLanguage code: String) -> String {
        Locale(identifier: "en").localizedString(forIdentifier: code) ?? code
    }

    private func classes(for platform: Platform, isDark: Bool) -> String {
        var options = HTMLOptions()
        options.isDark = isDark
        return content.painter.writer.classes(for: platform, options: options).joined(separator: " ")
    }

    /// Hidden until the script runs. A browser must not restore its values, which would not match the page.
    private func form(id: String, _ inputs: [Markup]) -> Markup {
        Markup("form", children: inputs).with("id", id).with("autocomplete", "off").with("hidden", "")
    }

    private func radio(_ name: String, _ value: String, isChosen: Bool) -> Markup {
        Markup("input").with("type", "radio").with("name", name).with("value", value).with(
            "checked", isChosen ? "" : nil)
    }

    private func segments(_ title: String, _ choices: [(input: Markup, title: String)]) -> Markup {
        let labels = choices.map { Markup("label", children: [$0.input]).saying($0.title) }
        return Markup(
            "fieldset", children: [Markup("legend").saying(title), Markup("div", "segments", children: labels)])
    }

    private func option(_ value: String, _ title: String) -> Markup {
        Markup("option").with("value", value).saying(title)
    }

    private func menu(_ title: String, name: String, _ options: [Markup]) -> Markup {
        field(title, Markup("select", children: options).with("name", name))
    }

    func field(_ title: String, _ input: Markup) -> Markup {
        Markup("label", "field", children: [Markup("span").saying(title), input])
    }
}
