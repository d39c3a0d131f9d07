import LabelEvaluator
import LabelResolver
import LabelRules
import LabelTemplate
import LabelTree

package struct EngineResult {
    /// One for each platform.
    package var inventories: [Inventory] = []
    package var elements: [Element] = []
    package var findings: [Finding] = []
    package var undetermined: [(place: Origin, reason: String)] = []
    package var cuts: [(place: Origin, message: String)] = []
    /// Calls that are spelled like controls and are not among the elements.
    package var omissions: [(place: Origin, reason: String)] = []
    var evaluatedControls: [Origin: ControlCalls.Outcome] = [:]
    /// Whether views may differ at another type size by more than their scale.
    var variesWithTypeSize: Bool = false
    /// The work done, over all platforms: expressions evaluated and bodies resolved.
    package var stepCount: Int = 0
    package var bodyCount: Int = 0
}

/// Takes a project from templates to findings: evaluates and resolves its views on each platform, then runs the rules.
package struct Engine: Sendable {
    private enum Job {
        case resolve(Build)
        /// For the first core that has no build left to work on.
        case readAhead
    }

    let source: any TemplateSource
    private let strings: StringTables
    private let platforms: [Platform]
    private let typeSize: TypeSize
    var configuration: Configuration = Configuration()
    var deploymentTargets: [Platform: SystemVersion] = [:]
    var effort: Effort = .full()
    var purpose: Purpose = Purpose()

    package init(source: any TemplateSource, strings: StringTables, platforms: [Platform], typeSize: TypeSize) {
        self.source = source
        self.strings = strings
        self.platforms = platforms
        self.typeSize = typeSize
    }

    package func run() -> EngineResult {
        var result = resolveViews(readingAhead: effort.focus == nil)
        if effort.shouldStop { return EngineResult() }
        result.findings = Rules.findings(in: result.inventories, strings: strings, path: source.path, by: AllCores())
        result.elements = result.inventories.flatMap(\.elements)
        for index in result.elements.indices where purpose.listsElements || purpose.offersFixes {
            result.elements[index].viewName = result.elements[index].place.flatMap(nameOfType)
        }
        // A control with a fault in one state is reported for that, whatever its other states hold.
        var listed = Set(result.elements.filter { $0.uses.contains(where: \.appearance.isUnnamed) }.compactMap(\.place))
        for element in result.elements {
            guard let place = element.place,
                let reason = element.uses.lazy.compactMap(\.appearance.undeterminedReason).first,
                listed.insert(place).inserted
            else { continue }
            result.undetermined.append((place, reason))
        }
        return result
    }

    /// The views of each platform, without the work of checking them.
    func inventories() -> [Inventory] { resolveViews(readingAhead: false).inventories }

    /// One for each set of platforms that run the same code.
    var builds: [Build] {
        var builds: [Build] = []
        for platform in platforms {
            let target = deploymentTargets[platform]
            if let shared = builds.firstIndex(where: {
                $0.platform.family == platform.family && $0.deploymentTarget == target
            }) {
                builds[shared].devices.append(platform)
                continue
            }
            var build = Build(platform: platform, among: platforms, flags: configuration.conditions)
            build.deploymentTarget = target
            build.outside = configuration.outside
            builds.append(build)
        }
        return builds
    }

    private func resolveViews(readingAhead: Bool) -> EngineResult {
        let survey = ViewCandidates(source: source, focusingOn: effort.focus, by: AllCores())
        let builds = self.builds
        let jobs: [Job] = builds.map(Job.resolve) + (readingAhead ? [.readAhead] : [])
        let parts: [EngineResult?] = inParallel(jobs) { job in
            guard case .resolve(let build) = job else {
                strings.readAhead()
                return nil
            }
            return resolveViews(of: build, survey: survey)
        }
        var result = EngineResult()
        for case let part? in parts {
            result.inventories += part.inventories
            result.cuts += part.cuts
            result.evaluatedControls.merge(part.evaluatedControls) { first, _ in first }
            result.variesWithTypeSize = result.variesWithTypeSize || part.variesWithTypeSize
            result.stepCount += part.stepCount
            result.bodyCount += part.bodyCount
        }
        return result
    }

    private func resolveViews(of build: Build, survey: ViewCandidates) -> EngineResult {
        let evaluator = Evaluator(source: source, survey: survey, build: build, typeSize: typeSize)
        let resolver = Resolver(context: ViewContext(platform: build.platform, typeSize: typeSize), strings: strings)
        resolver.shouldStop = { effort.shouldStop }
        var roots: [Platform: [Resolved]] = [:]
        while !effort.shouldStop, let root = evaluator.nextRoot() {
            for device in build.devices { roots[device, default: []].append(resolver.resolve(root, on: device)) }
        }
        var result = EngineResult()
        result.inventories = inParallel(build.devices.map { ($0, roots[$0] ?? []) }) { device, roots in
            var inventory = Inventory(roots: roots, platform: device)
            inventory.excuse(where: configuration.accepts)
            return inventory
        }
        result.cuts = evaluator.cuts.map { ($0.place, $0.message) }
        result.cuts += resolver.cuts.compactMap { cut in cut.place.map { ($0, cut.message) } }
        result.evaluatedControls = evaluator.evaluatedControls
        result.variesWithTypeSize = evaluator.hasReadTypeSize || resolver.hasBoundedTypeSize
        result.stepCount = evaluator.stepCount
        result.bodyCount = resolver.resolvedBodyCount
        purpose.discard((evaluator, resolver))
        return result
    }

    func nameOfType(around place: Origin) -> String? {
        let around = source.template(of: place.file).types.last {
            $0.span.encloses(place.span)
        }
        return around?.path.joined(separator: ".")
    }
}
