import LabelTemplate

extension SwiftUIFramework {
    /// `"\(count)"`, `String(items.count)` or `count.formatted()`.
    func isWrittenNumber(_ value: Value, in owner: TypeInfo?) -> Bool {
        if case .literal(let literal) = value.kind {
            let parts: [Literal.Segment] = literal.segments.filter {
                if case .characters("") = $0 { false } else { true }
            }
            guard parts.count == 1, case .value(let inner, _) = parts[0] else { return false }
            return isWrittenNumber(inner, in: owner)
        }
        // A conversion to a string keeps the expression that it converts.
        if isNumber(value, in: owner) { return true }
        // A number formatter takes its number as an `NSNumber`.
        if let given = value.unknown?.call?["from"], given.summary.contains("NSNumber") || isNumber(given, in: owner) {
            return true
        }
        guard case .member(let base, let call)? = value.unknown?.source else { return false }
        return ["formatted", "description"].contains(call.name) && call.arguments.isEmpty && isNumber(base, in: owner)
    }

    private func isNumber(_ value: Value, in owner: TypeInfo?) -> Bool {
        guard let unknown = value.unknown else { return value.number != nil }
        switch unknown.written {
        case .member(_, let name, _, _) where name == "count" || name.hasSuffix("Count"): return true
        case .name(let name, _): if case .number? = owner?.members[name]?.first?.initialValue { return true }
        default: break
        }
        return (unknown.type ?? settled(value).unknown?.type)?.bound.simpleName == "Int"
    }
}
