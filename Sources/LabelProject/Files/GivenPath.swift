/// A path from the command line.
package struct GivenPath {
    let spelling: String
    let realPath: String
    /// Where the path stands. Unlike `realPath`, it does not follow a link to a file out of its project.
    let place: String
    let isFolder: Bool

    package init(_ given: String, in workingDirectory: String) throws(ProjectError) {
        guard !given.isEmpty else { throw ProjectError("a path is empty") }
        spelling = given
        let path = FilePath.join(workingDirectory, given)
        do {
            let resolved = try FileSystem.resolve(path)
            // People name an Xcode project or workspace to mean its sources, which lie beside it.
            realPath = ProjectRoot.isXcodeBundle(resolved) ? FilePath.parent(resolved) : resolved
            isFolder = FileSystem.kind(of: realPath) == .folder
            place =
                isFolder ? realPath : FilePath.join(try FileSystem.resolve(FilePath.parent(path)), FilePath.name(path))
        } catch {
            throw ProjectError("\(given): \(error.reason)")
        }
    }
}
