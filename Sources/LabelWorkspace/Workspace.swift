import LabelResolver
import LabelTree

/// A reason why nothing could be checked, in one line.
package struct WorkspaceError: Error, Equatable {
    package let message: String

    init(_ message: String) { self.message = message }
}

/// A project's files, and the part of them that is reported. Making one finds the files and parses none.
package struct Workspace: Sendable {
    /// The absolute path without links. Empty for a project in memory.
    package let root: String
    /// Sorted by path.
    private(set) var files: [ProjectFile]
    private(set) var selection: Selection
    private(set) var configuration: Configuration = Configuration()
    /// Where work is kept between runs, if anywhere.
    package var cache: Cache?
    /// Whether code that cannot matter is left unparsed. Turning it off also leaves the cache alone.
    package var skips: Bool = true
    package var purpose: Purpose = Purpose()
    /// How many selected Swift files were left out.
    private(set) var excludedCount: Int = 0
    private(set) var walkProblems: [Problem] = []

    /// A project in memory. Nothing in it is excluded.
    /// - Parameters:
    ///   - files: The text of Swift files, string tables and project files, by path.
    ///   - paths: The files and folders to report; all by default.
    package init(files: [String: String], selecting paths: [String] = [""]) {
        root = ""
        self.files = files.sorted { $0.key < $1.key }.compactMap { path, text in
            ProjectFile(path: path, realPath: path, memory: Array(text.utf8))
        }
        selection = Selection(paths: paths)
    }

    /// A project on disk.
    /// - Parameters:
    ///   - paths: The files and folders to report. By default the given root, or else the working directory.
    ///   - givenRoot: The project's folder, which by default is found from the paths.
    ///   - workingDirectory: Where relative paths start.
    ///   - needsSources: Whether paths without any Swift file are an error.
    package init(paths: [String], root givenRoot: String?, workingDirectory: String, needsSources: Bool = true)
        throws(WorkspaceError)
    {
        var targets: [Target] = []
        for path in paths.isEmpty ? [givenRoot ?? "."] : paths {
            targets.append(try Target(path, in: workingDirectory))
        }
        if let givenRoot {
            root = try Target(givenRoot, in: workingDirectory).realPath
            guard FileSystem.kind(of: root) == .folder else {
                throw WorkspaceError("\(givenRoot): the root must be a folder")
            }
        } else {
            root = try ProjectRoot.find(for: targets.map(\.place))
        }
        configuration = try Configuration(in: root)
        let walk = ProjectWalk(root: root, filter: configuration.paths)
        let selection = Selection(paths: targets.map(\.realPath), links: walk.links)
        self.selection = selection
        // A sandbox may hide a folder's list and still let the files that are named be read.
        let hidden = Set(targets.filter { !$0.isFolder }.map(\.realPath)).compactMap {
            [root, configuration] realPath -> ProjectFile? in
            guard walk.unreadableFolders.contains(where: { FilePath.isWithin(realPath, $0.realPath) }),
                let path = FilePath.relative(realPath, to: root), let file = ProjectFile(path: path, realPath: realPath)
            else { return nil }
            return ProjectWalk.admits(file, below: root, filter: configuration.paths) ? file : nil
        }
        files = (walk.files + hidden).sorted { $0.path < $1.path }
        walkProblems = walk.unreadableFolders.filter { selection.contains($0.realPath) }.map {
            Problem(path: $0.path, message: "cannot read this folder: \($0.error.reason)", kind: .incomplete)
        }
        walkProblems += walk.nestedConfigurations.filter { selection.contains($0.realPath) }.map {
            Problem(
                path: $0.path,
                message: "only the root's configuration is used; check this folder on its own to use this one",
                kind: .configuration)
        }
        guard needsSources else { return }
        excludedCount = try Set(walk.excluded.filter(selection.contains) + whollyExcluded(targets, in: walk)).count
    }

    /// The project as it would be with some files saved. A file need not exist yet. Excluded files stay excluded.
    /// - Parameter texts: By absolute path without links, or for a project in memory by path.
    package func replacing(_ texts: [String: String]) -> Workspace {
        var copy = self
        var remaining = texts
        copy.files = files.compactMap { file in
            guard let text = remaining.removeValue(forKey: file.realPath) else { return file }
            return ProjectFile(path: file.path, realPath: file.realPath, memory: Array(text.utf8))
        }
        let added: [ProjectFile] = remaining.compactMap { realPath, text in
            guard let path = FilePath.relative(realPath, to: root),
                let file = ProjectFile(path: path, realPath: realPath, memory: Array(text.utf8))
            else { return nil }
            return root.isEmpty || ProjectWalk.admits(file, below: root, filter: configuration.paths) ? file : nil
        }
        if !added.isEmpty { copy.files = (copy.files + added).sorted { $0.path < $1.path } }
        return copy
    }

    /// The same project, with other files and folders reported. They are named as in `replacing`.
    package func selecting(_ realPaths: [String]) -> Workspace {
        var copy = self
        copy.selection = Selection(paths: realPaths)
        (copy.excludedCount, copy.walkProblems) = (0, [])
        return copy
    }

    /// The Swift files of the targets that have none to check. Such a target is fine only if its files were excluded.
    private func whollyExcluded(_ targets: [Target], in walk: ProjectWalk) throws(WorkspaceError) -> [String] {
        var excluded: [String] = []
        var emptyTargets: [Target] = []
        let sources = files.filter { $0.kind == .swift }.map(\.realPath) + walk.unreadableFolders.map(\.realPath)
        for target in targets {
            guard !sources.contains(where: Selection(paths: [target.realPath], links: walk.links).contains) else {
                continue
            }
            guard FilePath.isWithin(target.place, root) else {
                throw WorkspaceError("\(target.given): lies outside the root, \(root)")
            }
            let found = FileSystem.swiftFiles(under: target.realPath)
            if found.isEmpty { emptyTargets.append(target) }
            excluded += found
        }
        // Hooks and globs pass other files along with the sources.
        if emptyTargets.count == targets.count, let empty = emptyTargets.first {
            throw WorkspaceError("\(empty.given): " + (empty.isFolder ? "holds no Swift file" : "is not a Swift file"))
        }
        return excluded
    }

    /// The platforms and deployment targets that the configuration or the project's own files state. This reads those files.
    package func projectPlatforms() -> ProjectPlatforms { ProjectPlatforms(files: files).overridden(by: configuration) }

    /// Outlines every Swift file and lowers those that build views, on all cores.
    func loadSources(known: [Digest: SourceFacts] = [:], progress: ProgressHandler = { _ in }) -> SourceStore {
        SourceStore(files: files.filter { $0.kind == .swift }, known: known, skips: skips, progress: progress)
    }

    package func stringTables() -> StringTables {
        let sourcePaths = files.filter { $0.kind == .swift }.map(\.path)
        let tables = files.filter { $0.kind == .stringTable }.map { file in
            StringFile(path: file.path) { () throws(StringFileError) in
                do throws(FileError) { return try file.read() } catch { throw StringFileError(error.reason) }
            }
        }
        return StringTables(files: tables) { sourcePaths.indices.contains($0) ? sourcePaths[$0] : nil }
    }
}

/// A path from the command line.
private struct Target {
    let given: String
    let realPath: String
    /// Where the path stands. Unlike `realPath`, it does not follow a link to a file out of its project.
    let place: String
    let isFolder: Bool

    init(_ given: String, in workingDirectory: String) throws(WorkspaceError) {
        guard !given.isEmpty else { throw WorkspaceError("a path is empty") }
        self.given = given
        let path = FilePath.join(workingDirectory, given)
        do {
            let resolved = try FileSystem.resolve(path)
            // People name an Xcode project or workspace to mean its sources, which lie beside it.
            let isProject = resolved.hasSuffix(".xcodeproj") || resolved.hasSuffix(".xcworkspace")
            realPath = isProject ? FilePath.parent(resolved) : resolved
            isFolder = FileSystem.kind(of: realPath) == .folder
            place =
                isFolder ? realPath : FilePath.join(try FileSystem.resolve(FilePath.parent(path)), FilePath.name(path))
        } catch {
            throw WorkspaceError("\(given): \(error.reason)")
        }
    }
}
