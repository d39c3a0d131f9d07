import LabelTree

/// The files below a root. Each real file is listed once, under its own path where it has one in the project.
struct ProjectWalk: Sendable {
    private(set) var files: [ProjectFile] = []
    /// The real paths of the Swift files that were left out as tests or preview content, or one by one by a pattern.
    private(set) var excluded: [String] = []
    private(set) var unreadableFolders: [(path: String, realPath: String, error: FileError)] = []
    private(set) var nestedConfigurations: [(path: String, realPath: String)] = []
    /// Where each link stands and where it leads, as real paths.
    private(set) var links: [(place: String, target: String)] = []
    /// The links that lead out of the root, where the filter forbids that.
    private(set) var unfollowedLinks: [(path: String, realPath: String)] = []

    private struct Item {
        let path: String
        var realPath: String
        var kind: FileSystem.Entry.Kind
        /// Whether the item's folder is the root, or holds a package or an Xcode project.
        var isBesideProject: Bool = false
        /// Whether it lies in a folder that is opened only because the configuration includes something there.
        var isInExcludedFolder: Bool = false

        var name: String { FilePath.name(path) }
    }

    private let filter: PathFilter
    private var visited: Set<String> = []
    /// The files that were read to tell what their folder is, by real path.
    private var opened: [String: ProjectFile] = [:]

    private init(filter: PathFilter) { self.filter = filter }

    init(root: String, filter: PathFilter) {
        self.filter = filter
        var pending = [Item(path: "", realPath: root, kind: .folder)]
        // Links wait until all else is listed, so that a file's own path wins.
        var waitingLinks: [Item] = []
        while var item = pending.popLast() ?? waitingLinks.popLast() {
            if item.kind == .link, let target = try? FileSystem.resolve(item.realPath) {
                guard !FilePath.isWithin(root, target),
                    !Exclusions.isBuildLink(item.name) || filter.insists(on: item.path)
                else { continue }
                item.kind = FileSystem.kind(of: target) ?? .file
                if filter.staysInRoot, !FilePath.isWithin(target, root) {
                    if isWorthNaming(item) { unfollowedLinks.append((item.path, item.realPath)) }
                    continue
                }
                links.append((item.realPath, target))
                item.realPath = target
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
    static func admits(_ file: ProjectFile, below root: String, filter: PathFilter) -> Bool {
        var walk = ProjectWalk(filter: filter)
        var item = Item(path: "", realPath: root, kind: .folder)
        for name in FilePath.components(file.path) {
            let entry = FileSystem.Entry(name: name, kind: .folder)
            guard let child = walk.children(of: item, listing: [entry]).first else { return false }
            item = child
        }
        return !walk.leavesOut(file)
    }

    /// Whether the walk would have looked at it, judged by its name alone.
    private func isWorthNaming(_ link: Item) -> Bool {
        guard !filter.excludes(link.path) else { return false }
        return link.kind == .folder
            ? !Exclusions.isForeign(folder: link.name, isBesideProject: link.isBesideProject)
            : ProjectFile.isNamedLikeInput(link.path)
    }

    private mutating func add(file item: Item) {
        guard let file = file(item.path, at: item.realPath), visited.insert(item.realPath).inserted
        else { return }
        if !leavesOut(file) { files.append(file) } else if file.kind == .swift { excluded.append(file.realPath) }
    }

    private func file(_ path: String, at realPath: String) -> ProjectFile? {
        opened[realPath].flatMap { $0.path == path ? $0 : nil } ?? ProjectFile(path: path, realPath: realPath)
    }

    private mutating func open(_ realPath: String, in folder: Item) -> ProjectFile? {
        let path = FilePath.join(folder.path, FilePath.relative(realPath, to: folder.realPath) ?? "")
        opened[realPath] = file(path, at: realPath)
        return opened[realPath]
    }

    private mutating func isProject(_ entry: FileSystem.Entry, in folder: Item) -> Bool {
        ProjectRoot.isXcodeBundle(entry.name)
            || entry.name == "Package.swift"
                && open(FilePath.join(folder.realPath, entry.name), in: folder)?.kind == .manifest
    }

    private func leavesOut(_ file: ProjectFile) -> Bool {
        filter.excludes(file.path) || Exclusions.isTests(file) && !filter.insists(on: file.path)
    }

    /// - Parameter listing: What to take for the folder's contents, once it proves worth opening.
    private mutating func children(of folder: Item, listing: [FileSystem.Entry]? = nil) -> [Item] {
        let (name, isRoot) = (folder.name, folder.path.isEmpty)
        guard isRoot || !filter.excludes(folder.path) else { return [] }
        if name.hasSuffix(".xcassets") { return colorSets(in: folder) }
        let isWanted = !isRoot && filter.insists(on: folder.path)
        let isForeign =
            Exclusions.isHidden(name) || Exclusions.isForeign(folder: name, isBesideProject: folder.isBesideProject)
        guard !isForeign || isWanted, visited.insert(folder.realPath).inserted else { return [] }
        let isForDevelopment = Exclusions.isForDevelopment(
            folder: name, isBesideProject: folder.isBesideProject
        ) {
            FileSystem.swiftFiles(under: folder.realPath).contains {
                Exclusions.importsTests(open($0, in: folder)?.text ?? "")
            }
        }
        if isForDevelopment, !isWanted {
            excluded += FileSystem.swiftFiles(under: folder.realPath)
            return []
        }
        let entries = entries(of: folder)
        let isBuildOutput = !isRoot && Exclusions.isBuildOutput(entries)
        guard !isBuildOutput || isWanted else { return [] }

        let holdsProject = isRoot || entries.contains { isProject($0, in: folder) }
        let isExcluded = folder.isInExcludedFolder || isForeign || isForDevelopment || isBuildOutput
        return (listing ?? entries).compactMap { entry in
            let child = Item(
                path: FilePath.join(folder.path, entry.name), realPath: FilePath.join(folder.realPath, entry.name),
                kind: entry.kind, isBesideProject: holdsProject, isInExcludedFolder: isExcluded)
            if !isRoot, entry.name == ProjectRoot.configurationName {
                nestedConfigurations.append((child.path, child.realPath))
            }
            guard !Exclusions.isHidden(entry.name) || filter.insists(on: child.path) else { return nil }
            return !isExcluded || filter.mayInclude(below: child.path) ? child : nil
        }
    }

    /// Only the catalog's plain groups are opened, and none of its many image sets.
    private func colorSets(in folder: Item) -> [Item] {
        ((try? FileSystem.entries(of: folder.realPath)) ?? []).filter { $0.kind == .folder }.flatMap {
            entry -> [Item] in
            let isColor: Bool = entry.name.hasSuffix(".colorset")
            guard isColor || !entry.name.contains(".") else { return [] }
            let name: String = isColor ? entry.name + "/Contents.json" : entry.name
            let item = Item(
                path: FilePath.join(folder.path, name), realPath: FilePath.join(folder.realPath, name), kind: .file)
            return !isColor
                ? colorSets(in: item) : (try? FileSystem.resolve(item.realPath)) == item.realPath ? [item] : []
        }
    }

    private mutating func entries(of folder: Item) -> [FileSystem.Entry] {
        do { return try FileSystem.entries(of: folder.realPath) } catch {
            unreadableFolders.append((folder.path.isEmpty ? "." : folder.path, folder.realPath, error))
            return []
        }
    }
}
