import LabelTemplate

extension Expr {
    /// Whether any identifier or member name in the expression passes the test.
    func mentions(where test: (String) -> Bool) -> Bool {
        switch self {
        case .name(let name, _): test(name)
        case .member(let base, let name, _, _): test(name) || base?.mentions(where: test) == true
        case .call(let base, let arguments, _), .subscriptAccess(let base, let arguments, _):
            base.mentions(where: test) || arguments.contains { $0.value.mentions(where: test) }
        case .closure(let closure): closure.body.mentions(where: test)
        case .array(let elements, _): elements.contains { $0.mentions(where: test) }
        case .tuple(let elements, _): elements.contains { $0.value.mentions(where: test) }
        case .prefix(_, let operand): operand.mentions(where: test)
        case .binary(_, let left, let right, _): left.mentions(where: test) || right.mentions(where: test)
        case .ternary(let condition, let first, let second):
            condition.mentions(where: test) || first.mentions(where: test) || second.mentions(where: test)
        case .ifElse(let clauses, let then, let otherwise):
            clauses.mentions(where: test) || then.mentions(where: test) || otherwise?.mentions(where: test) == true
        case .switchCases(let subject, let cases):
            subject.mentions(where: test) || cases.contains { $0.body.mentions(where: test) }
        case .conditionalChain(let base, let branches):
            base.mentions(where: test) || branches.contains { $0.content.mentions(where: test) }
        case .string, .number, .boolean, .nilLiteral, .keyPath, .chainBase, .unknown: false
        }
    }
}

extension [Statement] {
    func mentions(where test: (String) -> Bool) -> Bool {
        contains { statement in
            switch statement {
            case .expression(let value), .binding(_, _, let value?), .assignment(_, let value), .returning(let value?):
                value.mentions(where: test)
            case .guarding(let clauses, let body): clauses.mentions(where: test) || body.mentions(where: test)
            case .block(let body), .repeated(_, let body): body.mentions(where: test)
            case .function(let member): member.body?.mentions(where: test) == true
            case .buildCondition(let branches): branches.contains { $0.content.mentions(where: test) }
            case .binding, .returning, .abandoning: false
            }
        }
    }
}

extension [Clause] {
    fileprivate func mentions(where test: (String) -> Bool) -> Bool {
        contains { clause in
            switch clause {
            case .test(let value), .match(_, let value): value.mentions(where: test)
            case .availability: false
            }
        }
    }
}
