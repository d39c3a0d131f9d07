import LabelProject
import LabelRender

/// The image sets of a project's asset catalogs. Links are not followed, so nothing from elsewhere gets into a page.
final class AssetLibrary {
    private static let fileLimit: Int = 128 << 10
    private static let totalLimit: Int = 2 << 20

    private let root: String
    private var remaining: Int = AssetLibrary.totalLimit
    private lazy var folders: [String: [String]] = Self.imageSets(below: root)

    /// An empty root is a project in memory, which has no assets.
    init(root: String) { self.root = root }

    func asset(named name: String) -> Asset? {
        let candidates = folders[Self.key(name)] ?? folders[Self.key(name) + "image"] ?? []
        let exact = candidates.first { $0.hasSuffix("/\(name).imageset") }
        guard let folder = exact ?? candidates.first else { return nil }
        let files = ((try? FileSystem.entries(of: folder)) ?? []).filter { $0.kind == .file }.map(\.name)
        let pictures = files.filter { file in
            [".svg", ".png", ".jpg", ".jpeg"].contains(where: file.lowercased().hasSuffix)
        }
        func read(_ file: String) -> [UInt8]? {
            try? Array(FileSystem.data(of: FilePath.join(folder, file), sizeLimit: min(Self.fileLimit, remaining)))
        }
        guard let bytes = pictures.sorted(by: { Self.rank($0) < Self.rank($1) }).lazy.compactMap(read).first else {
            return nil
        }
        let settings = String(decoding: read("Contents.json") ?? [], as: UTF8.self)
        remaining -= bytes.count
        return Asset(bytes: bytes, isTemplate: settings.contains(#""template""#))
    }

    /// Light before dark, and then the sharpest that is not wasteful.
    private static func rank(_ file: String) -> Int {
        let name = file.lowercased()
        return (name.contains("dark") ? 4 : 0) + (name.hasSuffix(".svg") ? 0 : name.contains("@2x") ? 1 : 2)
    }

    /// The same for `"Tabs/trail-map"` and for the generated `.Tabs.trailMap`.
    private static func key(_ name: String) -> String {
        FilePath.name(name).lowercased().filter { $0.isLetter || $0.isNumber }
    }

    private static func imageSets(below root: String) -> [String: [String]] {
        var found: [String: [String]] = [:]
        var pending = root.isEmpty ? [] : [root]
        while let folder = pending.popLast() {
            for entry in (try? FileSystem.entries(of: folder)) ?? [] where entry.kind == .folder {
                let (name, path) = (entry.name, FilePath.join(folder, entry.name))
                if name.hasSuffix(".imageset") {
                    found[key(String(name.dropLast(".imageset".count))), default: []].append(path)
                } else if name.hasSuffix(".xcassets")
                    || !Exclusions.isHidden(name)
                        && !Exclusions.isForeign(folder: name, isBesideProject: folder == root)
                {
                    pending.append(path)
                }
            }
        }
        return found
    }
}
