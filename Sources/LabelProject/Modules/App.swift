import LabelTree

/// Targets that use one another or share files, with all their files. Two apps of a project share nothing.
package final class App: Sendable {
    package let targets: [Target]
    /// Its sources and resources, sorted by path.
    package let files: [FileID]
    /// What could not be read of its manifests.
    package let gaps: [ManifestGap]
    private let owners: [FileID: [Int]]
    private let tables: Set<FileID>
    private let closures: Locked<[Int: Set<Int>]> = Locked([:])
    private let mainTables: Locked<[[Int]: Set<String>?]> = Locked([:])

    /// - Parameter unlisted: Resources beside the targets that none of them lists. A script may copy them.
    init(targets: [Target], unlisted: [FileID], tables: Set<FileID>, gaps: [ManifestGap]) {
        var owners: [FileID: [Int]] = Dictionary(unlisted.map { ($0, []) }) { first, _ in first }
        for (position, target) in targets.enumerated() {
            for file in target.members.keys { owners[file, default: []].append(position) }
        }
        (self.targets, self.gaps, self.owners) = (targets, gaps, owners)
        files = owners.keys.sorted()
        self.tables = Set(files.filter(tables.contains))
    }

    /// The positions of the targets that build a file.
    package func owners(of file: FileID) -> [Int] { owners[file] ?? [] }

    package func destinations(of file: FileID) -> Destinations {
        let all: [Destinations] = owners(of: file).map { targets[$0].destinations(of: file) }
        return all.dropFirst().reduce(all.first ?? Destinations()) { $0.union($1) }
    }

    /// A target and all the libraries that it leads to.
    package func closure(of target: Int) -> Set<Int> {
        closures.value(for: target) {
            var (found, pending): (Set<Int>, [Int]) = ([target], [target])
            while let next = pending.popLast() {
                pending += targets[next].dependencies.filter { found.insert($0).inserted }
            }
            return found
        }
    }

    /// The paths of the string tables in the main bundle of whatever runs a file's code, or any code.
    /// Nil where no manifest says.
    package func tablesOfMainBundle(for file: FileID?) -> Set<String>? {
        let own: [Int] = file.map(owners(of:)) ?? []
        return mainTables.value(for: own) {
            let products: [Int] = targets.indices.filter {
                targets[$0].kind != .library && (own.isEmpty || !closure(of: $0).isDisjoint(with: own))
            }
            return (own + products).contains { targets[$0].isGuessed } ? nil : paths(ofTablesIn: products)
        }
    }

    /// The same for the bundle of the file's own module.
    package func tablesOfModule(of file: FileID) -> Set<String>? {
        let own: [Int] = owners(of: file)
        return own.isEmpty || own.contains { targets[$0].isGuessed } ? nil : paths(ofTablesIn: own)
    }

    private func paths(ofTablesIn bundles: [Int]) -> Set<String> {
        Set(tables.filter { owners(of: $0).isEmpty || owners(of: $0).contains(where: bundles.contains) }.map(\.path))
    }
}
