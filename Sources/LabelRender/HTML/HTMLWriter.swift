import LabelResolver
import LabelTree

package struct HTMLOptions {
    package var isDark: Bool = false
    package var hasIncreasedContrast: Bool = false
    package var isRightToLeft: Bool = false
    package var language: String?
    package var width: Double?
    /// Draws each menu's items under its button, instead of in a popover.
    package var opensMenus: Bool = false
    /// Whether dates move on from the moment for which they were worded, and not with the reader's clock.
    package var hasFixedClock: Bool = false

    package init() {}
}

package struct Asset {
    /// A PNG, JPEG, GIF, WebP or SVG file.
    let bytes: [UInt8]
    /// Only its shape is drawn, in the colour of the text.
    let isTemplate: Bool

    package init(bytes: [UInt8], isTemplate: Bool = false) {
        self.bytes = bytes
        self.isTemplate = isTemplate
    }
}

/// Writes any number of drawings for one document, and then the styles and symbols that they share.
package final class HTMLWriter {
    /// What a figure needs to know of the figures around it.
    struct Place {
        let options: HTMLOptions
        let context: ViewContext
        let wording: Wording
        /// Whether the page around the drawing chooses the type size, by `--body-size`.
        var followsPage = false
        var isInControl = false
        var isHidden = false
        var isMulticolor = false
        var symbolVariants: [String] = []

        /// Only phrasing content may stand in a button.
        var tag: StaticString { isInControl ? "span" : "div" }
    }

    private static let pageRules: String = "body{margin:0}main>.cl{min-height:100vh;margin-inline:auto}\n"

    let pictures: Pictures
    private let idPrefix: String
    private var idCount = 0
    private var palettes: [String: Palette] = [:]
    var needsScript = false

    /// - Parameters:
    ///   - idPrefix: Starts every id. Letters, digits and hyphens.
    ///   - symbols: Drawings that come before the built-in ones.
    ///   - asset: The picture for an asset's name.
    package init(
        idPrefix: String = "cl", symbols: SVGFolder? = nil, asset: @escaping (String) -> Asset? = { _ in nil }
    ) {
        self.idPrefix = idPrefix
        pictures = Pictures(idPrefix: idPrefix, folder: symbols, asset: asset)
    }

    /// A drawing that takes its palette, its platform's class and its font size from the elements around it.
    package func inheritingMarkup(for drawing: Drawing) -> Markup {
        Markup("div", "cl", "cl-v", children: pieces(of: drawing))
    }

    /// What goes into an element of a larger drawing.
    package func pieces(of drawing: Drawing) -> [Markup] {
        let place = Place(options: HTMLOptions(), context: drawing.context, wording: drawing.wording, followsPage: true)
        return drawing.figures.map { markup($0, in: place) }
    }

    /// The classes that give the drawings in an element the look of a platform.
    package func classes(for platform: Platform, options: HTMLOptions) -> [String] {
        [paletteClass(isDark: options.isDark, on: platform, options: options), "cl-on-\(platform.rawValue)"]
    }

    package func markup(for drawing: Drawing, options: HTMLOptions) -> Markup {
        let place = Place(options: options, context: drawing.context, wording: drawing.wording)
        var root = Markup("div", "cl", "cl-v", children: drawing.figures.map { markup($0, in: place) })
        root.classes += classes(for: drawing.context.platform, options: options)
        return
            root
            .with("dir", options.isRightToLeft ? "rtl" : "ltr").with("lang", options.language)
            .styled("font-size", CSS.pixels(TypeScale.points(of: .body, in: drawing.context)))
            .styled("width", options.width.map(CSS.pixels))
    }

    /// The rules for everything written so far.
    package var stylesheet: String {
        Files.stylesheet + palettes.sorted { $0.key < $1.key }.map(\.value.styleRule).joined() + pictures.styleRules
    }

    /// The symbols and the script that everything written so far needs. They belong at the end of the body.
    package var support: [Markup] {
        pictures.sprite + (needsScript ? [Markup("script", children: [Markup(trusted: Files.script)])] : [])
    }

    package func fragment(_ content: Markup) -> String {
        ([Markup("style", children: [Markup(trusted: stylesheet)]), content] + support).map { $0.html + "\n" }.joined()
    }

    package func page(_ content: Markup, title: String, language: String) -> String {
        let head = [
            Markup("meta").with("charset", "utf-8"),
            Markup("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
            Markup("title", children: [Markup(text: title)]),
            Markup("style", children: [Markup(trusted: Self.pageRules + stylesheet)]),
        ]
        let heading = Markup("h1", "cl-unseen", children: [Markup(text: title)])
        let body = Markup("body", children: [Markup("main", children: [heading, content])] + support)
        let document = Markup("html", children: [Markup("head", children: head), body]).with("lang", language)
        return "<!DOCTYPE html>\n" + document.html + "\n"
    }

    func newID() -> String {
        idCount += 1
        return "\(idPrefix)-\(idCount)"
    }

    func paletteClass(isDark: Bool, on platform: Platform, options: HTMLOptions) -> String {
        let palette = Palette(
            platform: platform, isDark: isDark, hasIncreasedContrast: options.hasIncreasedContrast)
        palettes[palette.className] = palette
        return palette.className
    }

    func markup(_ figure: Figure, in place: Place) -> Markup {
        switch figure {
        case .drawn(let markup): markup
        case .text(let spans, let look): text(spans, look: look, in: place)
        case .image(let content, let look): image(content, look: look, in: place)
        case .shape(let kind, let look): shape(kind, look: look)
        case .unknown(let reason):
            Markup("span", "cl-tile", children: [Markup(text: "?")]).with("title", reason).with("aria-hidden", "true")
        case .label(let icon, let title): label(icon: icon, title: title, in: place)
        case .control(let control): self.control(control, in: place)
        case .stack(let axis, let children): stack(axis, children, in: place)
        case .panel(let kind, let children): panel(kind, children, in: place)
        case .tabs(let tabs, let pages): self.tabs(tabs, pages: pages, in: place)
        case .page(let content): page(content, in: place)
        case .layered(let base, let layer, let isBehind): layered(base, layer, isBehind: isBehind, in: place)
        case .styled(let base, let visual): styled(base, visual, in: place)
        case .spoken(let base, let voice): spoken(base, voice, in: place)
        }
    }
}
