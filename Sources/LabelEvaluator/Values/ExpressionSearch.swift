import LabelTemplate

/// A walk over code that stops at the first expression that passes a test.
struct ExpressionSearch {
    /// Where given, code that this build leaves out is passed over.
    var build: Build?
    let test: (Expr) -> Bool

    func finds(in expression: Expr) -> Bool {
        if test(expression) { return true }
        switch expression {
        case .member(let base, _, _, _): return base.map(finds) ?? false
        case .call(let base, let arguments, _), .subscriptAccess(let base, let arguments, _):
            return finds(in: base) || arguments.contains { finds(in: $0.value) }
        case .closure(let closure): return finds(in: closure.body)
        case .array(let elements, _): return elements.contains(where: finds)
        case .tuple(let elements, _): return elements.contains { finds(in: $0.value) }
        case .prefix(_, let operand): return finds(in: operand)
        case .binary(_, let left, let right, _): return finds(in: left) || finds(in: right)
        case .ternary(let condition, let first, let second):
            return finds(in: condition) || finds(in: first) || finds(in: second)
        case .ifElse(let clauses, let then, let otherwise):
            return finds(in: clauses) || finds(in: then) || finds(in: otherwise ?? [])
        case .switchCases(let subject, let cases):
            return finds(in: subject)
                || cases.contains {
                    build?.truth(of: $0.buildCondition) != .no
                        && ($0.patterns.contains(where: finds) || $0.filter.map(finds) == true || finds(in: $0.body))
                }
        case .conditionalChain(let base, let branches):
            return finds(in: base) || compiled(branches).contains(where: finds)
        case .string(let segments, _):
            return segments.contains { if case .interpolation(let value) = $0 { finds(in: value) } else { false } }
        case .name, .number, .boolean, .nilLiteral, .keyPath, .chainBase, .unknown: return false
        }
    }

    func finds(in statements: [Statement]) -> Bool {
        statements.contains { statement in
            switch statement {
            case .expression(let value), .binding(_, _, let value?), .returning(let value?):
                finds(in: value)
            case .assignment(let target, let value): finds(in: target) || finds(in: value)
            case .guarding(let clauses, let body): finds(in: clauses) || finds(in: body)
            case .block(let body), .repeated(_, let body): finds(in: body)
            case .function(let member):
                finds(in: member.body ?? []) || member.parameters.compactMap(\.defaultValue).contains(where: finds)
            case .buildCondition(let branches): compiled(branches).contains { finds(in: $0) }
            case .binding, .returning, .abandoning: false
            }
        }
    }

    private func finds(in clauses: [Clause]) -> Bool {
        clauses.contains { clause in
            switch clause {
            case .test(let value): finds(in: value)
            case .match(let pattern, let value): finds(in: pattern) || finds(in: value)
            case .availability: false
            }
        }
    }

    private func finds(in pattern: Pattern) -> Bool {
        switch pattern {
        case .value(let value): finds(in: value)
        case .some(let wrapped): finds(in: wrapped)
        case .enumCase(_, let parts), .tuple(let parts): parts.contains(where: finds)
        case .wildcard, .bind, .other: false
        }
    }

    private func compiled<Content>(_ branches: [BuildBranch<Content>]) -> [Content] {
        var result: [Content] = []
        for branch in branches {
            let holds = build?.truth(of: branch.condition)
            if holds != .no { result.append(branch.content) }
            if holds == .yes { break }
        }
        return result
    }
}

extension Expr {
    /// Whether any identifier or member name in the code is one of these.
    func mentions(anyOf names: NameSet) -> Bool {
        let search = ExpressionSearch { expression in
            switch expression {
            case .name(let name, _), .member(_, let name, _, _): names.contains(name)
            default: false
            }
        }
        return search.finds(in: self)
    }
}
