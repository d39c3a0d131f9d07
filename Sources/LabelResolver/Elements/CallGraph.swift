import LabelTree

/// The controls of a tree, each once, with the calls and the choices that lead to them.
struct CallGraph {
    typealias BodyIndex = Int

    /// A place in a body, under the innermost of that body's choices around it.
    struct Position {
        /// Body 0 stands for the roots.
        var body: BodyIndex = 0
        fileprivate var branch: Int?
    }

    struct Instance {
        let control: ResolvedControl
        let position: Position
    }

    var controls: [Instance] = []
    private var branches: [(condition: Condition, outer: Int?)] = []
    private var incoming: [[(call: Origin?, caller: Position)]] = [[]]
    private var controlCounts: [UInt8] = [0]

    mutating func add(_ body: ResolvedBody) -> Position {
        incoming.append([])
        controlCounts.append(body.content.summary.controlCount)
        return Position(body: incoming.count - 1)
    }

    mutating func add(_ call: Origin?, from caller: Position, to body: BodyIndex) {
        incoming[body].append((call, caller))
    }

    mutating func add(branch condition: Condition, at outer: Position) -> Position {
        branches.append((condition, outer.branch))
        return Position(body: outer.body, branch: branches.count - 1)
    }

    /// For each instance, the conditions that hold on every path to it, outermost first.
    func conditions(around instances: [Instance]) -> [[Condition]] {
        var known: [BodyIndex: [Condition]] = [:]
        func conditions(at position: Position) -> [Condition] {
            let own: [Condition] = sequence(first: position.branch) { $0.map { branches[$0].outer } }.compactMap {
                $0.map { branches[$0].condition }
            }
            if known[position.body] == nil {
                let paths: [[Condition]] = incoming[position.body].map { conditions(at: $0.caller) }
                known[position.body] =
                    paths.first?.filter { condition in paths.allSatisfy { $0.contains(condition) } } ?? []
            }
            return (known[position.body] ?? []) + own.reversed()
        }
        return instances.map { conditions(at: $0.position) }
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
            if controlCounts[called] == 1 {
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
                if seen.insert(edge.caller.body).inserted { pending.append(edge.caller.body) }
            }
        }
    }
}
