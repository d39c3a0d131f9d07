/// Paths as text. They are split by bytes, since a combining mark after a slash would hide it from `Character`.
package enum FilePath {
    private static let slash: UInt8 = UInt8(ascii: "/")

    package static func components(_ path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }

    package static func name(_ path: String) -> String {
        let whole: Substring.UTF8View = path[...].utf8
        guard whole.last != slash else { return components(path).last ?? "" }
        return String(decoding: whole.lastIndex(of: slash).map { whole[$0...].dropFirst() } ?? whole, as: UTF8.self)
    }

    /// The name without its extension.
    package static func stem(_ path: String) -> String {
        name(path).split(separator: ".").dropLast().joined(separator: ".")
    }

    /// The parent of a top-level relative path is empty, and that of `/` is `/`.
    package static func parent(_ path: String) -> String {
        (path.utf8.first == slash ? "/" : "") + components(path).dropLast().joined(separator: "/")
    }

    package static func join(_ folder: String, _ path: String) -> String {
        if folder.isEmpty || path.utf8.first == slash { return path }
        return folder.utf8.last == slash ? folder + path : folder + "/" + path
    }

    /// Whether `path` is `folder` or lies below it.
    package static func isWithin(_ path: String, _ folder: String) -> Bool {
        if folder.isEmpty || folder == "/" { return true }
        return path.utf8.starts(with: folder.utf8) && (path.utf8.dropFirst(folder.utf8.count).first ?? slash) == slash
    }

    /// Nil unless `path` lies below `folder`.
    package static func relative(_ path: String, to folder: String) -> String? {
        guard path != folder, isWithin(path, folder) else { return nil }
        return folder.isEmpty ? path : components(path).dropFirst(components(folder).count).joined(separator: "/")
    }

    /// Without `.`, and without `..` but at its start.
    static func normalized(_ path: String) -> String {
        var names: [String] = []
        for name in components(path) where name != "." {
            if name == "..", names.last ?? ".." != ".." { names.removeLast() } else { names.append(name) }
        }
        return (path.utf8.first == slash ? "/" : "") + names.joined(separator: "/")
    }

    /// A path from the root, then each folder above it, and last the root's empty path.
    package static func folders(around path: String) -> [String] {
        let ends = path.utf8.indices.filter { path.utf8[$0] == slash }.reversed()
        return (path.isEmpty ? [] : [path]) + ends.map { String(decoding: path.utf8[..<$0], as: UTF8.self) } + [""]
    }

    /// How many components two paths start with alike.
    static func sharedDepth(_ first: String, _ second: String) -> Int {
        zip(components(first), components(second)).prefix { $0 == $1 }.count
    }

    /// An absolute path, then each folder above it.
    package static func ancestry(_ path: String) -> [String] {
        Array(sequence(first: path) { $0 == "/" || $0.isEmpty ? nil : parent($0) })
    }
}
