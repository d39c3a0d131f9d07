import Foundation

/// A folder of SVG files, named as SF Symbols are (`leaf.fill.svg`) or as Bootstrap Icons are (`leaf-fill.svg`).
package struct SVGFolder: Sendable {
    package struct Unusable: Error, CustomStringConvertible {
        package let description: String
    }

    /// Bootstrap's names for symbols, or for their first words.
    private static let bootstrapNames: [String: String] = [
        "xmark": "x", "checkmark": "check", "magnifyingglass": "search", "gearshape": "gear", "ellipsis": "three.dots",
        "questionmark": "question", "exclamationmark": "exclamation", "minus": "dash", "person.2": "people",
        "person.3": "people", "doc": "file.earmark", "document": "file.earmark", "doc.on.doc": "copy",
        "square.and.arrow.up": "box.arrow.up", "square.and.arrow.down": "box.arrow.in.down", "photo": "image",
        "square.and.pencil": "pencil.square", "message": "chat", "bubble.left": "chat.left", "bolt": "lightning.charge",
        "paperplane": "send", "archivebox": "archive", "sun.max": "sun", "phone": "telephone", "iphone": "phone",
        "forward": "fast.forward", "backward": "rewind", "list.bullet": "list.ul", "mappin": "geo.alt",
        "hand.thumbsup": "hand.thumbs.up", "hand.thumbsdown": "hand.thumbs.down", "slider.horizontal.3": "sliders",
        "paintpalette": "palette", "paintbrush": "brush", "creditcard": "credit.card", "snowflake": "snow",
        "bold": "type.bold", "italic": "type.italic", "underline": "type.underline", "video": "camera.video",
        "speaker": "volume.off", "speaker.slash": "volume.mute", "link": "link.45deg", "sparkles": "stars",
    ]

    private let folder: URL
    private let names: Set<String>

    /// The files may also be in the folder's `icons` or `svg` folder, where npm and Debian put them.
    package init(_ url: URL) throws(Unusable) {
        guard FileManager.default.fileExists(atPath: url.path) else {
            throw Unusable(description: "there is no folder at \(url.path)")
        }
        for folder in [url.appendingPathComponent("icons"), url.appendingPathComponent("svg"), url] {
            let files = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
            let names = files.filter { $0.hasSuffix(".svg") }.map { String($0.dropLast(".svg".count)) }
            guard !names.isEmpty else { continue }
            self.folder = folder
            self.names = Set(names)
            return
        }
        throw Unusable(description: "\(url.path) holds no .svg file that can be read")
    }

    /// Only listed files are opened, so a symbol's name cannot lead out of the folder.
    func file(for symbol: String) -> [UInt8]? {
        let words = symbol.split(separator: ".")
        let translated = words.indices.reversed().compactMap { last in
            Self.bootstrapNames[words[...last].joined(separator: ".")].map { name in
                ([name[...]] + words[(last + 1)...]).joined(separator: ".")
            }
        }
        let dashed = (translated.prefix(1) + [symbol]).map { $0.replacingOccurrences(of: ".", with: "-") }
        let isBootstrap = names.contains("bootstrap")
        let name = (isBootstrap ? dashed : [symbol] + dashed).first(where: names.contains)
        return name.flatMap { try? Array(Data(contentsOf: folder.appendingPathComponent($0 + ".svg"))) }
    }
}
