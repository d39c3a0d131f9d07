import LabelTree

/// Lists the elements of a tree in the order in which VoiceOver visits them. It stops at other screens.
final class ScreenReader {
    let wording: Wording
    let platform: Platform
    private let places: ControlPlaces
    /// Whether all containers are kept, with the pages of tabs and the sheets inside them.
    private let makesOutline: Bool
    private var known: [BodyVisit: ScreenContent] = [:]
    /// For each choice, which of its branches are drawn: the one that is there at first, or none if they are screens.
    private(set) var drawnBranches: [AccessibilityNode: [Int]] = [:]

    init(
        wording: Wording, platform: Platform, places: ControlPlaces = ControlPlaces(of: []), makesOutline: Bool = false
    ) {
        (self.wording, self.platform, self.places, self.makesOutline) = (wording, platform, places, makesOutline)
    }

    func read(_ view: PlacedNode) -> ScreenContent {
        switch view.node.kind {
        case .opaque(let reason, _):
            return ScreenContent().changingLines { _ in view.isReachable ? [Line(.unread(reason: reason))] : [] }
        case .control(let control): return read(control, in: view)
        case .container(.screen, _, _): return link(.window, to: view, from: nil)
        case .container(.subviews(isOrdered: false), _, _):
            let parts: [ScreenContent] = view.children.map(read)
            let isOrdered: Bool = parts.count { $0.lines.shownCount > 0 } < 2
            return parts.reduce(into: ScreenContent(isOrdered: isOrdered)) { $0.append($1) }
        case .container(let container, _, _): return arrange(contents(of: view), in: container)
        case .annotated(_, let annotation): return read(view, with: annotation)
        case .choice(let condition, _, _): return read(view, choosingBy: condition)
        case .body(let body, let call):
            var content: ScreenContent = read(body, in: view)
            guard let call else { return content }
            let isPlace: Bool = places.origins[call] != nil
            content.parts = content.parts.mapValues { $0.map { $0.called(at: call, whereControlsStand: isPlace) } }
            return content
        default: return contents(of: view).changingLines { stop(at: view) + $0 }
        }
    }

    private func stop(at view: PlacedNode) -> [Line] {
        guard view.surroundings.reach != .actions else { return [] }
        return view.element(in: wording).flatMap { Stop($0) }.map { [Line(.stop($0))] } ?? []
    }

    private func contents(of view: PlacedNode) -> ScreenContent {
        var content = ScreenContent()
        view.forEachChild { content.append(read($0)) }
        return content
    }

    private func read(_ body: ResolvedBody, in view: PlacedNode) -> ScreenContent {
        let visit = BodyVisit(body, amid: view.surroundings.heard)
        if let content = known[visit] { return content }
        var content: ScreenContent = contents(of: view)
        content.links = content.links.grouped(by: \.fingerprint).map { $0[0] }
        // One line stands for a long body, so that bodies which share others stay small.
        content.parts = content.parts.mapValues { lines in
            let isLoose: Bool = lines.count < ResolverLimits.looseLines && lines.contains { $0.priority != nil }
            let isLong: Bool = max(lines.weight, lines.count) >= ResolverLimits.stopsSaidOnce
            return lines.count > 1 && isLong && !isLoose ? lines.wrapped(in: .group(.run)) : lines
        }
        known[visit] = content
        return content
    }

    private func read(_ control: ResolvedControl, in view: PlacedNode) -> ScreenContent {
        let (facts, children) = (control.facts, view.children)
        let way: ResolvedScreen.Way = facts.kind == .tab ? .tab : facts.kind == .menu ? .window : .destination
        var opened: ScreenContent =
            children.count > 1 ? link(way, to: children[1], from: facts.origin) : ScreenContent()
        if control.hasClosedOptions { opened = opened.poppingUp(as: .options) }
        if facts.kind == .navigationLink { opened = opened.linking(by: .push) }
        if control.isOnlyItsOptions, view.isReachable {
            let name: Words? = facts.silence == nil ? control.appearances.first?.likelyName : nil
            return opened.changingLines { $0.wrapped(in: .group(.container, name: name)) }
        }
        if makesOutline, !facts.isHidden { opened.lines = opened.lines.wrapped(in: .group(.opened)) }
        var whole: ScreenContent = read(children[0]).changingLines { stop(at: view) + $0 }
        whole.append(opened)
        return facts.kind == .tab ? whole.movingLines(to: .tabs) : whole
    }

