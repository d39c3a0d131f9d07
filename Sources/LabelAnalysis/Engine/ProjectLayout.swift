import Foundation
import LabelProject
import LabelStrings
import LabelTree

/// A project's apps and their string tables. An edit to a source leaves it as it is.
struct ProjectLayout: Sendable {
    let graph: ModuleGraph
    /// One for each app.
    let strings: [StringTables]
    private let stored: StoredTables?
    private let manifests: Manifests
    private let paths: [FileID]
    private let descriptions: [ProjectFile]
    private let tables: [ProjectFile]
    /// The files that no target builds, and those of them that were asked for by name.
    private let unbuilt: Set<FileID>
    private let named: Set<FileID>

    /// Takes from the last layout whatever still holds.
    init(of project: Project, naming selection: Selection, after last: ProjectLayout?, stored: StoredTables? = nil) {
        self.stored = stored
        (paths, descriptions) = (project.files.map(\.id), project.files.filter { !$0.kind.isMember })
        tables = project.files(of: .stringTable)
        let kept: ProjectLayout? = last?.paths == paths && last?.descriptions == descriptions ? last : nil
        manifests = kept?.manifests ?? Manifests(of: project, by: WorkerPool.shared)
        let known: ModuleGraph = kept?.graph ?? ModuleGraph(manifests)
        unbuilt = kept?.unbuilt ?? known.strays.union(known.tests)
        named = unbuilt.intersection(project.files.filter { selection.paths.contains($0.realPath) }.map(\.id))
        graph = named == kept?.named ?? [] ? known : ModuleGraph(manifests, naming: named)
        // Tables remember their faults, which the next run may not meet.
        if let kept, kept.named == named, kept.tables == tables, kept.strings.allSatisfy(\.problems.isEmpty) {
            strings = kept.strings
        } else {
            let byID = Dictionary(tables.map { ($0.id, $0) }) { first, _ in first }
            strings = graph.apps.map { app in StringTables(app.files.compactMap { byID[$0] }, of: [app], stored: stored)
            }
        }
    }

    /// The tables of all the apps, in which a file still finds only those of its own.
    var allStrings: StringTables { StringTables(tables, of: graph.apps, stored: stored) }

    /// Of all that the apps are made from.
    var digest: Digest {
        Digest { $0.write(paths.map(\.path), descriptions.map(\.digest), named.map(\.path).sorted()) }
    }
}

extension StringTables {
    fileprivate convenience init(_ files: [ProjectFile], of apps: [App], stored: StoredTables?) {
        @Sendable func app(of file: FileID?) -> App? {
            apps.count == 1 ? apps.first : file.flatMap { file in apps.first { !$0.owners(of: file).isEmpty } }
        }
        // The source language of a file in `Base.lproj` is in its XML, so its table has an empty base.
        let stems = Set(files.map { FilePath.stem($0.path) })
        let bases: [StringFile] = apps.flatMap(\.files).map(\.path).filter {
            ($0.hasSuffix(".xib") || $0.hasSuffix(".storyboard")) && $0.contains("Base.lproj/")
                && stems.contains(FilePath.stem($0))
        }.map { StringFile(path: FilePath.join(FilePath.parent($0), FilePath.stem($0) + ".strings")) { Data() } }
        let paths = Set(files.map(\.path))
        self.init(
            files: bases.filter { !paths.contains($0.path) }
                + files.map { file in
                    StringFile(path: file.path, memory: stored?.memory(of: file)) { try Data(file.contents().bytes) }
                },
            bundles: Bundles(
                main: { app(of: $0)?.tablesOfMainBundle(for: $0) }, own: { app(of: $0)?.tablesOfModule(of: $0) }))
    }
}
