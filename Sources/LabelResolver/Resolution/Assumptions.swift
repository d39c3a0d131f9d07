import LabelTree

/// The conditions that hold on one path through the choices.
package struct Assumptions: Hashable {
    /// Each is a test, a negated test or a negated conjunction.
    private(set) var conditions: [Condition] = []

    package static var none: Assumptions { Assumptions() }

    var isFarFetched: Bool {
        conditions.contains {
            switch $0 {
            case .test(let test): test.isFarFetched
            case .not(.both(let first, let second)): Self.isAllButSure(first) && Self.isAllButSure(second)
            default: false
            }
        }
    }

    private static func isAllButSure(_ condition: Condition) -> Bool {
        switch condition {
        case .not(.test(let test)): test.isFarFetched
        case .both(let first, let second): isAllButSure(first) && isAllButSure(second)
        default: false
        }
    }

    /// Nil when what is assumed does not settle it.
    package func outcome(of condition: Condition) -> Bool? {
        switch condition {
        case .not(let inner): return outcome(of: inner).map { !$0 }
        case .both(let first, let second):
            let outcomes = (outcome(of: first), outcome(of: second))
            if outcomes.0 == false || outcomes.1 == false { return false }
            if outcomes.0 == true && outcomes.1 == true { return true }
            return conditions.contains(condition.negated) ? false : nil
        case .test(let test):
            for assumed in conditions {
                switch assumed {
                case .test(let other) where other.subject == test.subject: return other.constant == test.constant
                case .not(.test(let other)) where other.subject == test.subject && other.constant == test.constant:
                    return false
                default: continue
                }
            }
            return nil
        }
    }

    /// Nil when the condition contradicts what is assumed.
    package func adding(_ condition: Condition) -> Assumptions? {
        if let known = outcome(of: condition) { return known ? self : nil }
        switch condition {
        case .both(let first, let second): return adding(first)?.adding(second)
        case .not(.both(let first, let second)) where outcome(of: first) == true: return adding(second.negated)
        case .not(.both(let first, let second)) where outcome(of: second) == true: return adding(first.negated)
        case .not(.both): return Assumptions(conditions: conditions + [condition])
        default:
            // A new fact may settle one side of a conjunction that is assumed to fail.
            let open = conditions.filter(Self.isNegatedConjunction)
            let facts = Assumptions(conditions: conditions.filter { !Self.isNegatedConjunction($0) } + [condition])
            return facts.adding(contentsOf: open)
        }
    }

    package func adding(contentsOf others: [Condition]) -> Assumptions? {
        var result = self
        for condition in others {
            guard let next = result.adding(condition) else { return nil }
            result = next
        }
        return result
    }

    /// Forgetting older conditions keeps the number of distinct surroundings for a body small.
    var mostRecent: Assumptions { Assumptions(conditions: Array(conditions.suffix(ResolverLimits.sharedConditions))) }

    private static func isNegatedConjunction(_ condition: Condition) -> Bool {
        if case .not(.both) = condition { return true }
        return false
    }
}
