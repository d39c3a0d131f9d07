import LabelEvaluator
import LabelProject
import LabelResolver
import LabelRules
import LabelStrings
import LabelTree

struct EngineResult: Sendable {
    /// One for each platform, without the states that the configuration accepts.
    var inventories: [Inventory] = []
    /// The same with all states, at each size at which some view differs from the request's.
    var views: [TypeSize: [Inventory]] = [:]
    var findings: [Finding] = []
    var cuts: [(place: Origin, message: String)] = []
    var evaluatedControls: [Origin: ControlCalls.Outcome] = [:]
    /// Those that show a control of a class that is not known.
    var filesOfUnknownControls: Set<FileID> = []
    /// The work done, over all platforms: expressions evaluated and bodies resolved.
    var stepCount: Int = 0
    var bodyCount: Int = 0
}

/// Takes one app from templates to findings: evaluates and resolves its views on each platform, then runs the rules.
struct Engine: Sendable {
    let project: Project
    let request: Request
    let app: App
    let sources: SourceStore
    let strings: StringTables
    /// Those for which each file is judged.
    let platformsOfFiles: [FileID: Set<Platform>]
    let platforms: [Platform]
    let coversEveryPlatform: Bool

    init(
        _ app: App, of project: Project, _ request: Request, sources: SourceStore, strings: StringTables,
        choice: PlatformChoice
    ) {
        (self.app, self.project, self.request, self.sources, self.strings) = (app, project, request, sources, strings)
        let choice: PlatformChoice = choice.guessing(from: Set(sources.objects.toolkits.values.joined()))
        let byFile = Dictionary(app.files.map { ($0, choice.platforms(of: $0, in: app)) }) { first, _ in first }
        platformsOfFiles = byFile
        platforms = Set(sources.likelyFiles.flatMap { byFile[$0] ?? [] }).sorted()
        coversEveryPlatform =
            app.gaps.allSatisfy { $0.error == nil }
            && sources.likelyFiles.allSatisfy { choice.isComplete(for: $0, in: app) }
    }

    /// One for each set of platforms that run the same code.
    var builds: [Build] {
        let outside: OutsideCode = request.configuration.outside(for: sources.viewFiles)
        let files: [FileID: Set<Platform>] = platformsToRun
        return Set(sources.likelyFiles.flatMap { files[$0] ?? [] }).sorted().grouped(by: \.family).map { devices in
            var build = Build(of: app, for: devices[0], devices: devices, files: files) { [request] in
                request.configuration.at($0.path).overrides
            }
            build.outside = outside
            return build
        }
    }

    /// A device that shares a build runs even where it is not judged. Otherwise a view that only it shows would seem
    /// unused, and be judged on the other.
    private var platformsToRun: [FileID: Set<Platform>] {
        platformsOfFiles.reduce(into: [:]) { result, entry in
            let siblings: Set<Platform> = app.destinations(of: entry.key).platforms.filter { other in
                !platforms.contains(other) && entry.value.contains { $0.family == other.family }
            }
            result[entry.key] = entry.value.union(siblings)
        }
    }

    private var objects: ObjectSources {
        var objects: ObjectSources = sources.objects
        let names: Locked<Set<Substring>?> = Locked(nil)
        objects.isNamedInObjectiveC = { [project, app] name in
            names.once {
                Set(
                    project.files(of: .objectiveC).filter { !app.owners(of: $0.id).isEmpty }.flatMap(\.namedIdentifiers)
                )
            }
            .contains(name[...])
        }
        return objects
    }

    private var colors: @Sendable () -> AssetColors {
        { [project] in
            project.files(of: .colorSet).reduce(into: AssetColors()) { colors, file in
                colors.add(FilePath.stem(FilePath.parent(file.path)), contents: (try? file.contents().bytes) ?? [])
            }
        }
    }

