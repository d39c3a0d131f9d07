import LabelTree

/// What one walk over a platform's tree finds. The rules read nothing else of the tree, apart from a control's label.
package struct Survey: Sendable {
    package final class Text: Sendable {
        package let phrase: Phrase
        package let look: Look
        package let origin: Origin?
        package let marks: NodeSurroundings.Marks

        fileprivate init(_ phrase: Phrase, at origin: Origin?, _ view: PlacedNode) {
            (self.phrase, look, self.origin, marks) = (phrase, view.look, origin, view.surroundings.marks)
        }
    }

    package let platform: Platform
    /// Those that are drawn.
    package fileprivate(set) var texts: [Text] = []
    /// Those that nothing around them names or hides.
    package fileprivate(set) var images: [(content: ImageContent, look: Look, origin: Origin?)] = []
    /// Tap gestures on named views that do not say that they can be pressed.
    package fileprivate(set) var plainTaps: [(name: Words, origin: Origin?)] = []
    package fileprivate(set) var concerns: [Concern] = []
    /// The tests by which some text changes.
    package fileprivate(set) var wordedTests: Set<Fingerprint> = []
    /// The names of all custom actions.
    package fileprivate(set) var actionNames: Set<Phrase> = []
    /// Controls that an accessibility modifier hides, and for which nothing around them stands in.
    package fileprivate(set) var shutOut: [ResolvedControl] = []
    /// By control: what the modifiers around it draw one way or another.
    fileprivate(set) var outerCues: [ObjectIdentifier: [StateCue]] = [:]
    package fileprivate(set) var labelStyles: [(fate: LabelStyleFate, origin: Origin?)] = []
    /// Accessibility labels that rename several controls.
    package fileprivate(set) var overwritingLabels: [(origin: Origin?, name: Words, controls: [ResolvedControl])] = []
    /// The controls that stand side by side, for each container with several.
    package fileprivate(set) var rows: [[ControlSet.Member]] = []
    /// Each call of a body, and whether it draws one control and nothing else.
    package fileprivate(set) var calls: [(origin: Origin, isLoneControl: Bool)] = []

    /// Each row's controls without words, where three or more of them can show at once.
    package var wordlessRows: [[ResolvedControl]] {
        rows.compactMap { row in
            let icons: [ControlSet.Member] = row.filter { member in
                member.control.appearances.allSatisfy(\.isWordless) && !member.control.facts.kind.drawsOwnValue
                    && !member.control.facts.setting.isBar
            }
            let together: [ControlSet.Member] = icons.reduce(into: []) { shown, next in
                if shown.count < 3, shown.allSatisfy({ $0.canShow(with: next) }) { shown.append(next) }
            }
            return together.count < 3 ? nil : icons.map(\.control)
        }
    }
}

/// Makes a survey. A shared body is entered again only where it inherits something else, and then only that is noted.
final class Surveyor {
    private struct KnownBody {
        let index: CallGraph.BodyIndex
        let controls: ControlSet
        var entered: Set<NodeSurroundings>
    }

    private(set) var survey: Survey
    private(set) var graph: CallGraph = CallGraph()
    /// Those that are no part of a control.
    private(set) var labels: [PlacedNode] = []
    /// Each control, once for each look and each set of details that it inherits.
    private(set) var views: [ObjectIdentifier: [PlacedNode]] = [:]
    private var bodies: [ObjectIdentifier: KnownBody] = [:]
    /// By the node of the modifier, until it is known that nothing around it names those controls.
    private var sharedLabels: [ObjectIdentifier: Words] = [:]

    init(roots: [AccessibilityNode], platform: Platform) {
        survey = Survey(platform: platform)
        for root in roots { close(visit(PlacedNode(root), at: CallGraph.Position())) }
    }

    /// - Parameter position: Nil in a body that was entered before.
    private func visit(_ view: PlacedNode, at position: CallGraph.Position?) -> ControlSet {
        let controls: ControlSet
        if case .body(let body, let call) = view.node.kind {
            controls = visit(body, in: view, by: call, at: position)
        } else {
            controls = position.map { gather(view, at: $0) } ?? ControlSet()
            if position == nil { view.forEachChild { _ = visit($0, at: nil) } }
            note(view)
        }
        if view.node.summary.views.contains(.varying), controls.members.count == 1, !controls.hasText,
            case let cues = view.node.ownCues, !cues.isEmpty
        {
            survey.outerCues[ObjectIdentifier(controls.members[0].control), default: []] += cues
        }
        return controls
    }

    private func visit(_ body: ResolvedBody, in view: PlacedNode, by call: Origin?, at position: CallGraph.Position?)
        -> ControlSet
    {
        let key = ObjectIdentifier(body)
        if bodies[key] == nil {
            let start: CallGraph.Position = graph.add(body)
            let controls: ControlSet = visit(view.children[0], at: start)
            bodies[key] = KnownBody(index: start.body, controls: controls, entered: [view.surroundings])
        } else if bodies[key]?.entered.insert(view.surroundings).inserted == true {
            _ = visit(view.children[0], at: nil)
        }
        guard let position, let known = bodies[key] else { return ControlSet() }
        graph.add(call, from: position, to: known.index)
        if let call { survey.calls.append((call, view.node.summary.isLoneControl)) }
        return call == nil ? known.controls : known.controls.changing { $0.call = call }
    }

