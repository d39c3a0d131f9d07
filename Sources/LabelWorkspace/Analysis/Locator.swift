import LabelTree

/// Turns origins into paths, lines and columns, reading each file once and keeping none.
struct Locator {
    private let locations: [Origin: Location]

    init(_ origins: [Origin], in sources: SourceStore) {
        let byFile = Array(Dictionary(grouping: Set(origins), by: \.file))
        let located = inParallel(byFile) { file, origins in
            // A file that has gone since it was parsed still gets its findings, at its first line.
            let lines = LineTable((try? sources.text(of: file).decoded.utf8) ?? [])
            return origins.map { origin in
                let start = lines.position(at: Int(origin.span.start))
                let end = lines.position(at: Int(origin.span.end))
                return (
                    origin,
                    Location(path: sources.path(of: file), start: start, end: end, excerpt: lines.excerpt(at: start))
                )
            }
        }
        locations = Dictionary(located.joined()) { first, _ in first }
    }

    subscript(origin: Origin?) -> Location? { origin.flatMap { locations[$0] } }

    func remark(_ message: String, at origin: Origin) -> Remark? {
        self[origin].map { Remark(location: $0, message: message) }
    }
}
