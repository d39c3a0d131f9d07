import LabelTree

// Hiding, combining, containing and overwriting are decided here, for every toolkit and every reader of the tree.
extension Resolver {
    func resolve(_ base: Node, with modifier: AccessibilityModifier, in outer: Environment) -> AccessibilityNode {
        var inner: Environment = outer
        switch modifier {
        case .label(let text):
            return resolve(base, saying: .label(GivenName(from: resolve(given: text, in: outer))), in: outer)
        case .representation(let standIn):
            return resolve(base, saying: .standIn(GivenName(from: resolve(given: standIn, in: outer))), in: outer)
        case .unknown(let reason): return resolve(base, saying: .unknown(reason: reason), in: outer)
        case .hidden:
            inner[.isHidden] = true
            return resolve(base, in: inner).with(.speech(.hidden))
        case .region where outer.naming.speech == nil: return resolve(base, in: outer).with(.grouping(.section))
        case .element(.contain), .region:
            let isNamed: Bool = outer.naming.speech != nil
            if isNamed { inner[.isInNamedContainer] = true }
            let named: Environment = inner
            inner.naming.speech = nil
            let children: AccessibilityNode = resolve(base, in: inner)
            // On a lone picker or slider this is the documented way to have its label spoken.
            return isNamed && children.soleControl?.facts.kind.drawsItself == true
                ? resolve(base, in: named) : children.with(.grouping(.container(label: nil)))
        case .element(.ignore):
            let children: AccessibilityNode = resolve(base, saying: .muted, in: outer)
            if children.soleControl != nil || !children.summary.views.contains(.control) { return children }
            inner[.isHidden] = true
            return resolve(base, saying: .muted, in: inner)
        case .element(.combine):
            var children: AccessibilityNode = resolve(base, in: outer)
            let lendsName: Bool = children.summary.views.isSuperset(of: [.unnamedControl, .text])
            if lendsName {
                inner.naming.groupName = GivenName(from: children)
                children = resolve(base, in: inner)
            }
            let hasNamedFields: Bool =
                lendsName || children.summary.elements.contains(.field) && outer.naming.groupName != nil
            return children.grouped { $0.combination(hasNamedFields: hasNamedFields) }.with(.trace(.combine))
        }
    }

    private func resolve(_ base: Node, saying speech: Speech, in outer: Environment) -> AccessibilityNode {
        var inner: Environment = outer
        if outer.naming.speech?.givesName != true { inner.naming.speech = speech }
        return resolve(base, in: inner).saying(speech)
    }
}

extension AccessibilityNode {
    /// The view under a modifier that names it.
    func saying(_ speech: Speech) -> AccessibilityNode {
        grouped { view in
            switch speech {
            case .hidden, .unknown: nil
            case .label where view.isRegion: .container(label: speech)
            // The modifier's words have already gone into the names of the controls.
            case _ where !view.summary.elements.controls.isEmpty: nil
            case .label, .standIn, .muted: .element(CombinedElement(speech: speech, contentReach: .controls))
            }
        }
        .with(.speech(speech))
    }

    /// What `accessibilityElement(children: .combine)` makes of the view.
    /// - Parameter hasNamedFields: Whether its words have gone into the names of its switches and fields.
    func combination(hasNamedFields: Bool) -> Grouping? {
        let held: NodeSummary.Elements = summary.elements
        if held.isDisjoint(with: [.text, .image]) { return nil }
        if held.controls.isEmpty { return .element(CombinedElement(contentReach: .controls)) }
        guard held.controls == .field else { return .element(CombinedElement(contentReach: .actions)) }
        if hasNamedFields { return .controlsOnly }
        let fields: [ResolvedControl] = PlacedNode(self).descendants { view in
            view.node.control != nil || view.node.summary.elements.controls.isEmpty ? [] : view.children
        }.filter(\.isReachable).compactMap(\.node.control)
        let field: ResolvedControl? = fields.count == 1 && !fields[0].facts.isHidden ? fields[0] : nil
        return .element(CombinedElement(contentReach: field == nil ? .actions : .popUps, control: field))
    }

    /// A modifier on a `Group` or a `ForEach` is one on each of its views.
    func grouped(_ decide: (AccessibilityNode) -> Grouping?) -> AccessibilityNode {
        switch kind {
        // What follows an unread view is what that view was given.
        case .container(.group, let children, let origin) where children.first?.isOpaque == false:
            replacing(.container(.group, children.map { $0.grouped(decide) }, origin))
        case .annotated(let row, .trace(.repeated)): replacing(.annotated(row.grouped(decide), .trace(.repeated)))
        default: decide(self).map { with(.grouping($0)) } ?? self
        }
    }
}

extension Speech {
    /// Whether it settles the name, so that modifiers further in do not matter.
    fileprivate var givesName: Bool {
        switch self {
        case .label(let name): name.readings.allSatisfy { !$0.pieces.isEmpty }
        case .standIn, .muted: true
        case .hidden, .unknown: false
        }
    }
}
