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
    var constants: [Fingerprint: Value] = [:]
    var timedState: [Fingerprint: Set<String>] = [:]
    /// Tells apart type tests and loops, which have no place of their own.
    var placelessTestCount: Int = 0
    private var runningCalls: [Fingerprint] = []
    private var lastAllowedStep: Int = EvaluatorLimits.stepsPerBody

    package init(source: any TemplateSource, survey: ViewSurvey, build: BuildTarget, typeSize: TypeSize) {
        index = ProjectIndex(source: source, build: build)
        context = ViewContext(platform: build.platform, typeSize: typeSize)
        roots = RootQueue(index: index, survey: survey)
    }

    func countStep() { stepCount += 1 }

    /// Gives a body its own allowance of work.
    func withFreshAllowance(_ work: () -> Node) -> Node {
        lastAllowedStep = stepCount + EvaluatorLimits.stepsPerBody
        return work()
    }

    /// Runs a call, unless the same call is running already or a limit is reached.
    func entering(_ key: Fingerprint, at place: Origin, _ work: () -> Value) -> Value? {
        guard !runningCalls.contains(key) else { return nil }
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
        let message = "\(reason), which is the limit"
        if !cuts.contains(where: { $0.place.file == place.file && $0.message == message }) {
            cuts.insert(Cut(place: place, message: message))
        }
        return nil
    }
}
