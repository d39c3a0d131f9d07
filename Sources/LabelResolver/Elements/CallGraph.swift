import LabelTree

/// The controls and labels of resolved views, each once, with the calls that lead to them.
struct CallGraph {
    typealias BodyIndex = Int

    private struct Edge {
        let call: Origin?
        let caller: BodyIndex
    }

    private(set) var controls: [(control: ResolvedControl, body: BodyIndex)] = []
    private(set) var labels: [ResolvedLabel] = []
    /// Body 0 stands for the roots.
    private var incoming: [[Edge]] = [[]]
    private var bodies: [ResolvedBody?] = [nil]
    private var indices: [ObjectIdentifier: BodyIndex] = [:]

    private let counter = ControlCounter()

    init(roots: [Resolved]) {
        for root in roots { visit(root, in: 0) }
    }

    private mutating func visit(_ view: Resolved, in body: BodyIndex) {
        switch view {
        case .body(let called, let call):
            let known = indices[ObjectIdentifier(called)]
            let index = known ?? incoming.count
            if known == nil {
                indices[ObjectIdentifier(called)] = index
                incoming.append([])
                bodies.append(called)
                visit(called.content, in: index)
            }
            incoming[index].append(Edge(call: call, caller: body))
            return
        case .control(let control): controls.append((control, body))
        case .label(let label) where !label.appearances.isEmpty: labels.append(label)
        default: break
        }
        view.forEachChild { visit($0, in: body) }
    }

    /// Every call on any path to these bodies.
    func calls(leadingTo bodies: [BodyIndex]) -> Set<Origin> {
        var calls: Set<Origin> = []
        climb(from: bodies) { call, _ in
            calls.insert(call)
            return true
        }
        return calls
    }

    /// On each path to the body, the innermost call that is not among `shared`. Nil stands for a path without one.
    /// A call of a view that holds more than the one control cannot name it, and does not count.
    func firstCalls(leadingTo body: BodyIndex, outside shared: Set<Origin>) -> [Origin?] {
        var found: Set<Origin> = []
        var hasOtherPath = false
        climb(from: [body]) { call, called in
            guard !shared.contains(call) else { return true }
            if bodies[called].map({ counter.tally(of: .body($0, call: nil)).controls }) == 1 {
                found.insert(call)
            } else {
                hasOtherPath = true
            }
            return false
        }
        return found.sorted() + (found.isEmpty || hasOtherPath ? [nil] : [])
    }

    private func climb(from bodies: [BodyIndex], while goesOn: (Origin, _ called: BodyIndex) -> Bool) {
        var seen = Set(bodies)
        var pending = bodies
        while let body = pending.popLast() {
            for edge in incoming[body] where edge.call.map({ goesOn($0, body) }) ?? true {
                if seen.insert(edge.caller).inserted { pending.append(edge.caller) }
            }
        }
    }
}
