import LabelProject
import LabelTree

/// Runs the engine on each app that has selected files, and joins the results.
struct ProjectAnalysis {
    private let project: Project
    private let request: Request
    private let layout: ProjectLayout
    private let engines: [Engine]

    /// - Parameter stores: One for each app.
    init(_ project: Project, _ request: Request, layout: ProjectLayout, stores: [SourceStore]) {
        (self.project, self.request, self.layout) = (project, request, layout)
        let apps: [App] = layout.graph.apps
        let offered = zip(apps, stores).flatMap { app, store in store.likelyFiles.map(app.destinations) }
        let choice = PlatformChoice(request, offered: Set(offered.filter { !$0.isGuessed }.flatMap(\.platforms)))
        let wanted: [Int] = apps.indices.filter {
            stores[$0].files.contains { request.selection.contains($0.realPath) }
        }
        var own: Request = request
        // Each app's trees make room for the next one's.
        own.isLastOfProcess = request.isLastOfProcess && wanted.count { !stores[$0].likelyFiles.isEmpty } == 1
        engines = wanted.map {
            Engine(apps[$0], of: project, own, sources: stores[$0], strings: layout.strings[$0], choice: choice)
        }
    }

    /// - Parameter mayHoldControls: Asked of the Swift files that no app has.
    func results(mayHoldControls: (FileID) -> Bool) -> Results {
        var results = Results()
        var evidence: [Evidence] = []
        for engine in engines {
            let found: EngineResult = engine.run()
            results.add(Results(of: found, by: engine))
            results.uncheckedCounts.merge(engine.unjudgedFiles, uniquingKeysWith: +)
            if let own = Evidence(of: found, by: engine) { evidence.append(own) }
        }
        results.sort()
        if !request.parts.isDisjoint(with: [.controls, .views]) {
            results.evidence = ProjectEvidence(apps: evidence) { layout.allStrings }
        }
        results.platforms =
            request.platforms.map { Set($0).sorted() }
            ?? (results.platforms.isEmpty ? usualPlatforms : results.platforms)
        results.unselectedPaths.formUnion(project.files.filter { !request.selection.contains($0.realPath) }.map(\.path))
        results.problems = Set(results.problems + project.problems(under: request) + unreadableManifests).sorted()
        if !unreadableManifests.isEmpty { results.coversEveryContext = false }
        results.configurationAbove = request.configuration.path(above: request.selection, in: project)

        let selected: [ProjectFile] = project.files.filter {
            $0.kind.mayHoldControls && request.selection.contains($0.realPath)
        }
        let unbuilt: [ProjectFile] = selected.filter {
            layout.graph.strays.contains($0.id) || layout.graph.tests.contains($0.id)
        }
        let strays: Int = unbuilt.count {
            $0.kind != .objectiveC && request.covers($0) && layout.graph.strays.contains($0.id)
                && mayHoldControls($0.id)
        }
        results.excludedFileCount += request.selection.excludedCount + unbuilt.count { $0.kind != .objectiveC } - strays
        results.uncheckedCounts[.noTarget] = strays
        results.uncheckedCounts[.objectiveC] = selected.count {
            $0.kind == .objectiveC && request.covers($0) && !layout.graph.strays.contains($0.id)
                && !layout.graph.tests.contains($0.id)
        }
        return results
    }

    /// For a run that found no view.
    private var usualPlatforms: [Platform] {
        let targets: [Target] = layout.graph.apps.flatMap(\.targets)
        let apps: [Target] = targets.filter { $0.kind == .app }
        let stated = Set((apps.isEmpty ? targets : apps).flatMap(\.destinations.platforms))
        return request.configuration.platforms.map { Set($0).sorted() }
            ?? (stated.isEmpty ? [.iphone, .ipad] : stated.sorted())
    }

    /// Any file may belong to one of these, wherever it lies.
    private var unreadableManifests: [Problem] {
        // Guessed platforms may be the wrong ones. But Xcode's sandbox withholds the project from builds that must pass.
        let kind: Problem.Kind = request.platforms ?? request.configuration.platforms == nil ? .incomplete : .syntax
        return layout.graph.apps.flatMap(\.gaps).compactMap { gap in
            gap.error.map { Problem(path: gap.path, message: gap.message, kind: $0.isDenial ? .configuration : kind) }
        }
    }
}

extension Engine {
    /// The selected files whose toolkit is switched off, or that are of a kind which has no reader.
    fileprivate var unjudgedFiles: [Unchecked.Kind: Int] {
        let files: [ProjectFile] = sources.files.filter {
            request.covers($0) && platformsOfFiles[$0.id]?.isEmpty == false
        }
        let isOff: Int = files.count {
            !sources.toolkits(of: $0.id).isSubset(of: request.configuration.at($0.path).toolkits)
        }
        let foreign = sources.objects.interfaces.filter { $0.document.toolkit == nil }.map(\.file)
        return [.toolkitOff: isOff, .interfaceFormat: files.count { foreign.contains($0.id) }]
    }
}
