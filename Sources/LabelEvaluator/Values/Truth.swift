import LabelTree

enum Truth: Equatable {
    case yes, no
    case maybe(Condition)

    init(_ holds: Bool) { self = holds ? .yes : .no }

    /// A test that nothing else in the source shares, unless it has the same subject.
    init(
        unknown subject: Fingerprint, _ expression: String, equals constant: String = "true",
        isFarFetched: Bool = false,
        holdsAtFirst: Bool? = nil
    ) {
        let test = Condition.Test(
            subject: subject, constant: constant, expression: expression, isFarFetched: isFarFetched,
            holdsAtFirst: holdsAtFirst)
        self = .maybe(.test(test))
    }

    /// Whether a value that is not known is a constant, as that is spelled.
    init(_ value: Value, equals constant: String, isFarFetched: Bool = false) {
        self.init(
            unknown: value.subject, value.summary, equals: constant, isFarFetched: isFarFetched,
            holdsAtFirst: value.unknown?.firstValue.map { $0 == constant })
    }

    var negated: Truth {
        switch self {
        case .yes: .no
        case .no: .yes
        case .maybe(let condition): .maybe(condition.negated)
        }
    }

    var fingerprint: Fingerprint {
        guard case .maybe(let condition) = self else { return Fingerprint(bits: self == .yes ? 11 : 12) }
        return condition.fingerprint
    }

    func and(_ other: @autoclosure () -> Truth) -> Truth {
        guard case .maybe(let first) = self else { return self == .yes ? other() : .no }
        let other = other()
        guard case .maybe(let second) = other else { return other == .yes ? self : .no }
        if first == second { return self }
        if first == second.negated { return .no }
        let both = Condition.both(first, second)
        guard both.testCount > EvaluatorLimits.testsPerCondition else { return .maybe(both) }
        let whole = Condition.Test(
            subject: both.fingerprint, describedAs: "a long condition", holdsAtFirst: both.holdsAtFirst)
        return .maybe(.test(whole))
    }

    func or(_ other: @autoclosure () -> Truth) -> Truth { negated.and(other().negated).negated }

    func choosing(_ whenTrue: Truth, _ whenFalse: Truth) -> Truth {
        if whenTrue == whenFalse { return whenTrue }
        if whenTrue == .yes { return or(whenFalse) }
        if whenFalse == .yes { return negated.or(whenTrue) }
        return and(whenTrue).or(negated.and(whenFalse))
    }
}

extension Condition {
    fileprivate var testCount: Int {
        switch self {
        case .test: 1
        case .not(let inner): inner.testCount
        case .both(let first, let second): first.testCount + second.testCount
        }
    }
}
