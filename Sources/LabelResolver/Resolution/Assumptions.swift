import LabelTree

/// The conditions that hold on one path through the choices.
package struct Assumptions: Hashable {
    /// Each is a test, a negated test or a negated conjunction.
    private(set) var conditions: [Condition] = []
    private(set) var isFarFetched: Bool = false
    /// One bit for each subject. Most conditions have nothing to do with each other, and this tells so at once.
    private var subjects: UInt64 = 0
    /// The same for each condition.
    private var subjectsOfEach: [UInt64] = []

    package static var none: Assumptions { Assumptions() }

    package func hash(into hasher: inout Hasher) { hasher.combine(subjects) }

    /// Nil when what is assumed does not settle it.
    package func outcome(of condition: Condition) -> Bool? {
        switch condition {
        case .not(let inner): return outcome(of: inner).map { !$0 }
        case .both(let first, let second):
            let outcomes = (outcome(of: first), outcome(of: second))
            if outcomes.0 == false || outcomes.1 == false { return false }
            if outcomes.0 == true && outcomes.1 == true { return true }
            let bits = condition.subjects
            let isDenied =
                subjects & bits == bits
                && conditions.indices.contains { subjectsOfEach[$0] == bits && conditions[$0] == condition.negated }
            return isDenied ? false : nil
        case .test(let test):
            let bit = condition.subjects
            guard subjects & bit != 0 else { return nil }
            for position in conditions.indices where subjectsOfEach[position] == bit {
                switch conditions[position] {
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
        case .not(.both): return appending([condition])
        default:
            let bit = condition.subjects
            let isRelated = conditions.indices.contains {
                subjectsOfEach[$0] & bit != 0
                    && (conditions[$0].isNegatedConjunction || condition.rulesOut(conditions[$0].negated))
            }
            guard isRelated else { return appending([condition]) }
            // A new fact may settle one side of a conjunction that is assumed to fail.
            func isOpen(_ other: Condition) -> Bool { other.isNegatedConjunction && other.subjects & bit != 0 }
            let kept = conditions.filter { !isOpen($0) && !condition.rulesOut($0.negated) }
            let facts = Assumptions().appending(kept + [condition])
            return facts.adding(contentsOf: conditions.filter(isOpen))
        }
    }

    func adding(_ others: Assumptions) -> Assumptions? {
        if conditions.isEmpty { return others }
        if others.conditions.isEmpty { return self }
        return subjects & others.subjects == 0 ? appending(others.conditions) : adding(contentsOf: others.conditions)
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
    var mostRecent: Assumptions {
        guard conditions.count > ResolverLimits.sharedConditions else { return self }
        return Assumptions().appending(Array(conditions.suffix(ResolverLimits.sharedConditions)))
    }

    var isCrowded: Bool { conditions.count >= ResolverLimits.crowdedConditions }

    var earliest: Assumptions {
        guard conditions.count > ResolverLimits.crowdedConditions else { return self }
        var result = Assumptions().appending(Array(conditions.prefix(ResolverLimits.crowdedConditions)))
        result.isFarFetched = isFarFetched
        return result
    }

    private func appending(_ others: [Condition]) -> Assumptions {
        var result = self
        for condition in others {
            result.conditions.append(condition)
            let bits = condition.subjects
            result.subjectsOfEach.append(bits)
            result.subjects |= bits
            result.isFarFetched = result.isFarFetched || condition.isFarFetched
        }
        return result
    }
}

extension Condition {
    fileprivate var subjects: UInt64 {
        switch self {
        case .test(let test): 1 << (test.subject.bits & 63)
        case .not(let inner): inner.subjects
        case .both(let first, let second): first.subjects | second.subjects
        }
    }

    /// A subject that equals one constant equals no other.
    fileprivate func rulesOut(_ other: Condition) -> Bool {
        guard case .test(let own) = self, case .test(let test) = other else { return false }
        return own.subject == test.subject
    }

    fileprivate var isNegatedConjunction: Bool {
        if case .not(.both) = self { return true }
        return false
    }

    fileprivate var isFarFetched: Bool {
        switch self {
        case .test(let test): test.isFarFetched
        case .both(let first, let second): first.isFarFetched || second.isFarFetched
        case .not(.both(let first, let second)): first.negated.isFarFetched && second.negated.isFarFetched
        case .not: false
        }
    }
}
