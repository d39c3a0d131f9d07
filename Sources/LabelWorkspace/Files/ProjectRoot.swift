/// Finds the folder whose files are available for look-up.
enum ProjectRoot {
    /// The root that all the given real paths share.
    static func find(for paths: [String]) throws(WorkspaceError) -> String {
        let folders = Set(paths.map { FileSystem.kind(of: $0) == .folder ? $0 : FilePath.parent($0) })
        let roots = Set(folders.map { marked(above: $0) ?? $0 }).sorted()
        let shared = FilePath.ancestry(roots.first ?? "/").first { folder in
            roots.allSatisfy { FilePath.isWithin($0, folder) }
        }
        guard let shared, shared != "/" || roots.count == 1 else {
            throw WorkspaceError("the paths lie in unrelated projects; check one project at a time")
        }
        return shared
    }

    static func holdsProject(_ folder: String, entries: [FileSystem.Entry]) -> Bool {
        entries.contains { entry in
            guard entry.name == "Package.swift" else {
                return entry.name.hasSuffix(".xcodeproj") || entry.name.hasSuffix(".xcworkspace")
            }
            return ProjectFile(path: entry.name, realPath: FilePath.join(folder, entry.name))?.kind == .manifest
        }
    }

    /// Nil where nothing marks a root.
    static func marked(above folder: String) -> String? {
        let ancestry = FilePath.ancestry(folder)
        // A configuration above the repository belongs to something else, so the nearer of the two decides.
        let marked = ancestry.first { folder in
            [Configuration.fileName, ".git", ".hg", ".jj"].contains {
                FileSystem.kind(of: FilePath.join(folder, $0)) != nil
            }
        }
        return marked ?? ancestry.first { holdsProject($0, entries: (try? FileSystem.entries(of: $0)) ?? []) }
    }
}
