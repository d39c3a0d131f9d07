import LabelSource
import LabelTree

/// The first fix of each drawn entry, made in memory, so that one more analysis gives every "after".
struct TrialFixes {
    /// The edited files, by real path.
    private(set) var texts: [String: String] = [:]
    private(set) var applied: [(spot: Spot, finding: Int, movedTo: Spot)] = []

    init(for entries: [Spot: PageEntry], in sources: SourceStore) {
        let fixable = entries.filter { $1.role != nil && $1.findings.contains { !$0.fixes.isEmpty } }.sorted {
            $0.key < $1.key
        }
        for (file, entries) in Dictionary(grouping: fixable, by: \.key.file).sorted(by: { $0.key < $1.key }) {
            guard let utf8 = try? sources.text(of: file).decoded.utf8 else { continue }
            var edits: [TextEdit] = []
            var chosen: [(spot: Spot, finding: Int)] = []
            for (spot, entry) in entries {
                let ranked = entry.findings.indices.sorted { entry.findings[$0].severity > entry.findings[$1].severity }
                guard let index = ranked.first(where: { !entry.findings[$0].fixes.isEmpty }),
                    let changes = entry.findings[index].fixes[0].changes(within: utf8),
                    !changes.contains(where: { edits.contains(where: $0.collides) })
                else { continue }
                edits += changes
                chosen.append((spot, index))
            }
            texts[sources.files[file].realPath] = String(decoding: edits.applied(to: utf8), as: UTF8.self)
            applied += chosen.map { spot, finding in
                var moved = spot
                moved.offset = edits.moved(spot.offset)
                return (spot, finding, moved)
            }
        }
    }
}

extension Fix {
    /// Nil if the file has shrunk since it was analysed.
    func changes(within utf8: [UInt8]) -> [TextEdit]? {
        edits.allSatisfy { $0.change.range.upperBound <= utf8.count } ? edits.map(\.change) : nil
    }
}
