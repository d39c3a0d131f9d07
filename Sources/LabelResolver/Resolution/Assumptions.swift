import LabelTree

/// The conditions that hold on one path through the choices.
package struct Assumptions: Equatable, Sendable {
    /// What tells one assumed condition from others, without a look inside it.
    private struct Mark: Equatable {
        enum Kind { case test, negatedTest, negatedConjunction }

        let kind: Kind
        /// Of the test or the conjunction, without the negation.
        let fingerprint: Fingerprint
        /// One bit for each subject. Most conditions have nothing to do with each other, and this tells so at once.
        let subjects: UInt64
        /// Of a test.
        var subject = Fingerprint()
        var isFarFetched = false
    }

    /// Each is a test, a negated test or a negated conjunction.
    private(set) var conditions: [Condition] = []
    private(set) var isFarFetched: Bool = false
    private var marks: [Mark] = []
    private var subjects: UInt64 = 0

    package static var none: Assumptions { Assumptions() }

    package static func == (left: Assumptions, right: Assumptions) -> Bool {
        left.isFarFetched == right.isFarFetched && left.marks == right.marks
    }

    /// Whether the two say the same of some subjects, given as `Condition.subjects` gives them.
    func agrees(with other: Assumptions, on wanted: UInt64) -> Bool {
        isFarFetched == other.isFarFetched
            && ((subjects | other.subjects) & wanted == 0
                || marks.lazy.filter { $0.subjects & wanted != 0 }.elementsEqual(
                    other.marks.lazy.filter { $0.subjects & wanted != 0 }))
    }

    /// Nil when what is assumed does not settle it.
    package func outcome(of condition: Condition) -> Bool? {
        subjects & condition.subjects == 0 ? nil : judging(condition).outcome
    }

    func allows(_ condition: Condition) -> Bool { subjects & condition.subjects == 0 || adding(condition) != nil }

    private func judging(_ condition: Condition) -> (outcome: Bool?, subjects: UInt64) {
        switch condition {
        case .not(let inner):
            let (outcome, bits) = judging(inner)
            return (outcome.map { !$0 }, bits)
        case .both(let first, let second):
            let (left, right) = (judging(first), judging(second))
            let bits = left.subjects | right.subjects
            if left.outcome == false || right.outcome == false { return (false, bits) }
            if left.outcome == true && right.outcome == true { return (true, bits) }
            let isDenied = marks.contains {
                $0.subjects == bits && $0.kind == .negatedConjunction && $0.fingerprint == condition.fingerprint
            }
            return (isDenied ? false : nil, bits)
        case .test(let test):
            for mark in marks where mark.subject == test.subject {
                if mark.kind == .test { return (mark.fingerprint == test.fingerprint, test.bit) }
                if mark.fingerprint == test.fingerprint { return (false, test.bit) }
            }
            return (nil, test.bit)
        }
    }

    /// Nil when the condition contradicts what is assumed.
    package func adding(_ condition: Condition) -> Assumptions? {
        var result = self
        return result.add(condition) ? result : nil
    }

    func adding(_ others: Assumptions) -> Assumptions? {
        if conditions.isEmpty { return others }
        if others.conditions.isEmpty { return self }
        var result = self
        for position in others.marks.indices {
            if subjects & others.marks[position].subjects == 0 {
                result.append(others.conditions[position], others.marks[position])
            } else if !result.add(others.conditions[position]) {
                return nil
            }
        }
        return result
    }

    package func adding(contentsOf others: [Condition]) -> Assumptions? {
        var result = self
        return others.allSatisfy { result.add($0) } ? result : nil
    }

    /// After a contradiction, which gives false, the value is of no more use.
    mutating func add(_ condition: Condition) -> Bool {
        if let known = outcome(of: condition) { return known }
        switch condition {
        case .both(let first, let second):
            return add(first) && add(second)
        case .not(.not(let inner)):
            return add(inner)
        case .not(.both(let first, let second)):
            if outcome(of: first) == true { return add(second.negated) }
            if outcome(of: second) == true { return add(first.negated) }
            let mark = Mark(
                kind: .negatedConjunction, fingerprint: condition.negated.fingerprint, subjects: condition.subjects,
                isFarFetched: condition.isFarFetched)
            append(condition, mark)
            return true
        case .not(.test(let test)):
            return add(
                condition,
                Mark(kind: .negatedTest, fingerprint: test.fingerprint, subjects: test.bit, subject: test.subject))
        case .test(let test):
            let mark = Mark(
                kind: .test, fingerprint: test.fingerprint, subjects: test.bit, subject: test.subject,
                isFarFetched: test.isFarFetched)
            return add(condition, mark)
        }
    }

    private mutating func add(_ fact: Condition, _ mark: Mark) -> Bool {
        guard subjects & mark.subjects != 0 else {
            append(fact, mark)
            return true
        }
        // A new fact may settle one side of a conjunction that is assumed to fail.
        let old = self
        func isOpen(_ position: Int) -> Bool {
            old.marks[position].kind == .negatedConjunction && old.marks[position].subjects & mark.subjects != 0
                && old.conditions[position].tests(mark.subject)
        }
        // A subject that equals one constant equals no other.
        func isImplied(_ other: Mark) -> Bool {
            mark.kind == .test && other.kind == .negatedTest && other.subject == mark.subject
        }
        guard marks.indices.contains(where: { isOpen($0) || isImplied(old.marks[$0]) }) else {
            append(fact, mark)
            return true
        }
        self = old.keeping(old.marks.indices.lazy.filter { !isOpen($0) && !isImplied(old.marks[$0]) })
        append(fact, mark)
        return old.marks.indices.allSatisfy { !isOpen($0) || add(old.conditions[$0]) }
    }

    /// Forgetting older conditions keeps the number of distinct surroundings for a body small.
    var mostRecent: Assumptions {
        marks.count > ResolverLimits.sharedConditions
            ? keeping(marks.indices.suffix(ResolverLimits.sharedConditions)) : self
    }

    var isCrowded: Bool { marks.count >= ResolverLimits.crowdedConditions }

    var earliest: Assumptions {
        guard marks.count > ResolverLimits.crowdedConditions else { return self }
        var result = keeping(0..<ResolverLimits.crowdedConditions)
        result.isFarFetched = isFarFetched
        return result
    }

    private func keeping(_ positions: some Sequence<Int>) -> Assumptions {
        var result = Assumptions()
        for position in positions { result.append(conditions[position], marks[position]) }
        return result
    }

    private mutating func append(_ condition: Condition, _ mark: Mark) {
        if marks.isEmpty {
            // Room for what a body inherits and adds, so that the lists seldom grow.
            conditions.reserveCapacity(ResolverLimits.sharedConditions)
            marks.reserveCapacity(ResolverLimits.sharedConditions)
        }
        conditions.append(condition)
        marks.append(mark)
        subjects |= mark.subjects
        isFarFetched = isFarFetched || mark.isFarFetched
    }
}

extension Condition.Test {
    fileprivate var bit: UInt64 { 1 << (subject.bits & 63) }
}

extension Condition {
    /// One bit for each subject.
    var subjects: UInt64 {
        switch self {
        case .test(let test): test.bit
        case .not(let inner): inner.subjects
        case .both(let first, let second): first.subjects | second.subjects
        }
    }

    fileprivate func tests(_ subject: Fingerprint) -> Bool {
        switch self {
        case .test(let test): test.subject == subject
        case .not(let inner): inner.tests(subject)
        case .both(let first, let second): first.tests(subject) || second.tests(subject)
        }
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