    /// What a control opens, or what a modifier presents.
    private func link(_ way: ResolvedScreen.Way, to view: PlacedNode, from origin: Origin?) -> ScreenContent {
        if view.node.annotation == .mark(.pushed) {
            return link(way, to: view.children[0], from: origin).linking(by: .push)
        }
        guard case .container(.screen, let children, let own) = view.node.kind else { return read(view) }
        guard makesOutline, way != .destination else {
            return ScreenContent(links: [
                ScreenLink(way: way, content: AccessibilityNode(group: children), origin: own ?? origin)
            ])
        }
        let parts: [Line] = contents(of: view).outline(on: platform)
        return ScreenContent().changingLines { _ in way == .sheet ? parts.wrapped(in: .group(.sheet)) : parts }
    }

    private func arrange(_ content: ScreenContent, in container: Container) -> ScreenContent {
        func grouped(_ group: Line.Group) -> ScreenContent { content.changingLines { $0.wrapped(in: .group(group)) } }
        switch container {
        case .list: return grouped(.list)
        case .controlGroup where makesOutline: return grouped(.controlGroup)
        case .tabView:
            var result: ScreenContent = makesOutline && content.parts[.tabs] == nil ? grouped(.tabView) : content
            for index in result.links.indices where result.links[index].way == .tab {
                result.links[index].tabs = result.links[index].tabs ?? content.parts[.tabs]
            }
            return result
        case .toolbar(.overflow) where platform != .mac: return content.poppingUp(as: .menu).movingLines(to: .overflow)
        case .toolbar: return content.movingLines(to: .trailing)
        case .menu: return content.poppingUp(as: .menu)
        case .contextMenu: return content.poppingUp(as: .contextMenu)
        case .swipeActions: return content.poppingUp(as: .swipeActions)
        case .alert: return content.poppingUp(as: .alert).movingLines(to: .dialogs)
        default: return content
        }
    }

    private func read(_ view: PlacedNode, with annotation: Annotation) -> ScreenContent {
        func joined(_ first: ScreenContent, _ second: ScreenContent) -> ScreenContent {
            var result: ScreenContent = first
            result.append(second)
            return result
        }
        switch annotation {
        case .background:
            // A background that cannot be read is a colour or a material far more often than it holds a stop.
            let layers: [ScreenContent] = view.children.map(read)
            return joined(layers[0], layers[1].changingLines { $0.weight == 0 ? [] : $0 })
        case .overlay(let layer) where layer.annotation == .mark(.readFirst):
            return joined(read(view.children[1]), read(view.children[0]))
        case .mark(.unseen): return ScreenContent()
        case .mark(.bar(let options)): return joined(contents(of: view), ScreenContent(bar: options))
        case .presents(let content):
            let children: [PlacedNode] = view.children
            let (base, presented) = (read(children[0]), link(.sheet, to: children[1], from: nil))
            return content.annotation == .mark(.readFirst) ? joined(presented, base) : joined(base, presented)
        case .mark(.column):
            let column: AccessibilityNode = view.children[0].node
            return ScreenContent(links: [ScreenLink(way: .destination, content: column, origin: column.firstOrigin)])
        case .systemText(.title, let text, let origin):
            let title: Stop? = Stop(PlacedNode.element(.title, saying: text, at: origin, in: wording))
            return joined(contents(of: view), ScreenContent(parts: title.map { [.title: [Line(.stop($0))]] } ?? [:]))
        case .grouping(.container(let label)):
            return contents(of: view).changingLines { lines in
                // A label on a container names that container, and makes no second one.
                guard lines.count == 1, case .group(.container, nil) = lines[0].kind else {
                    return lines.wrapped(in: .group(.container, name: wording.name(givenBy: label)))
                }
                var named = Line(.group(.container, name: wording.name(givenBy: label)), lines[0].lines)
                named.calls = lines[0].calls
                return [named]
            }
        case .grouping(.section): return contents(of: view).changingLines { $0.wrapped(in: .group(.run)) }
        case .detail(.sortPriority(let priority)):
            return contents(of: view).changingLines { $0.map { $0.with(priority: priority) } }
        case .trace(.repeated):
            var content: ScreenContent = contents(of: view)
            let isListed: Bool =
                if case .choice(let condition, _, _) = view.children[0].node.kind { condition.isRow } else { false }
            for (part, lines) in content.parts where part != .title && part != .dialogs {
                content.parts[part] = lines.wrapped(in: isListed ? .rows : .repeated)
            }
            return content
        case .visual(.barPlace(let place)): return contents(of: view).movingLines(to: ScreenPart(place))
        default: return contents(of: view).changingLines { stop(at: view) + $0 }
        }
    }

