import LabelTemplate

extension Expr {
    /// The expression and every expression inside it, those in strings, closures and branches included.
    var parts: [Expr] {
        var found = [self]
        var next = 0
        while next < found.count {
            found += found[next].operands + found[next].statements.flatMap(\.flattened).compactMap(\.value)
            next += 1
        }
        return found
    }

    /// The statements of a closure or of a choice's branches.
    var statements: [Statement] {
        switch self {
        case .closure(let closure): closure.body
        case .ifElse(_, let then, let otherwise): then + (otherwise ?? [])
        case .switchCases(_, let cases): cases.flatMap(\.body)
        default: []
        }
    }

    private var operands: [Expr] {
        switch self {
        case .string(let segments, _):
            segments.compactMap { if case .interpolation(let value) = $0 { value } else { nil } }
        case .member(let base?, _, _, _), .prefix(_, let base): [base]
        case .call(let base, let arguments, _), .subscriptAccess(let base, let arguments, _):
            [base] + arguments.map(\.value)
        case .array(let elements, _): elements
        case .tuple(let elements, _): elements.map(\.value)
        case .binary(_, let left, let right, _), .ternary(_, let left, let right): [left, right]
        case .conditionalChain(let base, let branches): [base] + branches.map(\.content)
        default: []
        }
    }
}

extension Statement {
    /// The statement itself, or those that it only wraps.
    var flattened: [Statement] {
        switch self {
        case .guarding(_, let body), .block(let body), .repeated(_, let body): body.flatMap(\.flattened)
        case .buildCondition(let branches): branches.flatMap(\.content).flatMap(\.flattened)
        default: [self]
        }
    }

    fileprivate var value: Expr? {
        switch self {
        case .expression(let value), .binding(_, _, let value?), .assignment(_, let value), .returning(let value?):
            value
        default: nil
        }
    }
}

extension [Statement] {
    var parts: [Expr] { flatMap(\.flattened).compactMap(\.value).flatMap(\.parts) }
}
