import LabelTemplate
import LabelTree

/// Runs a project's view code on values that are known, one of a few, or unknown, and gives the trees that it builds.
///
/// Bodies in those trees call back into the evaluator, so it must outlive their resolution.
package final class Evaluator {
    /// A place where a limit kept the evaluator from reading on.
    package struct Cut: Hashable {
        package let place: Origin
        package let message: String
    }

    package private(set) var cuts: Set<Cut> = []
    /// The calls spelled like controls that were evaluated, with why such a call may be no element.
    package internal(set) var evaluatedControls: [Origin: ControlCalls.Outcome] = [:]
    /// How many expressions were evaluated.
    package private(set) var stepCount: Int = 0

    /// If not, every type size gives the same trees.
    package internal(set) var hasReadTypeSize: Bool = false

    let index: ProjectIndex
    let context: ViewContext
    var roots: RootQueue
    var rootCount: Int = 0
    var constants: [Fingerprint: Value] = [:]
    /// What functions that build no views gave, by the function and all that it could see.
    var results: [Fingerprint: Value] = [:]
    var knownDependencies: [Fingerprint: Dependencies] = [:]
    /// Functions that look a string up in a way that cannot be followed.
    var unfollowedLookUps: Set<Fingerprint> = []
    /// The device for which the current body runs.
    private(set) var device: Platform
    /// How often the device was asked for, and how often a call was not followed. What was worked out in the meantime
    /// may not hold elsewhere.
    var deviceReadCount: Int = 0
    private(set) var refusedCallCount: Int = 0
    var timedState: [Fingerprint: Set<String>] = [:]
    /// Tells apart type tests and loops, which have no place of their own.
    var placelessTestCount: Int = 0
    private var runningCalls: [Fingerprint] = []
    private var lastAllowedStep: Int = EvaluatorLimits.stepsPerBody

    package init(source: any TemplateSource, survey: ViewCandidates, build: Build, typeSize: TypeSize) {
        index = ProjectIndex(source: source, build: build)
        context = ViewContext(platform: build.platform, typeSize: typeSize)
        device = build.platform
        roots = RootQueue(index: index, survey: survey)
    }

    func countStep() { stepCount += 1 }

    /// A body for the resolver to ask for. One that runs code of its own gets its own allowance of work.
    func deferred(
        call: Origin? = nil, identity: Fingerprint?, sharesConditions: Bool = true, runsCode: Bool = true,
        _ work: @escaping (Evaluator, ViewContext) -> Node
    ) -> DeferredBody {
        DeferredBody(call: call, identity: identity, sharesConditions: sharesConditions) { [unowned self] context in
            if runsCode { lastAllowedStep = stepCount + EvaluatorLimits.stepsPerBody }
            device = context.platform
            let strayCount = roots.strayCount
            let (node, isShared) = watchingDevice { work(self, context) }
            if isShared { return node }
            roots.confineStrays(after: strayCount, to: device)
            return .modified(node, .variesWithDevice, nil)
        }
    }

    /// Does the work, and tells whether it would give the same on another device.
    func watchingDevice<Result>(_ work: () -> Result) -> (result: Result, isShared: Bool) {
        let earlierReads = deviceReadCount
        let result = work()
        return (result, deviceReadCount == earlierReads)
    }

    /// What one place gives may differ by device, so code that runs for a further device tells its values apart.
    var deviceMark: Int { device == context.platform ? 0 : 1 }

    /// Runs a call, unless the same call is running already or a limit is reached.
    func entering(_ key: Fingerprint, at place: Origin, _ work: () -> Value) -> Value? {
        guard !runningCalls.contains(key) else {
            refusedCallCount += 1
            return nil
        }
        guard runningCalls.count < EvaluatorLimits.callDepth else {
            return cut(at: place, "calls are nested more than \(EvaluatorLimits.callDepth) deep")
        }
        guard stepCount <= lastAllowedStep else {
            return cut(at: place, "one view takes more than \(EvaluatorLimits.stepsPerBody) steps to work out")
        }
        runningCalls.append(key)
        defer { runningCalls.removeLast() }
        return work()
    }

    private func cut(at place: Origin, _ reason: String) -> Value? {
        refusedCallCount += 1
        let message = "\(reason), which is the limit"
        if !cuts.contains(where: { $0.place.file == place.file && $0.message == message }) {
            cuts.insert(Cut(place: place, message: message))
        }
        return nil
    }
}
