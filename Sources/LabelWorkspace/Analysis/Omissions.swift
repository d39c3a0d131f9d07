import LabelEvaluator
import LabelResolver
import LabelTemplate
import LabelTree

extension Engine {
    /// Accounts for each call in the syntax that is spelled like a control and is not among the elements.
    func omissions(from result: EngineResult) -> [(place: Origin, reason: String)] {
        let builds = builds
        let listed = Set(result.elements.lazy.filter { !$0.isHidden }.compactMap(\.origin))
        let hidden = Set(result.elements.lazy.compactMap(\.origin))
        return source.viewFiles.flatMap { file -> [(place: Origin, reason: String)] in
            let missing = ControlCalls.all(in: file, of: source).subtracting(listed)
            guard !missing.isEmpty else { return [] }
            let compiled = Set(builds.flatMap { ControlCalls.all(in: file, of: source, build: $0) })
            return missing.sorted().map { call in
                if hidden.contains(call) { return (call, "hidden, or draws nothing") }
                if !compiled.contains(call) { return (call, "not compiled for these platforms") }
                return (call, result.evaluatedControls[call]?.rawValue ?? "in code that no use reaches")
            }
        }
    }
}
