import LabelTree

/// One element that VoiceOver visits.
package struct Stop: Sendable {
    package enum Kind: Hashable, Sendable {
        case control(Role)
        case text, heading, image

        /// As the JSON spells it.
        package var name: String {
            switch self {
            case .control(let role): role.rawValue
            case .text: "text"
            case .heading: "heading"
            case .image: "image"
            }
        }
    }

    package internal(set) var kind: Kind
    /// What is drawn for it.
    package let view: Resolved
    package let control: ResolvedControl?
    /// Those that sound different. Never empty.
    package let states: [Appearance]
    /// Whether it is put together from parts that come and go, so that only its fullest state is given.
    package let hasMoreStates: Bool
    /// Equal for stops that are written in one place and sound alike.
    package let signature: Fingerprint
    /// Where it is written, if that is known.
    let origin: Origin?
    /// Where a finding about it would stand.
    package internal(set) var place: Origin?
    /// Its position on its screen, from 1.
    package internal(set) var number: Int = 0
    package private(set) var value: Phrase?
    package private(set) var hint: Phrase?
    package private(set) var isSelected: Bool = false

    package var isDisabled: Bool { control?.facts.look.enablement == .disabled }

    init?(
        _ kind: Kind, drawn view: Resolved, states all: [Appearance], control: ResolvedControl? = nil,
        at origin: Origin?
    ) {
        let likely: [Appearance] = all.filter { !$0.isFarFetched }
        let distinct: [Appearance] = (likely.isEmpty ? all : likely).grouped {
            [$0.likelyName?.string, $0.nameSource.rawValue]
        }
        .map { alike in
            var state: Appearance = alike[0]
            state.conditions.removeAll { condition in alike.contains { !$0.conditions.contains(condition) } }
            return state
        }
        guard let fullest = distinct.max(by: { $0.texts.count < $1.texts.count }) else { return nil }
        hasMoreStates = distinct.count > ResolverLimits.statesPerStop && fullest.texts.count > 1
        states = hasMoreStates ? [fullest] + distinct.filter { $0.isUnnamed && !fullest.isUnnamed }.prefix(1) : distinct
        (self.kind, self.view, self.control, self.origin, place) = (kind, view, control, origin, origin)
        hint = control?.facts.help?.phrase
        signature = states.reduce(Fingerprint().adding(origin)) {
            $0.adding($1.likelyName?.string ?? "").adding($1.nameSource.rawValue)
        }
    }

    /// One text or picture whose words depend on a condition. Nil for any other two stops.
    func joining(_ other: Stop, unless condition: Condition) -> Stop? {
        guard control == nil, other.control == nil, kind == other.kind, origin != nil, origin == other.origin,
            !hasMoreStates, !other.hasMoreStates
        else { return nil }
        let all: [Appearance] = [(states, condition), (other.states, condition.negated)].flatMap { states, condition in
            states.map { state in
                var conditional: Appearance = state
                conditional.conditions.insert(condition, at: 0)
                return conditional
            }
        }
        return Stop(kind, drawn: view, states: all, at: origin).flatMap { $0.hasMoreStates ? nil : $0 }
    }

    mutating func apply(_ detail: Line.Detail) {
        switch detail {
        case .assistive(.value(let phrase)): value = phrase
        case .assistive(.hint(let phrase)): hint = phrase
        case .assistive(.selected): isSelected = true
        case .assistive(.heading): if kind == .text || kind == .image { kind = .heading }
        case .assistive(.identifier), .assistive(.sortPriority): break
        case .role(let role): if control == nil { kind = .control(role) }
        }
    }
}
