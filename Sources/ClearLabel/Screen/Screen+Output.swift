import LabelRender
import LabelResolver
import LabelTree

/// A folder of SVG files, which are drawn in place of the built-in glyphs and for symbols that have none.
public struct SymbolFolder: Sendable {
    fileprivate let folder: SVGFolder

    /// Files are named after their symbols (`leaf.fill.svg`). Bootstrap Icons works as npm or Debian install it.
    public init(_ url: URL) throws(ResourceError) {
        do {
            folder = try SVGFolder(url)
        } catch {
            throw ResourceError(error.description)
        }
    }
}

extension Screen {
    /// How much of a document ``html(_:title:opensMenus:symbols:images:)`` writes.
    public enum HTMLForm: Sendable {
        /// A whole document.
        case page
        /// Markup to put in the body of another document, with the styles that it needs.
        case fragment
    }

    /// The symbols that HTML has a glyph for. Their filled, enclosed, slashed and badged forms are composed.
    public static var builtInSymbols: [String] { Glyphs.names }

    private var drawing: Drawing { Drawing(PlacedNode(root), in: resolver.context, wording: resolver.wording) }

    /// The screen as HTML that loads nothing. Its buttons, links and tabs are real, with the names of ``elements``.
    ///
    /// - Parameters:
    ///   - title: The title of a page.
    ///   - opensMenus: Draws each menu's items under it, instead of when it is pressed.
    ///   - images: PNG, JPEG, GIF, WebP or SVG files, by the names of their assets.
    public func html(
        _ form: HTMLForm = .page, title: String = "Screen", opensMenus: Bool = false, symbols: SymbolFolder? = nil,
        images: [String: Data] = [:]
    ) -> String {
        let language = environment.locale.identifier(.bcp47)
        var options = HTMLOptions()
        options.isDark = environment.colorScheme == .dark
        options.hasIncreasedContrast = environment.colorSchemeContrast == .increased
        options.isRightToLeft = environment.layoutDirection == .rightToLeft
        options.language = language
        options.width = environment.availableWidth.map(Double.init)
        options.opensMenus = opensMenus
        options.hasFixedClock = clock != .system
        func write(idPrefix: String) -> String {
            let writer = HTMLWriter(idPrefix: idPrefix, symbols: symbols?.folder) {
                images[$0].map { Asset(bytes: Array($0)) }
            }
            return RoomyStack.run { [options] in
                let markup = writer.markup(for: drawing, options: options)
                return form == .page ? writer.page(markup, title: title, language: language) : writer.fragment(markup)
            }
        }
        let html = write(idPrefix: "cl")
        // Fragments that differ get different ids, so that they can share a document.
        return form == .page ? html : write(idPrefix: "cl" + String(Fingerprint(html).bits >> 24, radix: 36))
    }

    /// What is seen, as plain text for a terminal. A symbol or an asset is its name in angle quotes.
    public func terminalText() -> String {
        RoomyStack.run { drawing.terminalText(isRightToLeft: environment.layoutDirection == .rightToLeft) }
    }

    /// What assistive technologies meet, an element a line. It holds no sizes or colours, and suits snapshot tests.
    public func outline() -> String {
        RoomyStack.run { Outline.text(of: root, on: environment.platform, in: resolver.wording) }
    }
}
