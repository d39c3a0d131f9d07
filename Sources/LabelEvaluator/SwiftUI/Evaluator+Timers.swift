import LabelTemplate
import LabelTree

extension Evaluator {
    private static let timeWords: Set<Substring> = [
        "second", "seconds", "secs", "minute", "minutes", "remaining", "duration", "elapsed", "countdown", "clock",
        "time", "date", "now",
    ]

    /// Marks text that shows a time which one of its view's timers changes.
    func notingTimer(in text: Node, at call: Call) -> Node {
        guard let owner = call.frame.place.owner, call["style"] == nil, call["timerInterval"] == nil,
            let shown = call.positional ?? call["verbatim"], case .call(_, let arguments, _) = call.written
        else { return text }
        let state = timedState[owner.id] ?? stateChangedByTimers(of: owner)
        timedState[owner.id] = state
        guard !state.isEmpty, let written = arguments.first?.value else { return text }

        // What is shown, with the expressions behind its local names and the members that it calls on.
        var parts = (expressions(behind: shown) + [written]).flatMap(\.parts)
        var followed: Set<String> = []
        var next = 0
        while next < parts.count {
            if let name = parts[next].ownName, followed.insert(name).inserted {
                parts += (owner.members[name] ?? []).filter { !$0.isStored }.flatMap {
                    $0.member.body?.parts ?? []
                }
            }
            next += 1
        }
        let used = followed.intersection(state)
        let isTime = used.contains(where: Self.namesTime) || parts.contains(where: \.splitsMinutes)
        return !used.isEmpty && isTime ? .modified(text, .redrawnByTimer, nil) : text
    }

    private static func namesTime(_ name: String) -> Bool {
        let spaced: String = name.map { $0.isUppercase ? " \($0.lowercased())" : String($0) }.joined()
        return spaced.split(separator: " ").contains(where: timeWords.contains)
    }

    private func expressions(behind value: Value) -> [Expr] {
        guard case .literal(let literal) = value.kind else { return value.unknown.map { [$0.written] } ?? [] }
        return literal.segments.compactMap { if case .value(let value, _) = $0 { value.unknown?.written } else { nil } }
    }

    /// The names of the state that the type's timers assign to.
    private func stateChangedByTimers(of type: TypeInfo) -> Set<String> {
        let state = type.stored.filter { $0.wrapper?.name == "State" || $0.wrapper?.name == "Binding" }
        guard !state.isEmpty else { return [] }
        let timer: NameSet = ["Timer"]
        let members = type.members.values.joined().map(\.member)
        let timers = members.filter {
            $0.mentions(anyOf: timer) || $0.type?.simpleName == "Timer"
        }
        // A playback position pauses, seeks and changes speed, which timer text cannot follow.
        guard !timers.isEmpty, !timers.contains(where: { $0.name.lowercased().hasPrefix("play") }) else { return [] }
        let publishers = NameSet(timers.filter { $0.type?.isOpaqueView != true }.map(\.name) + ["Timer"])

        var handlers: [Expr] = []
        for case .call(.member(_, let name, _, _), let arguments, _) in members.flatMap({ $0.body?.parts ?? [] }) {
            let isTimed =
                name == "scheduledTimer"
                || name == "onReceive" && arguments.first?.value.mentions(anyOf: publishers) == true
            if isTimed, let handler = arguments.last { handlers.append(handler.value) }
        }
        let names = state.map(\.member.name)
        let assigned = Set(handlers.flatMap(\.assignedNames)).intersection(names)
        // The bodies of functions without a result are not kept, so what they assign is told by its name.
        return assigned.isEmpty ? Set(names.filter(Self.namesTime)) : assigned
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

    fileprivate var splitsMinutes: Bool {
        guard case .binary(let symbol, _, .number(60), _) = self else { return false }
        return symbol == "%" || symbol == "/"
    }

    fileprivate var assignedNames: [String] {
        parts.flatMap(\.statements).flatMap(\.flattened).compactMap {
            if case .assignment(let target, _) = $0 { target.ownName } else { nil }
        }
    }
}
