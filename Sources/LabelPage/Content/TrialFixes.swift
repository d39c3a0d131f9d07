import LabelAnalysis
import LabelFixing
import LabelProject
import LabelResolver
import LabelTree

/// The first fix of each control, made in memory, so that one more analysis gives every "after".
struct TrialFixes: Sendable {
    let fixes: Fixes
    /// With the position of each finding among those at its spot.
    private(set) var applied: [(spot: Spot, finding: Int, movedTo: Spot)] = []
    /// Those of the fixed project.
    private(set) var views: [Inventory] = []

    /// - Parameter analyse: Gives the views of the project with other versions of some files, by real path.
    init(for results: Results, _ evidence: ProjectEvidence, analyse: ([String: Contents]) -> [Inventory]) {
        let fixes = Fixes(for: results)
        self.fixes = fixes
        let controls = Set(evidence.records.keys.map(Spot.init))
        let fixable = Dictionary(grouping: results.findings) { Spot($0.place) }.filter { controls.contains($0.key) }
            .sorted { $0.key < $1.key }
        var (made, versions): ([Fix], [String: Contents]) = ([], [:])
        for entries in fixable.grouped(by: \.key.file) {
            let file: FileID = entries[0].key.file
            var edits: [TextEdit] = []
            var chosen: [(spot: Spot, finding: Int)] = []
            for (spot, findings) in entries {
                let ranked = findings.indices.sorted { findings[$0].severity > findings[$1].severity }
                guard let index = ranked.first(where: { !fixes[findings[$0]].isEmpty }),
                    let fix = fixes[findings[index]].first, fix.file == file, case let changes = fix.changes,
                    !changes.contains(where: { edits.contains(where: $0.collides) })
                else { continue }
                edits += changes
                made.append(fix)
                chosen.append((spot, index))
            }
            guard !chosen.isEmpty, let realPath = evidence.sources[file]?.realPath else { continue }
            versions[realPath] = Contents(
                text: String(decoding: edits.applied(to: evidence.sources.bytes(of: file)), as: UTF8.self))
            applied += chosen.map { spot, finding in
                var moved = spot
                moved.offset = edits.moved(spot.offset)
                return (spot, finding, moved)
            }
        }
        for (realPath, utf8) in made.editedTables {
            versions[realPath] = Contents(text: String(decoding: utf8, as: UTF8.self))
        }
        if !versions.isEmpty { views = analyse(versions) }
    }
}
