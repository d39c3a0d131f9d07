import LabelTemplate

extension Expr {
    /// The expression in short, for messages and for text of unknown wording.
    var summary: String {
        let text = summary(depth: 0)
        return text.utf8.count > 60 && text.count > 60 ? "\(text.prefix(59))…" : text
    }

    private func summary(depth: Int) -> String {
        guard depth < 8 else { return "…" }
        func inner(_ expression: Expr) -> String { expression.summary(depth: depth + 1) }
        func list(_ arguments: [Argument]) -> String {
            let shown = arguments.filter { !$0.isTrailing }.prefix(4)
            return shown.map { ($0.label.map { "\($0): " } ?? "") + inner($0.value) }.joined(separator: ", ")
        }
        switch self {
        case .string(let segments, _):
            let parts: [String] = segments.map { segment in
                switch segment {
                case .literal(let text): text
                case .interpolation(let expression): "\\(\(inner(expression)))"
                }
            }
            return "\"\(parts.joined())\""
        case .number(let number): return Self.spelling(of: number)
        case .boolean(let value): return String(value)
        case .nilLiteral: return "nil"
        case .name(let name, _): return name.withoutProjection
        case .unknown(let text, _): return text
        case .member(.name("self", _)?, let name, _, _): return name
        case .member(let base, let name, _, _): return "\(base.map(inner) ?? "").\(name)"
        case .call(let callee, let arguments, _): return "\(inner(callee))(\(list(arguments)))"
        case .subscriptAccess(let base, let arguments, _): return "\(inner(base))[\(list(arguments))]"
        case .tuple(let elements, _): return "(\(list(elements)))"
        case .keyPath(let names, _): return "\\." + names.joined(separator: ".")
        case .prefix(let symbol, let operand): return symbol + inner(operand)
        case .binary(let symbol, let left, let right, _): return "\(inner(left)) \(symbol) \(inner(right))"
        case .ternary(let test, let first, let second): return "\(inner(test)) ? \(inner(first)) : \(inner(second))"
        case .array: return "[…]"
        case .closure, .ifElse, .switchCases, .conditionalChain, .chainBase: return "…"
        }
    }

    static func spelling(of number: Double) -> String { Int(exactly: number).map(String.init) ?? String(number) }

    /// The identifier that a chain of members and calls starts from.
    var rootName: String? {
        var current: Expr = self
        while true {
            switch current {
            case .name(let name, _): return name
            case .member(let base?, _, _, _), .call(let base, _, _), .subscriptAccess(let base, _, _): current = base
            default: return nil
            }
        }
    }
}
