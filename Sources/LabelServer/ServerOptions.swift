import LabelAnalysis

/// What the command line says about the projects that a server opens.
package struct ServerOptions: Sendable {
    /// The root of every document, without links. By default each has the one that `check` would find.
    let root: String?
    /// Shortens a project's first analysis.
    let cache: Cache?

    package init(root: String? = nil, cache: Cache? = nil) { (self.root, self.cache) = (root, cache) }
}
