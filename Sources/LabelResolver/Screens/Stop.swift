import LabelTree

/// An element as VoiceOver visits it on one screen.
package struct Stop: Sendable {
    /// A node with the calls that lead to it, which is one place in a screen's tree.
    struct ID: Hashable, Sendable {
        let node: ObjectIdentifier
        /// The innermost first.
        let calls: [Origin]

        init(_ node: AccessibilityNode, calledBy calls: [Origin]) {
            (self.node, self.calls) = (ObjectIdentifier(node), calls)
        }
    }

    package let element: AccessibilityElement
    /// Those that sound different. Never empty.
    package let states: [Appearance]
    /// Whether it is put together from parts that come and go, so that only its fullest state is given.
    package let hasMoreStates: Bool
    /// Equal for stops that are written in one place and sound alike.
    package let signature: Fingerprint
    /// Where a finding about it would stand.
    package internal(set) var place: Origin?
    /// Its position on its screen, from 1.
    package internal(set) var number: Int = 0

    init?(_ element: AccessibilityElement, states given: [Appearance]? = nil) {
        let all: [Appearance] = given ?? element.states
        let distinct: [Appearance] = all.count == 1 ? all : Self.distinct(all)
        guard let fullest = distinct.max(by: { $0.texts.count < $1.texts.count }) else { return nil }
        hasMoreStates =
            fullest.texts.count > 1 && Set(distinct.map(\.likelyName?.string)).count > ResolverLimits.statesPerStop
        states =
            hasMoreStates
            ? distinct.filter { $0.name == fullest.name }
                + distinct.filter { $0.isUnnamed && !fullest.isUnnamed }.prefix(1)
            : distinct
        (self.element, place) = (element, element.origin)
        signature = states.reduce(Fingerprint(element.kind.name).adding(element.origin)) { $0.adding($1.sound) }
    }

    private static func distinct(_ states: [Appearance]) -> [Appearance] {
        let likely: [Appearance] = states.filter { !$0.isFarFetched }
        return (likely.isEmpty ? states : likely).grouped(by: \.sound).map { alike in
            var state: Appearance = alike[0]
            state.conditions.removeAll { condition in alike.contains { !$0.conditions.contains(condition) } }
            return state
        }
    }

    /// One element whose words or traits depend on a condition. Nil for any other two stops.
    func joining(_ other: Stop, unless condition: Condition) -> Stop? {
        let (one, two) = (element, other.element)
        guard one.kind == two.kind, one.origin != nil, one.origin == two.origin,
            one.control?.facts.supplier == two.control?.facts.supplier, !hasMoreStates, !other.hasMoreStates
        else { return nil }
        let all: [Appearance] = [(states, condition), (other.states, condition.negated)].flatMap { states, condition in
            states.map { state in
                var conditional: Appearance = state
                conditional.conditions.insert(condition, at: 0)
                return conditional
            }
        }
        return Stop(element, states: all).flatMap { $0.hasMoreStates ? nil : $0 }
    }
}

extension Appearance {
    /// Equal for states that sound alike.
    fileprivate var sound: Fingerprint {
        let words: [Words?] = [likelyName, details.value, details.hint] + details.actions
        return words.reduce(Fingerprint(nameSource.rawValue).adding(Int(details.traits.rawValue))) {
            $0.adding($1?.string ?? "")
        }
    }
}
