import Foundation
import LabelTree

/// The symbols and assets of one document. Each is embedded once, however often it is drawn.
final class Pictures {
    private let idPrefix: String
    private let folder: SVGFolder?
    private let asset: (String) -> Asset?
    private var known: [ImageContent: Markup] = [:]
    private var symbols: [String] = []
    private(set) var styleRules: String = ""

    init(idPrefix: String, folder: SVGFolder?, asset: @escaping (String) -> Asset?) {
        self.idPrefix = idPrefix
        self.folder = folder
        self.asset = asset
    }

    /// Masks do not work inside an element that is not displayed, so the sprite only has no size.
    var sprite: [Markup] {
        let opening = #"<svg width="0" height="0" style="position:absolute" aria-hidden="true">"#
        return symbols.isEmpty ? [] : [Markup(trusted: opening + symbols.joined() + "</svg>")]
    }

    /// The variants, such as "fill", are used where the symbol has them.
    func markup(for image: ImageContent, variants: [String]) -> Markup {
        var drawn: Markup?
        if let name = image.name, image.kind == .symbol {
            let missing = ["slash", "circle", "square", "fill"].filter {
                variants.contains($0) && !name.split(separator: ".").contains($0[...])
            }
            drawn = picture(ImageContent(.symbol, name: ([name] + missing).joined(separator: ".")))
        }
        return drawn ?? picture(image) ?? Markup("span", "cl-tile", children: [Markup(text: image.caption)])
    }

    private func picture(_ image: ImageContent) -> Markup? {
        guard let name = image.name else { return nil }
        if let markup = known[image] { return markup }
        let id = "\(idPrefix)-p\(known.count)"
        known[image] = image.kind == .symbol ? symbol(name, id: id) : asset(name, id: id)
        return known[image]
    }

    // Files from elsewhere are CSS images, in which no script runs and nothing is fetched.

    private func symbol(_ name: String, id: String) -> Markup? {
        // Arrows that point forward follow the reading direction. Media controls do not.
        let directions: Set<Substring> = ["forward", "backward", "leading", "trailing"]
        let isMirrored = !directions.isDisjoint(with: name.split(separator: ".").dropFirst())
        if let address = folder?.file(for: name).flatMap(Self.address) {
            styleRules += ".\(id){mask-image:url(\(address))}\n"
            return Markup("span", "cl-glyph", "cl-mask", id).with(class: "cl-mirrored", if: isMirrored)
        }
        guard let symbol = Symbol(name) else { return nil }
        symbols.append(symbol.definition(id: id))
        return Markup("svg", "cl-glyph", children: [Markup("use").with("href", "#" + id)])
            .with(class: "cl-mirrored", if: isMirrored)
    }

    private func asset(_ name: String, id: String) -> Markup? {
        guard let asset = asset(name), let address = Self.address(of: asset.bytes) else { return nil }
        styleRules += ".\(id){\(asset.isTemplate ? "mask" : "background")-image:url(\(address))}\n"
        return Markup("span", "cl-asset", id).with(class: "cl-mask", if: asset.isTemplate)
    }

    private static func address(of bytes: [UInt8]) -> String? {
        let signatures: [(start: [UInt8], type: String)] = [
            ([0x89, 0x50, 0x4E, 0x47], "png"), ([0xFF, 0xD8], "jpeg"), (Array("GIF8".utf8), "gif"),
            (Array("RIFF".utf8), "webp"),
        ]
        let isVector = String(decoding: bytes.prefix(4096), as: UTF8.self).contains("<svg")
        let type = signatures.first { bytes.starts(with: $0.start) }?.type ?? (isVector ? "svg+xml" : nil)
        return type.map { "data:image/\($0);base64,\(Data(bytes).base64EncodedString())" }
    }
}
