import LabelResolver
import LabelTree

/// What one walk over a platform's resolved views finds. A shared body is walked once for each kind of surroundings.
struct Survey {
    struct Surroundings: OptionSet, Hashable {
        let rawValue: UInt8

        static let undrawn = Surroundings(rawValue: 1 << 0)
        /// Part of one accessibility element, or hidden with it.
        static let merged = Surroundings(rawValue: 1 << 1)
        /// In a bar, menu or alert, where the system draws the surface and handles the touches.
        static let systemDrawn = Surroundings(rawValue: 1 << 2)
        /// Under a context menu.
        static let hasActions = Surroundings(rawValue: 1 << 3)
        /// Given to a view from outside the project, which may draw it on anything or make a control of it.
        static let unknown = Surroundings(rawValue: 1 << 4)
        /// Hidden from assistive technologies.
        static let unspoken = Surroundings(rawValue: 1 << 5)
        /// Under traits, a stand-in or a modifier from outside, which may say what it is.
        static let declared = Surroundings(rawValue: 1 << 6)
        static let inLabel = Surroundings(rawValue: 1 << 7)
    }

    final class Text: Sendable {
        let phrase: Phrase
        let look: Look
        let origin: Origin?
        let surroundings: Surroundings

        init(phrase: Phrase, look: Look, origin: Origin?, surroundings: Surroundings) {
            (self.phrase, self.look, self.origin, self.surroundings) = (phrase, look, origin, surroundings)
        }
    }

    /// An accessibility label that renames several controls.
    struct OverwritingLabel {
        let origin: Origin?
        let name: Words
        let controls: [ResolvedControl]
    }

    private struct Visit: Hashable {
        let body: ObjectIdentifier
        let surroundings: Surroundings
    }

    let platform: Platform
    /// Those that are drawn.
    private(set) var texts: [Text] = []
    /// Those that VoiceOver visits by themselves.
    private(set) var images: [(content: ImageContent, look: Look, origin: Origin?)] = []
    /// Tap gestures on named views that do not say that they can be pressed.
    private(set) var plainTaps: [(name: Words, origin: Origin?)] = []
    private(set) var labelStyles: [(fate: LabelStyleFate, origin: Origin?)] = []
    private(set) var overwritingLabels: [OverwritingLabel] = []
    /// The controls that stand side by side, for each container with several.
    private(set) var rows: [[ControlSet.Member]] = []
    /// The controls that share a row with a text, or with a control that shows its value.
    private(set) var besideText: [ResolvedControl] = []
    private var visited: [Visit: ControlSet] = [:]

    init(_ inventory: Inventory) {
        platform = inventory.platform
        for root in inventory.roots { close(visit(root, amid: [])) }
        visited = [:]
    }

    private mutating func visit(_ view: Resolved, amid around: Surroundings) -> ControlSet {
        switch view {
        case .text(let phrase, let look, let origin):
            guard !around.contains(.undrawn) else { return ControlSet() }
            texts.append(Text(phrase: phrase, look: look, origin: origin, surroundings: around))
            return ControlSet(hasText: true)
        case .image(let image, let look, let origin):
            if around.subtracting(.hasActions).isEmpty, !image.isDecorative { images.append((image, look, origin)) }
            return ControlSet()
        case .shape, .opaque: return ControlSet()
        case .label(let label): return visit(label.drawn, amid: around.union(.inLabel))
        case .control(let control):
            close(visit(control.label, amid: around.union(.merged)))
            close(visit(control.content, amid: control.facts.kind == .picker ? [.merged, .systemDrawn] : []))
            return control.facts.isHidden ? ControlSet() : ControlSet(control)
        case .container(let container, let children, _): return visit(children, in: container, amid: around)
        case .annotated(let base, let annotation): return visit(base, with: annotation, amid: around)
        case .choice(let condition, let first, let second):
            var controls = visit(first, amid: around).assuming(condition)
            controls.add(visit(second, amid: around).assuming(condition.negated))
            return controls
        case .body(let body, let call):
            let key = Visit(body: ObjectIdentifier(body), surroundings: around)
            let controls = visited[key] ?? visit(body.content, amid: around)
            visited[key] = controls
            return controls.called(at: call)
        }
    }

    private mutating func visit(_ children: [Resolved], in container: Container, amid around: Surroundings)
        -> ControlSet
    {
        var inside = around
        switch container {
        case .group: if case .opaque? = children.first { inside.insert(.unknown) }
        case .horizontalStack, .verticalStack, .depthStack, .controlGroup: break
        case .list, .tabView: inside.remove(.merged)
        case .screen: inside = []
        case .toolbar, .menu, .contextMenu, .swipeActions, .alert, .menuBarExtra: inside = .systemDrawn
        }
        var controls = ControlSet()
        for child in children { controls.add(visit(child, amid: inside)) }
        if case .horizontalStack = container,
            controls.hasText || controls.members.contains(where: { $0.control.facts.kind.drawsOwnValue })
        {
            besideText += controls.members.map(\.control)
        }
        switch container {
        case .group, .toolbar: return controls
        case .horizontalStack, .verticalStack, .depthStack, .controlGroup:
            // A stack that only dresses one control leaves it among its neighbours.
            if controls.members.count == 1, !controls.hasText { return controls }
            close(controls)
            return controls.nested
        default:
            close(controls)
            return ControlSet()
        }
    }

    private mutating func visit(_ base: Resolved, with annotation: Annotation, amid around: Surroundings) -> ControlSet
    {
        switch annotation {
        case .overlay(let layer), .background(let layer):
            var controls = visit(base, amid: around)
            controls.add(visit(layer, amid: around))
            return controls
        case .presents(let content):
            let isContextMenu = if case .container(.contextMenu, _, _) = content { true } else { false }
            let controls = visit(base, amid: isContextMenu ? around.union(.hasActions) : around)
            close(visit(content, amid: []))
            return controls
        case .undrawn: return visit(base, amid: around.union(.undrawn))
        case .speech(.label): return visit(base, amid: around.union(.merged))
        case .merged: return visit(base, amid: around.union(.merged)).shielded
        case .speech(.muted), .speech(.standIn): return visit(base, amid: around.union([.merged, .declared])).shielded
        case .speech(.hidden): return visit(base, amid: around.union(.unspoken))
        case .speech(.unknown), .trace(.buttonTrait): return visit(base, amid: around.union(.declared))
        case .trace(.plainTap(let name, let origin)):
            if around.isDisjoint(with: [.declared, .unknown]) { plainTaps.append((name, origin)) }
            return visit(base, amid: around)
        case .contained: return visit(base, amid: around.subtracting(.merged)).shielded
        case .trace(.repeated): return visit(base, amid: around).repeated
        case .trace(.labelStyle(let fate, let origin)):
            labelStyles.append((fate, origin))
            return visit(base, amid: around)
        case .trace(.accessibilityLabel(let origin)):
            let controls = visit(base, amid: around)
            if !around.contains(.merged), let name = controls.sharedLabel {
                overwritingLabels.append(
                    OverwritingLabel(origin: origin, name: name, controls: base.controls(named: name)))
            }
            return controls
        default: return visit(base, amid: around)
        }
    }

    private mutating func close(_ controls: ControlSet) {
        guard controls.members.count > 1 else { return }
        let neighbours = controls.members.filter { !$0.isNested }
        if neighbours.count > 1 { rows.append(neighbours) }
    }
}
