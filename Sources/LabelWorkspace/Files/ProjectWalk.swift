/// The files below a root. Each real file is listed once, under its own path where it has one in the project.
struct ProjectWalk {
    private(set) var files: [ProjectFile] = []
    /// The real paths of the Swift files that were left out as tests or preview content.
    private(set) var excluded: [String] = []
    private(set) var unreadableFolders: [(path: String, realPath: String, error: FileError)] = []
    /// Where each link stands and where it leads, as real paths.
    private(set) var links: [(place: String, target: String)] = []

    private struct Item {
        let path: String
        var realPath: String
        var kind: FileSystem.Entry.Kind
        /// Whether the item's folder is the root, or holds a package or an Xcode project.
        let isBesideProject: Bool
    }

    private var visited: Set<String> = []

    private init() {}

    init(root: String) {
        var pending = [Item(path: "", realPath: root, kind: .folder, isBesideProject: false)]
        // Links wait until all else is listed, so that a file's own path wins.
        var waitingLinks: [Item] = []
        while var item = pending.popLast() ?? waitingLinks.popLast() {
            if item.kind == .link, let target = try? FileSystem.resolve(item.realPath) {
                guard !FilePath.isWithin(root, target) else { continue }
                links.append((item.realPath, target))
                item.realPath = target
                item.kind = FileSystem.kind(of: target) ?? .file
            }
            guard item.kind == .folder else {
                add(file: item)
                continue
            }
            for child in children(of: item).reversed() {
                if child.kind == .link { waitingLinks.append(child) } else { pending.append(child) }
            }
        }
    }

    /// Whether a walk would list this file, if it existed.
    static func admits(_ file: ProjectFile, below root: String) -> Bool {
        var walk = ProjectWalk()
        var folder = Item(path: "", realPath: root, kind: .folder, isBesideProject: false)
        for name in FilePath.components(file.path) {
            guard !Exclusions.isHidden(name), let contents = walk.open(folder) else { return false }
            folder = Item(
                path: FilePath.join(folder.path, name), realPath: FilePath.join(folder.realPath, name), kind: .folder,
                isBesideProject: contents.holdsProject)
        }
        return !Exclusions.isTests(file)
    }

    private mutating func add(file item: Item) {
        guard let file = ProjectFile(path: item.path, realPath: item.realPath), visited.insert(item.realPath).inserted
        else { return }
        if Exclusions.isTests(file) { excluded.append(file.realPath) } else { files.append(file) }
    }

    private mutating func children(of folder: Item) -> [Item] {
        guard let (entries, holdsProject) = open(folder) else { return [] }
        return entries.filter { !Exclusions.isHidden($0.name) }.map { entry in
            Item(
                path: FilePath.join(folder.path, entry.name), realPath: FilePath.join(folder.realPath, entry.name),
                kind: entry.kind, isBesideProject: holdsProject)
        }
    }

    /// Nil for a folder that is left out.
    private mutating func open(_ folder: Item) -> (entries: [FileSystem.Entry], holdsProject: Bool)? {
        let name = FilePath.name(folder.path)
        guard !Exclusions.isForeign(folder: name, isBesideProject: folder.isBesideProject),
            visited.insert(folder.realPath).inserted
        else { return nil }
        if Exclusions.isForDevelopment(folder: name, at: folder.realPath, isBesideProject: folder.isBesideProject) {
            excluded += FileSystem.swiftFiles(under: folder.realPath)
            return nil
        }
        var entries: [FileSystem.Entry] = []
        do {
            entries = try FileSystem.entries(of: folder.realPath)
        } catch {
            unreadableFolders.append((folder.path.isEmpty ? "." : folder.path, folder.realPath, error))
        }
        guard folder.path.isEmpty || !Exclusions.isBuildOutput(entries) else { return nil }
        return (entries, folder.path.isEmpty || ProjectRoot.holdsProject(folder.realPath, entries: entries))
    }
}
