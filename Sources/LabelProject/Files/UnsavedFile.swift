/// A file whose text comes from an editor. Neither it nor its folder need exist.
package struct UnsavedFile: Sendable {
    /// The absolute path without links, as far as it exists.
    package let realPath: String
    /// The nearest folder above it that exists.
    private let folder: String

    package init(_ path: String, in workingDirectory: String = ".") {
        let start = (try? FileSystem.resolve(workingDirectory)) ?? "/"
        var (place, folder) = ("/", "/")
        for name in FilePath.components(FilePath.join(start, path)) where name != "." {
            if FileSystem.kind(of: place) == .folder { folder = place }
            let next = name == ".." ? FilePath.parent(place) : FilePath.join(place, name)
            place = (try? FileSystem.resolve(next)) ?? next
        }
        (realPath, self.folder) = (place, folder)
    }

    /// The root that the command would find. Where nothing marks one, the innermost of some folders that holds the file.
    package func root(among folders: [String] = []) -> String {
        let given = Set(folders.compactMap { try? FileSystem.resolve($0) })
        return ProjectRoot.marked(above: folder) ?? FilePath.ancestry(folder).first(where: given.contains) ?? folder
    }
}

extension Project {
    /// The project as it would be if one Swift file were saved with this text.
    package func saving(_ text: String, as file: UnsavedFile) throws(ProjectError) -> Project {
        guard file.realPath.hasSuffix(".swift") else { throw ProjectError("\(file.realPath): is not a Swift file") }
        guard FilePath.isWithin(file.realPath, root) || files.contains(where: { $0.realPath == file.realPath }) else {
            throw ProjectError("\(file.realPath): lies outside the root, \(root)")
        }
        return replacing([file.realPath: Contents(text: text)])
    }
}
