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
    let origin: Origin?
    /// The modifiers that its states take their values, hints and traits from, the innermost first.
    package let modifiers: [AssistiveDetail]
    package let states: [Appearance]

    fileprivate init(
        _ kind: Kind, _ view: PlacedNode, states: [Appearance], control: ResolvedControl? = nil,
        details own: [AssistiveDetail] = [], at origin: Origin?
    ) {
        (self.view, self.control, self.origin, modifiers) = (view, control, origin, own + view.surroundings.details)
        var details = ElementDetails(hint: control?.facts.help?.phrase)
        if control != nil, view.look.enablement == .disabled { details.traits.insert(.notEnabled) }
        for modifier in modifiers { details.apply(modifier) }
        let isHeading: Bool = details.traits.contains(.header) && (kind == .text || kind == .image)
        self.kind = (control == nil ? view.surroundings.role : nil).map(Kind.control) ?? (isHeading ? .heading : kind)
        self.states = states.map { state in
            var detailed: Appearance = state
            detailed.details = details
            return detailed
        }
    }
}

/// What an element tells besides its name, in one of its states.
package struct ElementDetails: Hashable, Codable, Sendable {
    package struct Traits: OptionSet, Hashable, Codable, Sendable {
        package let rawValue: UInt16

        package init(rawValue: UInt16) { self.rawValue = rawValue }

        package static let header: Traits = Traits(rawValue: 1 << 0)
        package static let selected: Traits = Traits(rawValue: 1 << 1)
        package static let notEnabled: Traits = Traits(rawValue: 1 << 2)
    }

    package internal(set) var value: Phrase?
    package internal(set) var hint: Phrase?
    package internal(set) var traits: Traits = []
    /// The names of its custom actions.
    package internal(set) var actions: [Phrase] = []

    fileprivate mutating func apply(_ detail: AssistiveDetail) {
        switch detail {
        case .value(let phrase): value = phrase
        case .hint(let phrase): hint = phrase
        case .heading: traits.insert(.header)
        case .selected: traits.insert(.selected)
        case .identifier, .sortPriority: break
        }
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
                .control(control.facts.kind.role), self, states: control.appearances, control: control,
                at: control.facts.origin)
        case .annotated(let base, .grouping(.element(let combined))):
            return element(combined, of: base, in: wording)
        default:
            let states: [Appearance] = wording.appearances(of: node.readings)
            let hasWords: Bool = states.contains { $0.nameSource != .asset && $0.isNamed || $0.text != nil }
            return AccessibilityElement(hasWords ? .text : .image, self, states: states, at: node.firstOrigin)
        }
    }

    /// One that the system draws from a view's words, such as the title of its screen.
    static func element(_ kind: SystemText, saying text: AccessibilityNode, at origin: Origin?, in wording: Wording)
        -> AccessibilityElement
    {
        AccessibilityElement(
            kind == .searchPrompt ? .control(.textField) : .heading, PlacedNode(text),
            states: wording.appearances(of: text.readings).filter { $0.nameSource != .none }, at: origin)
    }

    private func element(_ combined: CombinedElement, of base: AccessibilityNode, in wording: Wording)
        -> AccessibilityElement
    {
        let named: AccessibilityNode = combined.contentReach == .actions ? base.withoutControls : base
        let states: [Appearance] = wording.appearances(
            of: combined.states?.readings ?? named.readings.saying(combined.speech))
        if let control = combined.control {
            return AccessibilityElement(
                .control(control.facts.kind.role), self, states: states, control: control, at: control.facts.origin)
        }
        let held: NodeSummary = base.summary
        let isButton: Bool =
            held.views.contains(.buttonTrait) && (!held.views.contains(.control) || held.elements.isEmpty)
        return AccessibilityElement(
            isButton ? .control(.button) : held.combinedRole == .image ? .image : .text, self, states: states,
            details: base.ownDetails
                + (held.elements.contains(.heading) && !base.ownDetails.contains(.heading) ? [.heading] : []),
            at: base.firstOrigin)
    }
}
