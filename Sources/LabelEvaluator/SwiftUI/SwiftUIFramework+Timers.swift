import LabelTemplate
import LabelTree

extension SwiftUIFramework {
    /// Notes which state a text reads, where its view has timers. The system's own date and timer text needs none.
    func notingTimers(in text: Node, at call: Call) -> Node {
        guard let owner = call.frame.place.owner, call["style"] == nil, call["timerInterval"] == nil,
            let shown = call.positional ?? call["verbatim"], case .call(_, let arguments, _) = call.written
        else { return text }
        var facts: TimedState = knownTimers.remembered(owner.id) { timers(of: owner) }
        guard !facts.timers.isEmpty, let written = arguments.first?.value else { return text }

        // What is shown, with the expressions behind its local names and the members that it calls on.
        var pending: [Expr] = (expressions(behind: shown) + [written]).map(Statement.expression).parts.expressions
        var followed: Set<String> = []
        while let part = pending.popLast() {
            if case .binary(let symbol, _, .number(let divisor), _) = part, symbol == "%" || symbol == "/" {
                facts.divisors.insert(divisor)
            } else if let name = part.ownName, followed.insert(name).inserted {
                pending +=
                    (owner.members[name] ?? []).filter { !$0.isStored }.flatMap { $0.body ?? [] }.parts.expressions
            }
        }
        facts.read = followed.intersection(owner.state)
        return facts.read.isEmpty ? text : .modified(text, .timedState(facts), nil)
    }

    private func expressions(behind value: Value) -> [Expr] {
        guard case .literal(let literal) = value.kind else { return value.unknown.map { [$0.written] } ?? [] }
        return literal.segments.compactMap { if case .value(let value, _) = $0 { value.unknown?.written } else { nil } }
    }

    private func timers(of type: TypeInfo) -> TimedState {
        var facts = TimedState()
        let members: [Member] = type.state.isEmpty ? [] : type.members.values.joined().map(\.member)
        let timer: NameSet = ["Timer"]
        let timers: [Member] = members.filter { $0.mentions(anyOf: timer) || $0.type?.simpleName == "Timer" }
        guard !timers.isEmpty else { return facts }
        let publishers = NameSet(timers.filter { $0.type.map(names.isOpaqueView) != true }.map(\.name)).union(timer)

        for case .call(.member(_, let name, _, _), let arguments, _) in members.flatMap({ $0.body ?? [] }).parts
            .expressions
        {
            guard let handler = arguments.last?.value,
                name == "scheduledTimer" || name == "onReceive" && arguments[0].value.mentions(anyOf: publishers)
            else { continue }
            for case .assignment(let variable, _) in [Statement.expression(handler)].parts.statements {
                if let name = variable.ownName { facts.written.insert(name) }
            }
        }
        facts.timers = Set(timers.map(\.name))
        facts.written.formIntersection(type.state)
        return facts
    }
}

extension TypeInfo {
    fileprivate var state: [String] {
        stored.filter { $0.wrapper?.name == "State" || $0.wrapper?.name == "Binding" }.map(\.member.name)
    }
}

extension Expr {
    /// The name, for `name` and for `self.name`.
    fileprivate var ownName: String? {
        switch self {
        case .name(let name, _), .member(.name("self", _)?, let name, _, _): name
        default: nil
        }
    }
}
