import LabelProject

package enum GitRepository {
    /// The top of the repository that holds a folder. For a submodule, that of the outermost one that lists it.
    package static func top(above folder: String) -> String? {
        let tops: [String] = FilePath.ancestry(folder).filter { FileSystem.kind(of: FilePath.join($0, ".git")) != nil }
        return zip(tops, tops.dropFirst()).first { !isSubmodule($0, of: $1) }?.0 ?? tops.last
    }

    private static func isSubmodule(_ inner: String, of outer: String) -> Bool {
        guard FileSystem.kind(of: FilePath.join(outer, ".gitmodules")) != nil,
            let path = FilePath.relative(inner, to: outer),
            let list = try? Git(folder: outer).output(of: ["config", "--null", "--file", ".gitmodules", "--list"])
        else { return false }
        return list.split(separator: 0).contains { String(decoding: $0, as: UTF8.self).hasSuffix(".path\n" + path) }
    }
}
