import LabelTree

/// How much assistive technologies reach of the elements in a view, from most to least.
package enum Reach: Comparable, Hashable, Sendable {
    case all
    /// Inside another element, where texts and pictures are silent.
    case controls
    /// The same, and the controls are the actions of that element.
    case actions
    /// Only what it opens, such as a context menu.
    case popUps
    case hidden
}

/// What a node inherits from the nodes around it, at one place in the tree.
package struct NodeSurroundings: Hashable, Sendable {
    package struct Marks: OptionSet, Hashable, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let undrawn: Marks = Marks(rawValue: 1 << 0)
        /// A control or an accessibility modifier around it gives the name.
        static let namedFromOutside: Marks = Marks(rawValue: 1 << 1)
        /// In a bar, menu or alert, where the system draws the surface and handles the touches.
        package static let systemDrawn: Marks = Marks(rawValue: 1 << 2)
        package static let underContextMenu: Marks = Marks(rawValue: 1 << 3)
        /// Given to a third-party view, which may draw it on anything or make a control of it.
        package static let inUnreadView: Marks = Marks(rawValue: 1 << 4)
        /// Under traits, a stand-in or a third-party modifier, which may say what it is.
        static let declared: Marks = Marks(rawValue: 1 << 5)
        package static let inLabel: Marks = Marks(rawValue: 1 << 6)
        /// Inside a control, or under an action by which assistive technologies may do what it does.
        package static let hasStandIn: Marks = Marks(rawValue: 1 << 7)
    }

    package internal(set) var reach: Reach = .all
    package internal(set) var marks: Marks = []
    var inheritedLook: InheritedLook = .plain
    /// The innermost first.
    package internal(set) var details: [AssistiveDetail] = []
    /// What a text or a picture is here, such as a segment of a picker.
    var role: Role?

    package init() {}

    package var look: Look { inheritedLook.look }

    /// Without what only changes how things are drawn or judged.
    var heard: NodeSurroundings {
        let dimmed: InheritedLook =
            look.isAlwaysEnabled ? .plain : InheritedLook(Look(isDisabled: look.isDisabled, disablers: look.disablers))
        return changing { ($0.marks, $0.inheritedLook) = ([], dimmed) }
    }

    fileprivate func changing(_ change: (inout NodeSurroundings) -> Void) -> NodeSurroundings {
        var result: NodeSurroundings = self
        change(&result)
        return result
    }

    fileprivate mutating func limit(to other: Reach) { reach = max(reach, other) }

    /// What opens on request is in reach from inside an element too, but not from a hidden view.
    fileprivate mutating func enterPopUp() {
        (reach, details, role) = (reach == .hidden ? .hidden : .all, [], nil)
        guard !look.disablers.isEmpty else { return }
        // It opens only while its control is enabled.
        var enabled: Look = look
        enabled.disablers = []
        inheritedLook = InheritedLook(enabled)
    }
}

/// A look is large, and a walk hands it to every node. So it is shared, and not copied.
final class InheritedLook: Hashable, Sendable {
    static let plain: InheritedLook = InheritedLook(Look())

    let look: Look

    init(_ look: Look) { self.look = look }

    static func == (left: InheritedLook, right: InheritedLook) -> Bool { left === right || left.look == right.look }

    func hash(into hasher: inout Hasher) { hasher.combine(look) }
}

/// A shared body in one of its surroundings, which a walk need enter only once.
struct BodyVisit: Hashable {
    private let body: ResolvedBody
    /// Two bodies of running views may be equal, and are still two.
    private let identity: ObjectIdentifier
    private let surroundings: NodeSurroundings

    init(_ body: ResolvedBody, amid surroundings: NodeSurroundings) {
        (self.body, identity, self.surroundings) = (body, ObjectIdentifier(body), surroundings)
    }
}