    /// What depends on the surroundings.
    private func note(_ view: PlacedNode) {
        let marks: NodeSurroundings.Marks = view.surroundings.marks
        survey.concerns += view.concerns
        switch view.node.kind {
        case .annotated(_, .detail(.action(let name))): survey.actionNames.insert(name)
        case .choice(let condition, _, _) where view.node.summary.views.contains(.text):
            survey.wordedTests.formUnion(condition.tests.map(\.fingerprint))
        case .text(let phrase, _, let origin) where !marks.contains(.undrawn):
            survey.texts.append(Survey.Text(phrase, at: origin, view))
        case .image(let image, _, let origin)
        where view.isElement && view.surroundings.reach != .hidden
            && marks.isSubset(of: [.underContextMenu, .hasStandIn]):
            survey.images.append((image, view.look, origin))
        case .control(let control):
            let key = ObjectIdentifier(control)
            let around: NodeSurroundings = view.surroundings
            let isKnown: Bool? = views[key]?.contains {
                $0.surroundings.inheritedLook == around.inheritedLook && $0.surroundings.details == around.details
            }
            if control.facts.isShutOut,
                marks.isDisjoint(with: [.hasStandIn, .undrawn, .systemDrawn, .underContextMenu]),
                !around.look.isDisabled, !around.look.isInert
            {
                survey.shutOut.append(control)
            }
            if isKnown != true { views[key, default: []].append(view) }
        case .annotated(_, .trace(.plainTap(let name, let origin)))
        where marks.isDisjoint(with: [.declared, .inUnreadView]):
            survey.plainTaps.append((name, origin))
        case .annotated(_, .trace(.accessibilityLabel(let origin))) where !marks.contains(.namedFromOutside):
            guard let name = sharedLabels.removeValue(forKey: ObjectIdentifier(view.node)) else { return }
            let controls: [ResolvedControl] = view.descendants { $0.node.control == nil ? $0.children : [] }.compactMap(
                \.node.control)
            survey.overwritingLabels.append(
                (origin, name, controls.filter { $0.appearances.contains { $0.name == name } }))
        default: break
        }
    }

    /// What holds wherever the body is used: its controls, and which of them are neighbours.
    private func gather(_ view: PlacedNode, at position: CallGraph.Position) -> ControlSet {
        var controls = ControlSet()
        switch view.node.kind {
        case .text: return ControlSet(hasText: true)
        case .label(let label) where !label.appearances.isEmpty: labels.append(view)
        case .control(let control):
            graph.controls.append(CallGraph.Instance(control: control, position: position))
            view.forEachChild { close(visit($0, at: position)) }
            return control.facts.isHidden ? controls : ControlSet(control)
        case .choice(let condition, _, _):
            for (branch, assumed) in zip(view.children, [condition, condition.negated]) where !branch.node.isEmpty {
                controls.add(
                    visit(branch, at: graph.add(branch: assumed, at: position)).changing {
                        $0.conditions.append(assumed)
                    })
            }
            return controls
        case .annotated(_, .presents):
            let parts: [ControlSet] = view.children.map { visit($0, at: position) }
            close(parts[1])
            return parts[0]
        default: break
        }
        view.forEachChild { controls.add(visit($0, at: position)) }
        if let container = view.node.container { return arrange(controls, in: container) }
        switch view.node.annotation {
        case .undrawn?: controls.hasText = false
        case .trace(.combine)?, .speech(.muted)?, .speech(.standIn)?, .grouping(.container(nil))?:
            return controls.changing { $0.isShielded = true }
        case .trace(.repeated)?: return controls.changing { $0.isRepeated = true }
        case .trace(.labelStyle(let fate, let origin))?: survey.labelStyles.append((fate, origin))
        case .trace(.accessibilityLabel)?: sharedLabels[ObjectIdentifier(view.node)] = controls.sharedLabel
        default: break
        }
        return controls
    }

    private func arrange(_ controls: consuming ControlSet, in container: Container) -> ControlSet {
        switch container {
        case .group, .toolbar: return controls
        // Nothing tells which of these stand side by side.
        case .subviews: return controls.members.count == 1 ? controls : controls.changing { $0.isNested = true }
        case .horizontalStack, .verticalStack, .depthStack, .controlGroup:
            // A stack that only dresses one control leaves it among its neighbours.
            if controls.members.count == 1, !controls.hasText { return controls }
            close(controls)
            return controls.changing { $0.isNested = true }
        default:
            close(controls)
            return ControlSet()
        }
    }

    private func close(_ controls: ControlSet) {
        guard controls.members.count > 1 else { return }
        let neighbours: [ControlSet.Member] = controls.members.filter { !$0.isNested }
        if neighbours.count > 1 { survey.rows.append(neighbours) }
    }
}
