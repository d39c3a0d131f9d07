import LabelTemplate
import LabelTree

extension Interpreter {
    func truth(of expression: Expr, in scope: Scope) -> Truth { truth(of: evaluate(expression, in: scope)) }

    func truth(of value: Value) -> Truth {
        deciding(value) { value in
            if case .truth(let truth) = value.kind { return truth }
            return Truth(unknown: value.subject, value.summary)
        }
    }

    /// Asks a question of each alternative of a value.
    func deciding(_ value: Value, _ decide: (Value) -> Truth) -> Truth {
        let value = isComputedFromState(value) ? value : settled(value)
        guard case .choice(let condition, let first, let second) = value.kind,
            value.weight <= EvaluatorLimits.alternatives
        else { return decide(value) }
        return Truth.maybe(condition).choosing(
            deciding(first.supplied(by: value.supplier), decide), deciding(second.supplied(by: value.supplier), decide))
    }

    /// Following `parse(text)` for unknown text is much work, and would leave the test as open as it was.
    func isComputedFromState(_ value: Value) -> Bool {
        guard value.supplier == nil, let call = value.unknown?.call, call.name.startsInLowerCase else { return false }
        return !call.arguments.isEmpty && call.arguments.allSatisfy { $0.value.unknown?.isConstant == false }
    }

    func isNull(_ value: Value) -> Truth {
        deciding(value) { value in
            switch value.kind {
            case .null: return .yes
            case .member(let member): return Truth(member.name == "none" && member.enumeration == nil)
            case .unknown(let unknown):
                if let type = unknown.type, !type.isOptional, unknown.isDirect { return .no }
                // An argument of unknown type is most often a plain value that was promoted to an optional.
                let isFarFetched = value.supplier != nil && refined(value).unknown?.type?.isOptional != true
                return Truth(unknown: unknown.subject, value.summary, equals: "nil", isFarFetched: isFarFetched)
            case .choice: return Truth(unknown: value.id, value.summary, equals: "nil")
            default: return .no
            }
        }
    }

    /// The value without its nil alternatives.
    func nonNull(_ value: Value) -> Value {
        guard case .choice(let condition, let first, let second) = value.kind,
            value.weight <= EvaluatorLimits.alternatives
        else { return value }
        let (left, right) = (nonNull(first), nonNull(second))
        if case .null = left.kind { return right.supplied(by: value.supplier) }
        if case .null = right.kind { return left.supplied(by: value.supplier) }
        return Value.choice(.maybe(condition), left, right).supplied(by: value.supplier)
    }

    func equality(of first: Value, _ second: Value, written: Expr) -> Truth {
        if case .null = second.kind { return isNull(first) }
        if case .null = first.kind { return isNull(second) }
        guard first.weight * second.weight <= EvaluatorLimits.alternatives else {
            return Truth(unknown: first.id.adding(second.id), written.summary)
        }
        return deciding(first) { left in
            deciding(second) { right in
                equality(ofSettled: left, right) ?? equality(ofSettled: right, left)
                    ?? Truth(unknown: Fingerprint(bits: left.subject.bits ^ right.subject.bits), written.summary)
            }
        }
    }

    private func equality(ofSettled value: Value, _ other: Value) -> Truth? {
        if case .null = other.kind { return isNull(value) }
        if case .truth(let wanted) = other.kind { return truth(of: value).choosing(wanted, wanted.negated) }
        guard let constant = spelling(of: other) else { return nil }
        if let known = framework.truth(of: value, equals: constant) { return known }
        if let own = spelling(of: value) { return Truth(own == constant) }
        if constant == "\"\"" { return isEmpty(value) }
        guard let unknown = value.unknown else { return nil }
        return Truth(unknown: unknown.subject, value.summary, equals: constant)
    }

    /// How a constant is written, if the value is one.
    private func spelling(of value: Value) -> String? {
        switch value.kind {
        case .number(let number): Expr.spelling(of: number)
        case .member(let member) where !member.call.isCalled: ".\(member.name)"
        case .literal, .text: string(of: value).map { "\"\($0)\"" }
        default: nil
        }
    }

    func isEmpty(_ value: Value) -> Truth {
        deciding(value) { value in
            switch value.kind {
            case .array(let elements): return Truth(elements.isEmpty)
            case .null: return .yes
            case .literal, .text:
                if let text = string(of: value) { return Truth(text.isEmpty) }
                let isSurelyFilled = phrase(of: value).parts.contains { part in
                    if case .unknown = part { false } else { part != .literal("") }
                }
                if isSurelyFilled { return .no }
            default: break
            }
            return Truth(
                unknown: value.subject.adding("isEmpty"), "\(value.summary).isEmpty",
                isFarFetched: value.supplier != nil)
        }
    }

    func order(of first: Value, below second: Value, _ left: Expr, _ right: Expr) -> Truth {
        let (first, second) = (settled(first), settled(second))
        if let known = framework.apply("<", to: first, second) { return truth(of: known) }
        if let lower = first.number, let upper = second.number { return Truth(lower < upper) }
        // Counts are what is compared with zero, and they are never negative.
        if case .number(0) = first.kind { return equality(of: second, first, written: right).negated }
        if case .number(1) = second.kind { return equality(of: first, Value(number: 0), written: left) }
        return Truth(unknown: first.subject.adding("<").adding(second.subject), "\(left.summary) < \(right.summary)")
    }
}

extension Value {
    /// What tests on the value are about.
    var subject: Fingerprint { unknown?.subject ?? id }

    var summary: String {
        switch kind {
        case .unknown(let unknown): unknown.written.summary
        case .member(let member): member.call.written.summary
        case .instance(let instance): "\(instance.type.name)(…)"
        case .type(let type): type.name
        default: "…"
        }
    }
}

extension Unknown {
    /// Optional chaining is not kept, so only a bare name is sure to have the type that was declared for it.
    fileprivate var isDirect: Bool {
        switch written {
        case .name, .member(.name("self", _)?, _, _, _): true
        default: false
        }
    }
}
