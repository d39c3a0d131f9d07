import LabelTree

/// One thing that assistive technologies meet: what it is, what it says in each state, and what it draws.
package final class AccessibilityElement: Sendable {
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

    package let kind: Kind
    /// What it draws. Its children are the elements inside it.
    package let view: PlacedNode
    package let control: ResolvedControl?
    /// Where it is written, if that is known.
    package let origin: Origin?
    /// Those that it may start in come first.
    package let states: [Appearance]

    /// - Parameter traits: Those that it has before any modifier. A control's own are among its modifiers.
    init(
        _ view: PlacedNode, traits: ElementTraits = [], role: Role? = nil, states: [Appearance],
        control: ResolvedControl? = nil, at origin: Origin?, in wording: Wording
    ) {
        (self.view, self.control, self.origin) = (view, control, origin)
        self.states = states.detailed(from: traits, amid: view.surroundings, in: wording).map(\.sayingProgress)
        let given: ElementTraits = self.states.reduce([]) { $0.union($1.details.traits) }
        let known: Role? = control?.facts.kind.role ?? role ?? view.surroundings.role ?? Role(toldBy: given)
        kind =
            known.map(Kind.control) ?? (given.contains(.header) ? .heading : traits.contains(.image) ? .image : .text)
    }
}

extension Role {
    /// Of a view that is no control, and has the traits of one.
    package init?(toldBy traits: ElementTraits) {
        let roles: KeyValuePairs<ElementTraits, Role> = [
            .textField: .textField, .toggle: .toggle, .link: .link, .adjustable: .slider, .interactive: .button,
        ]
        guard let found = roles.first(where: { !traits.isDisjoint(with: $0.key) }) else { return nil }
        self = found.value
    }
}

extension Appearance {
    /// A progress view without a label says only its value, or else that something is in progress.
    fileprivate var sayingProgress: Appearance {
        guard name?.phrase == .ownName(of: "ProgressView") else { return self }
        var state: Appearance = self
        let words = Words(phrase: Phrase(literal: Phrase.progressWords), string: Phrase.progressWords)
        (state.name, state.nameSource) = (details.value == nil ? words : nil, .system)
        return state
    }
}

extension PlacedNode {
    /// Whether the node is an element of its own, in reach or not.
    package var isElement: Bool {
        switch node.kind {
        case .text(let phrase, _, _): !phrase.isBlank
        case .image(let image, _, _): !image.isDecorative
        case .label(let label): label.drawn.summary.elements.controls.isEmpty
        case .control, .annotated(_, .grouping(.element)): true
        default: false
        }
    }

    /// Whether assistive technologies reach the node's own element, if only as the action of another.
    package var isReachable: Bool {
        switch node.kind {
        case .control(let control): !control.facts.isHidden && surroundings.reach <= .actions
        case .annotated(_, .grouping(.element(let element))) where element.control != nil:
            surroundings.reach <= .actions
        default: surroundings.reach == .all
        }
    }

    /// The states of the control or label at this node, with their values, hints and traits.
    package func states(_ appearances: [Appearance], in wording: Wording) -> [Appearance] {
        appearances.detailed(from: [], amid: surroundings, in: wording)
    }

    /// The element that assistive technologies meet at this node, if there is one.
    package func element(in wording: Wording) -> AccessibilityElement? {
        guard isReachable else { return nil }
        if case .annotated(_, .systemText(let kind, let text, let origin)) = node.kind, kind != .title {
            return Self.element(kind, saying: text, at: origin, in: wording)
        }
        guard isElement else { return nil }
        switch node.kind {
        case .control(let control):
            return AccessibilityElement(
                self, states: control.appearances, control: control, at: control.facts.origin, in: wording)
        case .annotated(let base, .grouping(.element(let combined))):
            return element(combined, of: base, in: wording)
        default:
            let states: [Appearance] = wording.appearances(of: node.readings)
            let hasWords: Bool = states.contains { $0.nameSource != .asset && $0.isNamed || $0.text != nil }
            return AccessibilityElement(
                self, traits: hasWords ? [] : .image, states: states, at: node.firstOrigin, in: wording)
        }
    }

    /// One that the system draws from a view's words, such as the title of its screen.
    static func element(_ kind: SystemText, saying text: AccessibilityNode, at origin: Origin?, in wording: Wording)
        -> AccessibilityElement
    {
        AccessibilityElement(
            PlacedNode(text), traits: kind == .searchPrompt ? [.textField, .searchField] : .header,
            states: wording.appearances(of: text.readings).filter { $0.nameSource != .none }, at: origin, in: wording)
    }

    private func element(_ combined: CombinedElement, of base: AccessibilityNode, in wording: Wording)
        -> AccessibilityElement
    {
        let readings: [Reading] =
            combined.states?.readings
            ?? (combined.contentReach == .actions ? base.readingsWithActions.adding([.adding(.button)]) : base.readings)
            .saying(combined.speech)
        let isPicture: Bool = combined.speech != .muted && base.summary.combinedRole == .image
        return AccessibilityElement(
            self, traits: isPicture ? .image : [], states: wording.appearances(of: readings), control: combined.control,
            at: combined.control?.facts.origin ?? base.firstOrigin, in: wording)
    }
}
