/// The part of a project that is reported.
struct Selection: Sendable {
    /// Real paths of files and folders.
    private(set) var paths: Set<String>

    /// A link that stands in the selection brings in what it leads to.
    init(paths: [String], links: [(place: String, target: String)] = []) {
        self.paths = Set(paths)
        for link in links where contains(link.place) { self.paths.insert(link.target) }
    }

    func contains(_ realPath: String) -> Bool { paths.contains { FilePath.isWithin(realPath, $0) } }
}