    func run() -> EngineResult {
        let pool: WorkerPool = .shared
        let candidates = ViewCandidates(of: app, source: sources, by: pool)
        let builds: [Build] = builds
        let progress: Locked<(started: Int, finished: Int)> = Locked((0, 0))
        // The last job is for a core that has no build to resolve.
        let parts: [EngineResult] = pool.map(builds + [nil]) { (build: Build?) in
            guard let build else {
                strings.readAhead(by: pool) { progress.withLock { $0.finished == builds.count } }
                return EngineResult()
            }
            progress.withLock { $0.started += 1 }
            defer { progress.withLock { $0.finished += 1 } }
            return resolveViews(of: build, among: candidates) { progress.withLock { $0.started < builds.count } }
        }
        var result = EngineResult()
        for part in parts {
            result.inventories += part.inventories
            result.cuts += part.cuts
            result.filesOfUnknownControls.formUnion(part.filesOfUnknownControls)
            result.evaluatedControls.merge(part.evaluatedControls) { first, _ in first }
            result.stepCount += part.stepCount
            result.bodyCount += part.bodyCount
        }
        for size in Set(parts.flatMap(\.views.keys)) {
            result.views[size] = parts.flatMap { $0.views[size] ?? $0.views[request.typeSize] ?? [] }
        }
        if request.parts.contains(.findings) {
            result.findings = Timings.measure(.rules) {
                Rules.findings(in: result.inventories, strings: strings, colors: colors, by: pool)
            }
        }
        return result
    }

    /// The evaluator and the resolver never leave this job.
    private func resolveViews(of build: Build, among candidates: ViewCandidates, isBuildWaiting: () -> Bool)
        -> EngineResult
    {
        let evaluator = Evaluator(
            source: sources, candidates: candidates, objects: objects, build: build, typeSize: request.typeSize)
        let resolver = Resolver(
            context: ViewContext(platform: build.platform, typeSize: request.typeSize), strings: strings,
            language: request.language)
        var trees: [(tree: Node, device: Platform)] = []
        func resolve(_ tree: Node, on device: Platform, at size: TypeSize) -> AccessibilityNode {
            Timings.measure(.resolve) { resolver.resolve(tree, in: ViewContext(platform: device, typeSize: size)) }
        }
        var roots: [AccessibilityNode] = []
        while let root = Timings.measure(.evaluate, evaluator.nextRoot) {
            trees += root.devices.map { (root.tree, $0) }
            roots += root.devices.map { resolve(root.tree, on: $0, at: request.typeSize) }
        }
        func inventories(of roots: [AccessibilityNode]) -> [Inventory] {
            let judged = build.devices.filter(platforms.contains).map { device in
                (device, zip(trees, roots).filter { $0.0.device == device }.map(\.1))
            }
            return WorkerPool.shared.map(judged) { [wording = resolver.wording] device, roots in
                Timings.measure(.elements) { Inventory(roots: roots, platform: device, wording: wording) }
            }
        }
        var result = EngineResult()
        (result.evaluatedControls, result.filesOfUnknownControls) = (
            evaluator.evaluatedControls, evaluator.filesOfUnknownControls
        )
        (result.stepCount, result.bodyCount) = (evaluator.stepCount, resolver.resolvedBodyCount)
        let own: [Inventory] = inventories(of: roots)
        result.inventories = own.map { $0.excusing { request.configuration.at($1?.file.path ?? "").accepts($0) } }
        result.views[request.typeSize] = own
        for size in request.otherTypeSizes {
            let resized: [AccessibilityNode] = trees.map { resolve($0.tree, on: $0.device, at: size) }
            if resized != roots { result.views[size] = inventories(of: resized) }
        }
        // Freeing these takes 5% of a run, which is worth it only if a build that has yet to start can use their memory.
        if request.isLastOfProcess, !isBuildWaiting() {
            _ = (Unmanaged.passRetained(evaluator), Unmanaged.passRetained(resolver))
        }
        result.cuts = evaluator.cuts.union(resolver.cuts).compactMap { cut in cut.place.map { ($0, cut.message) } }
        return result
    }
}