    private func read(_ choice: PlacedNode, choosingBy condition: Condition) -> ScreenContent {
        if condition.isRow {
            drawnBranches[choice.node] = [0, 1]
            return contents(of: choice)
        }
        // Where a choice is between views with titles of their own, each is a screen.
        let branches: [AccessibilityNode] = choice.node.branches
        if branches.count > 1, Set(branches.compactMap(title)).count > 1 {
            drawnBranches[choice.node] = []
            return ScreenContent(
                links: branches.map { ScreenLink(way: .destination, content: $0, origin: $0.firstOrigin, step: .swap) })
        }
        let sides: [ScreenContent] = choice.children.map(read)
        let drawsFirst: Bool =
            condition.holdsAtFirst
            ?? (sides[0].lines.shownCount >= sides[1].lines.shownCount && !choice.children[0].node.isEmpty)
        if choice.isReachable { drawnBranches[choice.node] = drawsFirst ? [0] : [1] }
        var content = ScreenContent(
            links: sides[0].links + sides[1].links, bar: sides[drawsFirst ? 0 : 1].bar,
            isOrdered: sides[0].isOrdered && sides[1].isOrdered)
        for part in Set(sides[0].parts.keys).union(sides[1].parts.keys) {
            // Only the content is laid out from the tree, and so needs the lines of the branch that is drawn.
            content.parts[part] = .either(
                sides[0].parts[part] ?? [], if: condition, or: sides[1].parts[part] ?? [],
                drawsFirst: drawsFirst || part != .content)
        }
        return content
    }

    private func title(of view: AccessibilityNode) -> String? {
        guard view.summary.hasTitle, let body = view.soleView?.body else { return nil }
        let states: [Appearance]? =
            view.ownTitle.map { wording.appearances(of: $0.readings) }
            ?? read(body, in: PlacedNode(AccessibilityNode(.body(body, call: nil)))).parts[.title]?.stops.first?.states
        return states?.first?.name?.string
    }
}

extension ScreenContent {
    fileprivate func linking(by step: ScreenLink.Step) -> ScreenContent {
        var result: ScreenContent = self
        for index in links.indices { result.links[index].step = step }
        return result
    }

    fileprivate func outline(on platform: Platform) -> [Line] {
        order(on: platform).flatMap { parts[$0, default: []].wrapped(in: .group(.part($0))) }
    }
}

extension AccessibilityNode {
    /// What is heard, in the order of a transcript, with all containers and with the screens that tabs and sheets show.
    package func outline(on platform: Platform, in wording: Wording) -> [Line] {
        ScreenReader(wording: wording, platform: platform, makesOutline: true).read(PlacedNode(self)).outline(
            on: platform)
    }
}

extension Condition {
    /// The rows for the cases of an enumeration are alternatives to the evaluator, but they stand together.
    fileprivate var isRow: Bool { if case .test(let test) = self { test.expression == Test.row } else { false } }
}
