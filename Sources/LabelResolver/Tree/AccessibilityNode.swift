import LabelTree

/// A node of the accessibility tree: a view with its styles applied, its controls named and its elements decided.
///
/// Equal subtrees are shared, so a node holds nothing that is merely handed down to it. `PlacedNode` adds that.
package final class AccessibilityNode: Fingerprinted, Sendable {
    package enum Kind: Hashable, Sendable {
        case text(Phrase, Placement, Origin?)
        indirect case image(ImageContent, Placement, Origin?)
        case shape(ShapeKind, Placement)
        indirect case label(ResolvedLabel)
        case control(ResolvedControl)
        case container(Container, [AccessibilityNode], Origin?)
        indirect case annotated(AccessibilityNode, Annotation)
        case choice(Condition, AccessibilityNode, AccessibilityNode)
        /// A body and the call that reached it. Many calls may share one body.
        case body(ResolvedBody, call: Origin?)
        case opaque(reason: String, isThirdParty: Bool = false)
    }

    package static let empty: AccessibilityNode = AccessibilityNode(.container(.group, [], nil))

    package let kind: Kind
    /// The outermost first. They are no nodes of their own, so that a font cannot change what a view is made of.
    let lookChanges: [Look.Change]
    package let summary: NodeSummary
    package let fingerprint: Fingerprint

    package init(_ kind: Kind, lookChanges: [Look.Change] = []) {
        (self.kind, self.lookChanges, summary) = (
            kind, lookChanges, NodeSummary(of: kind, hasCue: lookChanges.contains { $0.cue != nil })
        )
        fingerprint = lookChanges.reduce(Fingerprint(hashing: kind)) { $0.adding($1.hashValue) }
    }

    convenience init(group children: [AccessibilityNode]) { self.init(.container(.group, children, nil)) }

    func with(_ annotation: Annotation) -> AccessibilityNode { AccessibilityNode(.annotated(self, annotation)) }

    func with(look changes: [Look.Change]) -> AccessibilityNode {
        changes.isEmpty ? self : AccessibilityNode(kind, lookChanges: changes + lookChanges)
    }

    package var annotation: Annotation? { if case .annotated(_, let annotation) = kind { annotation } else { nil } }
    package var control: ResolvedControl? { if case .control(let control) = kind { control } else { nil } }
    package var label: ResolvedLabel? { if case .label(let label) = kind { label } else { nil } }
    package var isOpaque: Bool { if case .opaque = kind { true } else { false } }
    package var isEmpty: Bool { if case .container(_, let children, _) = kind { children.isEmpty } else { false } }
    package var container: Container? { if case .container(let container, _, _) = kind { container } else { nil } }
}

package enum Annotation: Hashable, Sendable {
    case overlay(AccessibilityNode)
    case background(AccessibilityNode)
    /// Content that is drawn elsewhere: a toolbar, a sheet, a tab.
    case presents(AccessibilityNode)
    /// Replaces what the view says.
    case speech(Speech)
    case grouping(Grouping)
    /// Not drawn, though still spoken, like the title under `.iconOnly`.
    case undrawn
    /// The title of the label whose custom style is drawing it.
    case styledTitle
    case supplied(by: Origin)
    case visual(Visual)
    case detail(AssistiveDetail)
    case trace(Trace)
    case mark(ScreenMark)
    case systemText(SystemText, AccessibilityNode, Origin?)
}

/// What becomes of the elements in a view. `Resolver+Accessibility.swift` decides it, and all others follow.
package enum Grouping: Hashable, Sendable {
    /// They stay as they are, in a container.
    case container(label: Speech?)
    /// They stay as they are, and no sort priority takes one away from the others.
    case section
    /// The view is one element.
    case element(CombinedElement)
    /// Only the controls stay.
    case controlsOnly
}

package struct CombinedElement: Hashable, Sendable {
    /// Nil where its content names it.
    var speech: Speech?
    /// Given where they do not follow from its content.
    var states: GivenName?
    /// What is left of the elements inside it.
    package var contentReach: Reach
    /// The one switch or field in it, whose role it takes.
    var control: ResolvedControl?
}

/// What the rules need to know of how a view was written. It changes nothing that is drawn.
package enum Trace: Hashable, Sendable {
    /// The view is drawn an unknown number of times.
    case repeated
    case accessibilityLabel(Origin?)
    /// `accessibilityElement(children: .combine)`, whatever came of it.
    case combine
    case labelStyle(LabelStyleFate, Origin?)
    case inputLabels([Phrase])
    case buttonTrait
    /// A tap gesture on a view that has a name, and nothing in it that says that it can be pressed.
    case plainTap(name: Words, Origin?)
    case concern(Concern)
}

/// What accessibility modifiers make a view say.
package enum Speech: Hashable, Sendable {
    case label(GivenName)
    /// The stand-in's name replaces the view's own, even when it has none.
    case standIn(GivenName)
    case hidden
    /// `accessibilityElement(children: .ignore)` without a label.
    case muted
    case unknown(reason: String)
}

/// The states of a name that comes from other views. Those views identify it, since readings are slow to compare.
package struct GivenName: Fingerprinted, Sendable {
    let readings: [Reading]
    package let fingerprint: Fingerprint

    init(_ readings: [Reading]? = nil, from node: AccessibilityNode) {
        (self.readings, fingerprint) = (readings ?? node.readings, node.fingerprint)
    }
}

package final class ResolvedBody: Fingerprinted, Sendable {
    package let content: AccessibilityNode
    /// The `body` of the view's type, where it is that of a type in the project.
    let definition: Origin?
    package let fingerprint: Fingerprint
    /// Worked out when first asked for.
    let readings: Locked<[Reading]?> = Locked(nil)
    let withoutControls: Locked<ResolvedBody?> = Locked(nil)

    init(_ content: AccessibilityNode, definition: Origin?) {
        (self.content, self.definition, fingerprint) = (content, definition, content.fingerprint.adding(definition))
    }
}
