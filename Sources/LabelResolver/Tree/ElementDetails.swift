import LabelTree

/// What an element tells besides its name, in one of its states.
package struct ElementDetails: Hashable, Codable, Sendable {
    package internal(set) var value: Words?
    package internal(set) var hint: Words?
    package internal(set) var traits: ElementTraits = []
    /// The names of the custom actions that it has in any state.
    package internal(set) var actions: [Words] = []

    /// Whether the value is the system's word for the state of a switch or a disclosure group.
    package var hasSystemState: Bool {
        !traits.isDisjoint(with: [.toggle, .disclosure]) && [.on, .off, .expanded, .collapsed].contains(value?.phrase)
    }

    /// Whether plain text is ever said to be dimmed is not known.
    fileprivate var mayBeDimmed: Bool { !traits.isDisjoint(with: .interactive) && !traits.contains(.notEnabled) }

    fileprivate mutating func apply(_ detail: AssistiveDetail, in wording: Wording) {
        func words(_ phrase: Phrase) -> Words? { phrase.isBlank ? nil : wording(phrase) }
        switch detail {
        case .value(let phrase): value = words(phrase)
        case .hint(let phrase), .help(let phrase): hint = words(phrase)
        case .action(let phrase):
            if let name = words(phrase), !actions.contains(where: { $0.string == name.string }) { actions.append(name) }
        case .adding(let added): traits.formUnion(added)
        case .removing(let removed): traits.subtract(removed)
        case .reset: self = ElementDetails()
        case .starting, .identifier, .sortPriority, .when: break
        }
    }
}

/// One state of an element, while its modifiers are applied.
private struct PartialState {
    var assumptions: Assumptions
    var details: ElementDetails

    /// One state, or two where the detail holds under a condition that is still open.
    func applying(_ detail: AssistiveDetail, in wording: Wording, maySplit: Bool) -> [PartialState] {
        var changed: PartialState = self
        guard case .when(let condition, let inner) = detail else {
            changed.details.apply(detail, in: wording)
            return [changed]
        }
        guard let holding = assumptions.adding(condition) else { return [self] }
        guard let failing = assumptions.adding(condition.negated), !inner.isAction else {
            return applying(inner, in: wording, maySplit: maySplit)
        }
        guard maySplit else {
            return condition.holdsAtFirst == true ? applying(inner, in: wording, maySplit: false) : [self]
        }
        changed.assumptions = holding
        return [PartialState(assumptions: failing, details: details)]
            + changed.applying(inner, in: wording, maySplit: true)
    }
}

extension [Appearance] {
    /// One state for each combination of name, value, hint and traits. Those that the element may start in come first.
    /// - Parameter traits: Those that it has before any modifier.
    func detailed(from traits: ElementTraits, amid around: NodeSurroundings, in wording: Wording) -> [Appearance] {
        let first: ElementTraits = around.details.reduce(traits) { $0.union($1.startingTraits) }
        let likely: [Appearance] = count == 1 ? self : sorted { $0.assumedCount < $1.assumedCount }
        let all: [Appearance] = likely.flatMap { state -> [Appearance] in
            let modifiers: [AssistiveDetail] = state.modifiers + around.details
            let hasConditions: Bool = !around.look.disablers.isEmpty || modifiers.contains(where: \.isConditional)
            let assumed: Assumptions? = hasConditions ? Assumptions.none.adding(contentsOf: state.conditions) : nil
            var parts = [PartialState(assumptions: assumed ?? .none, details: ElementDetails(traits: first))]
            for detail in modifiers {
                let maySplit: Bool = parts.count < ResolverLimits.detailStates
                parts = parts.flatMap { $0.applying(detail, in: wording, maySplit: maySplit) }
            }
            for detail in around.look.dimming {
                parts = parts.flatMap {
                    $0.details.mayBeDimmed ? $0.applying(detail, in: wording, maySplit: true) : [$0]
                }
            }
            return parts.map { part in
                var detailed: Appearance = state
                (detailed.details, detailed.modifiers) = (part.details, [])
                if parts.count > 1 { detailed.conditions = part.assumptions.conditions }
                return detailed
            }
        }
        guard all.count > 1 else { return all }
        var merged: [Appearance] = []
        for state in all.filter(\.mayBeFirst) + all.filter({ !$0.mayBeFirst }) { merged.include(state) }
        return merged
    }
}

extension Appearance {
    /// Whether the element may be in this state when its screen first appears.
    fileprivate var mayBeFirst: Bool { !conditions.contains { $0.holdsAtFirst == false } }

    /// Where the source does not tell, a flag is taken to start off and an optional to be set. This counts the others.
    fileprivate var assumedCount: Int {
        conditions.count { if case .test(let test) = $0 { test.holdsAtFirst == nil } else { false } }
    }
}

extension AssistiveDetail {
    var startingTraits: ElementTraits { if case .starting(let traits) = self { traits } else { [] } }

    var isConditional: Bool { if case .when = self { true } else { false } }

    fileprivate var isAction: Bool { if case .action = self { true } else { false } }

    /// Nil where it cannot hold beside what is assumed.
    func settled(by assumptions: Assumptions) -> AssistiveDetail? {
        guard case .when(let condition, let inner) = self, let holds = assumptions.outcome(of: condition) else {
            return self
        }
        return holds ? inner.settled(by: assumptions) : nil
    }
}
