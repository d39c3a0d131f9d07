import LabelTree

/// An image in an asset catalog. Xcode generates these; here, declare them in an extension.
public struct ImageResource: Hashable, Sendable {
    fileprivate let name: String

    public init(name: String, bundle: Bundle) { self.name = name }
}

/// A symbol or an asset.
public struct Image: View, Primitive, Equatable, Sendable {
    /// Whether a symbol keeps its own colours.
    public enum TemplateRenderingMode: Sendable {
        case template, original
    }

    /// The size of a symbol beside text.
    public enum Scale: CaseIterable, Sendable {
        case small, medium, large
    }

    private let content: ImageContent
    private var label: Text?
    private var visuals: [Visual] = []

    /// An SF Symbol. Without a label, the system's word for it or its name is spoken.
    public init(systemName: String) { content = ImageContent(.symbol, name: systemName) }

    /// An asset. Without a label, its name is spoken.
    public init(_ name: String, bundle: Bundle? = nil) { content = ImageContent(.asset, name: name) }

    /// An asset. Without a label, its name is spoken.
    public init(_ resource: ImageResource) { self.init(resource.name) }

    /// An asset with the words that are spoken for it.
    public init(_ name: String, bundle: Bundle? = nil, label: Text) {
        self.init(name)
        self.label = label
    }

    /// An asset that is never spoken.
    public init(decorative name: String, bundle: Bundle? = nil) {
        content = ImageContent(.asset, name: name, isDecorative: true)
    }

    /// Has the image fit its frame. It keeps its proportions.
    public func resizable() -> Image { adding(.resizable) }

    /// With `.original`, a symbol is drawn in a colour of its own.
    public func renderingMode(_ mode: TemplateRenderingMode?) -> Image {
        mode.map { adding(.multicolor($0 == .original)) } ?? self
    }

    /// With `.multicolor`, a symbol is drawn in a colour of its own.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { adding(.multicolor(mode == .multicolor)) }

    public var body: some View {
        let image = visuals.reduce(Node.image(content, nil)) { $0.with(.visual($1)) }
        return Lowered(image.with(label.map { .accessibility(.label($0.node)) }))
    }

    private func adding(_ visual: Visual) -> Image {
        var result = self
        result.visuals.append(visual)
        return result
    }
}

/// How a symbol is coloured. Symbols here have one layer, so all but `multicolor` take the foreground colour.
public enum SymbolRenderingMode: Sendable {
    case monochrome, hierarchical, palette, multicolor
}

/// A form of a symbol, which is drawn where the symbol has it.
public struct SymbolVariants: Hashable, Sendable {
    fileprivate let names: [String]

    public static let none: SymbolVariants = SymbolVariants(names: [])
    public static let fill: SymbolVariants = SymbolVariants(names: ["fill"])
    public static let circle: SymbolVariants = SymbolVariants(names: ["circle"])
    public static let square: SymbolVariants = SymbolVariants(names: ["square"])
    public static let slash: SymbolVariants = SymbolVariants(names: ["slash"])

    /// This form, filled.
    public var fill: SymbolVariants { SymbolVariants(names: names + ["fill"]) }
}

extension View {
    /// Sets how the symbols in this view are coloured.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
        modified(.visual(.multicolor(mode == .multicolor)))
    }

    /// Draws another form of the symbols in this view. Their names stay as they are.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        let names: [String?] = variant.names.isEmpty ? [nil] : variant.names
        return wrapped { names.reduce($0) { $0.with(.visual(.symbolVariant($1))) } }
    }

    /// Sets the size of the symbols in this view.
    public func imageScale(_ scale: Image.Scale) -> some View {
        modified(.visual(.imageScale(scale.counterpart(in: [0.8, 1, 1.3]) ?? 1)))
    }
}