/// A node at one place in the tree. Its children are the only way down, so all readers agree on what they inherit.
package struct PlacedNode: Hashable, Sendable {
    package let node: AccessibilityNode
    package private(set) var surroundings: NodeSurroundings

    package init(_ node: AccessibilityNode, amid outer: NodeSurroundings = NodeSurroundings()) {
        (self.node, surroundings) = (node, outer)
        guard !node.lookChanges.isEmpty else { return }
        surroundings.inheritedLook = InheritedLook(node.lookChanges.reduce(into: outer.look) { $0.apply($1) })
    }

    /// That of what is drawn right here.
    package var look: Look {
        switch node.kind {
        case .text(_, let placement, _), .image(_, let placement, _), .shape(_, let placement):
            surroundings.look.placed(placement)
        case .control(let control): surroundings.look.placed(control.facts.placement)
        default: surroundings.look
        }
    }

    /// The nodes directly inside it, wherever they are drawn. A base comes before its layer, a label before content.
    package var children: [PlacedNode] {
        var children: [PlacedNode] = []
        forEachChild { children.append($0) }
        return children
    }

    package func forEachChild(_ visit: (PlacedNode) -> Void) {
        func go(_ child: AccessibilityNode) { visit(PlacedNode(child, amid: surroundings)) }
        func go(_ child: AccessibilityNode, _ change: (inout NodeSurroundings) -> Void) {
            visit(PlacedNode(child, amid: surroundings.changing(change)))
        }
        switch node.kind {
        case .text, .image, .shape, .opaque: break
        case .label(let label):
            go(label.drawn) { inner in
                inner.marks.insert(.inLabel)
                if isElement { inner.limit(to: .controls) }
            }
        case .control(let control):
            go(control.label) { inner in
                inner.marks.formUnion([.namedFromOutside, .hasStandIn])
                inner.limit(
                    to: control.facts.isHidden ? .hidden : control.facts.kind == .navigationLink ? .actions : .controls)
                inner.details = []
            }
            if !control.content.isEmpty { go(control.content) { $0.enter(contentOf: control) } }
        case .container(let container, let children, _):
            let inner: NodeSurroundings = surroundings.changing { $0.enter(container, holding: children) }
            for child in children { visit(PlacedNode(child, amid: inner)) }
        case .choice(let condition, let first, let second) where surroundings.details.contains(where: \.isConditional):
            go(first) { $0.assume(condition) }
            go(second) { $0.assume(condition.negated) }
        case .annotated(let base, .overlay(let layer)), .annotated(let base, .background(let layer)),
            .choice(_, let base, let layer):
            go(base)
            go(layer)
        case .annotated(let base, .presents(let content)):
            go(base) { if content.container == .contextMenu { $0.marks.insert(.underContextMenu) } }
            go(content) { $0.marks = [] }
        case .annotated(let base, let annotation): go(base) { $0.apply(annotation) }
        case .body(let body, _): go(body.content)
        }
    }
}

extension NodeSurroundings {
    fileprivate mutating func assume(_ condition: Condition) {
        guard let assumptions = Assumptions.none.adding(condition) else { return }
        details = details.compactMap { $0.settled(by: assumptions) }
    }

    fileprivate mutating func enter(contentOf control: ResolvedControl) {
        let isPicker: Bool = control.facts.kind == .picker
        marks = isPicker ? [.namedFromOutside, .systemDrawn] : []
        if control.hasClosedOptions { enterPopUp() }
        if isPicker {
            role = control.facts.contentSetting == .segmentedPicker ? .segment : .button
            details = [.starting(control.facts.optionTraits)]
        }
        // The options of a picker that is no element stand in its place.
        if !isPicker, control.facts.isHidden { reach = .hidden }
    }

    fileprivate mutating func enter(_ container: Container, holding children: [AccessibilityNode]) {
        switch container {
        case .group: if children.first?.isOpaque == true { marks.insert(.inUnreadView) }
        // The field of a stepper may stand in for the buttons beside it.
        case .horizontalStack:
            if children.contains(where: { $0.summary.views.contains(.standIn) }) { marks.insert(.hasStandIn) }
        case .verticalStack, .depthStack, .controlGroup, .subviews: break
        case .list, .tabView: marks.remove(.namedFromOutside)
        case .screen:
            (reach, marks, inheritedLook, details, role) = (.all, [], InheritedLook(look.onNewScreen), [], nil)
        case .toolbar, .alert: (reach, marks, details, role) = (.all, .systemDrawn, [], nil)
        case .menuBarExtra: marks = .systemDrawn
        case .menu, .contextMenu, .swipeActions:
            marks = .systemDrawn
            enterPopUp()
        }
    }

    fileprivate mutating func apply(_ annotation: Annotation) {
        if annotation.offersAction { marks.insert(.hasStandIn) }
        switch annotation {
        case .undrawn: marks.insert(.undrawn)
        case .speech(.hidden): reach = .hidden
        case .speech(.label), .trace(.combine): marks.insert(.namedFromOutside)
        case .speech(.muted):
            marks.formUnion([.namedFromOutside, .declared])
            details.insert(.reset, at: 0)
        case .speech(.standIn(let standIn)):
            marks.formUnion([.namedFromOutside, .declared])
            details = [.reset] + (standIn.readings.first?.modifiers ?? []) + details
        case .speech(.unknown), .trace(.buttonTrait): marks.insert(.declared)
        case .grouping(.container(nil)):
            marks.remove(.namedFromOutside)
            // What is said of a container is not said of its elements.
            details.removeAll { $0.startingTraits.isEmpty }
        case .grouping(.controlsOnly): limit(to: .controls)
        case .grouping(.element(let element)):
            limit(to: element.contentReach)
            (details, role) = ([], nil)
        case .detail(.sortPriority), .detail(.identifier): break
        case .detail(let detail): details.insert(detail, at: 0)
        default: break
        }
    }
}
