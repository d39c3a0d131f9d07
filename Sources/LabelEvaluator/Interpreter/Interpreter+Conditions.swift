import LabelTemplate
import LabelTree

extension Interpreter {
    func truth(of expression: Expr, in scope: Scope) -> Truth { truth(of: evaluate(expression, in: scope)) }

    func truth(of value: Value) -> Truth {
        deciding(value) { value in
            if case .truth(let truth) = value.kind { return truth }
            return Truth(value, equals: "true")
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
                let isFarFetched =
                    value.supplier != nil && refined(value).unknown?.type?.isOptional != true || isAlwaysSet(unknown)
                return Truth(value, equals: "nil", isFarFetched: isFarFetched)
            case .choice: return Truth(unknown: value.id, value.summary, equals: "nil")
            default: return .no
            }
        }
    }

    /// The value of an expression that is tested for nil, which shows that `Type.name` is a property and no case.
    func optional(_ expression: Expr, in scope: Scope) -> Value {
        let value: Value = evaluate(expression, in: scope)
        guard expression.rootName?.isCapitalised == true, !isComputedFromState(value),
            settled(value).member?.mayBeProperty == true
        else { return value }
        return Value(Unknown(value.subject, written: expression))
    }

    /// What a static member of an enum stands for. Nil where the name is that of a case, or is not declared.
    func constant(named name: String, beside member: ImplicitMember) -> Value? {
        guard let type = member.enumeration, type.members[name]?.first?.member.isStatic == true else { return nil }
        return staticAccess(member.call.reading(name), on: type)
    }

    func isSameCase(_ member: ImplicitMember, as constant: Value) -> Truth {
        deciding(constant) { other in
            if let other = other.member, other.enumeration === member.enumeration {
                return Truth(other.name == member.name)
            }
            return Truth(unknown: other.subject, other.summary, equals: ".\(member.name)")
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
        // Code compares a look-up with its key to find a missing translation, and what follows is only a fallback.
        if case .text(let phrase) = value.kind, case .localized(let key)? = phrase.parts.first,
            constant == "\"\(key.key)\""
        {
            return .no
        }
        if let known = framework.truth(of: value, equals: constant) { return known }
        if let member = value.member { return equality(of: member, value, with: other, spelled: constant) }
        // `.zero` and `0` are spelled differently, and may be one value.
        if let own = spelling(of: value) { return other.member == nil ? Truth(own == constant) : nil }
        if constant == "\"\"" { return isEmpty(value) }
        return value.unknown == nil ? nil : Truth(value, equals: constant)
    }

    private func equality(of member: ImplicitMember, _ value: Value, with other: Value, spelled: String) -> Truth? {
        if spelling(of: value) == spelled { return .yes }
        if member.mayBeProperty { return Truth(unknown: value.subject, value.summary, equals: spelled) }
        guard let rival = other.member, !member.call.isCalled else { return spelled == "\"\"" ? isEmpty(value) : nil }
        if let named = constant(named: rival.name, beside: member) { return isSameCase(member, as: named) }
        if let named = constant(named: member.name, beside: rival) { return isSameCase(rival, as: named) }
        // Beside a case of its own type, `Type.name` is taken for a case too.
        return rival.mayBeProperty && rival.enumeration !== member.enumeration ? nil : .no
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
                isFarFetched: value.supplier != nil,
                holdsAtFirst: value.unknown?.firstValue.map { ["\"\"", "[]", "nil"].contains($0) })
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
