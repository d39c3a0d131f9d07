import LabelEvaluator
import LabelResolver
import LabelTree

extension Engine {
    /// Accounts for each call in the syntax that is spelled like a control and is not among the elements.
    func omissions(in selected: Set<FileID>, from elements: [Element], evaluated: [Origin: ControlCalls.Outcome]) -> [(
        place: Origin, reason: String
    )] {
        let builds = builds
        let listed = Set(elements.lazy.filter { !$0.isHidden }.compactMap(\.origin))
        let hidden = Set(elements.lazy.compactMap(\.origin))
        return sources.viewFiles.filter(selected.contains).flatMap { file -> [(place: Origin, reason: String)] in
            let missing = ControlCalls.all(in: file, of: sources).subtracting(listed)
            guard !missing.isEmpty else { return [] }
            let compiled = Set(builds.flatMap { ControlCalls.all(in: file, of: sources, build: $0) })
            return missing.sorted().map { call in
                if hidden.contains(call) { return (call, "hidden, or draws nothing") }
                if !compiled.contains(call) { return (call, "not compiled for these platforms") }
                return (call, evaluated[call]?.rawValue ?? "in code that no use reaches")
            }
        }
    }
}
