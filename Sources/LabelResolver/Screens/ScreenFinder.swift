import LabelTree

extension [Inventory] {
    /// The screens and fragments of each, where all are of one app and platform, at different type sizes.
    /// - Parameter isShownByCode: Whether code that is no view uses the type that has this body.
    package func screens(in wording: Wording, isShownByCode: @escaping (Origin) -> Bool) -> [[ResolvedScreen]] {
        guard let platform = first?.platform else { return [] }
        // With one reader, the bodies that a type size does not change are read once.
        let places = ControlPlaces(of: flatMap(\.elements))
        let reader = ScreenReader(wording: wording, platform: platform, places: places)
        return map { inventory in
            var finder = ScreenFinder(reader: reader, isShownByCode: isShownByCode)
            let own: ControlPlaces = count == 1 ? places : ControlPlaces(of: inventory.elements)
            let all: [ResolvedScreen] = finder.drafts(from: inventory.roots).map {
                ResolvedScreen($0, on: platform, places: own, drawnBranches: reader.drawnBranches)
            }
            let kept: [ResolvedScreen] = all.distinct
            Timings.count("built", all.count)
            Timings.count("kept", kept.count)
            return kept
        }
    }
}

/// A screen before its stops are numbered and placed, which is most of the work.
struct ScreenDraft {
    let root: AccessibilityNode
    var content: ScreenContent
    let way: ResolvedScreen.Way
    let definition: Origin?
    let origin: Origin?
    /// Whether UIKit or AppKit draws it.
    var isOfObjects: Bool = false
    var leadsTo: [Int] = []

    /// Equal for the uses of one view that sound alike.
    fileprivate var identity: Fingerprint {
        content.signature.adding(definition ?? origin).adding(way == .fragment ? 0 : 1)
    }
}

/// Goes from the roots of an app through every link from one screen to another.
private struct ScreenFinder {
    let reader: ScreenReader
    let isShownByCode: (Origin) -> Bool
    var found: [ScreenDraft] = []
    var positions: [Fingerprint: Int] = [:]
    /// The links that are yet to be followed, by the screen that has them.
    var pending: [(screen: Int, links: [ScreenLink])] = []

    mutating func drafts(from roots: [AccessibilityNode]) -> [ScreenDraft] {
        for root in roots { add(root: root) }
        var (ends, next, backButtons): ([ScreenLink: [Int]], Int, BackButtons) = ([:], 0, BackButtons())
        while next < pending.count {
            let (screen, links) = pending[next]
            for link in links where ends[link] == nil { ends[link] = follow(link) }
            found[screen].leadsTo += links.flatMap { ends[$0] ?? [] }
            for link in links { backButtons.note(link.step, from: screen, to: ends[link] ?? []) }
            let tabs: [Int] = links.filter { $0.way == .tab }.flatMap { ends[$0] ?? [] }
            for page in tabs { found[page].leadsTo += tabs }
            next += 1
        }
        return backButtons.added(to: found, on: reader.platform, in: reader.wording)
    }

    private mutating func add(root: AccessibilityNode) {
        switch root.kind {
        case .annotated(let view, .mark(.unreached(let declaration, let isBody))):
            let content: ScreenContent = reader.read(PlacedNode(view))
            guard isBody || content.isInteractive else { return }
            let isApp: Bool = isBody && content.links.contains { $0.way == .window }
            if isBody, !isApp, isShownByCode(declaration) {
                let body = AccessibilityNode(.body(ResolvedBody(view, definition: declaration), call: nil))
                follow(ScreenLink(way: .destination, content: body, origin: nil))
            } else {
                add(
                    ScreenDraft(
                        root: view, content: content, way: isApp ? .window : .fragment, definition: declaration,
                        origin: nil))
            }
        case .annotated(let views, .mark(.handedOver(let receiver))):
            for view in views.members { add(view, handedOverBy: receiver) }
        case .annotated(let view, .mark(.objects(let definition, let isController))):
            let content: ScreenContent = reader.read(PlacedNode(view))
            add(
                ScreenDraft(
                    root: view, content: content, way: isController ? .controller : .fragment, definition: definition,
                    origin: nil, isOfObjects: true))
        default: if let inner = root.unwrapped?.view { add(root: inner) }
        }
    }

    /// Code that is no view builds one in order to show it. What a view passes on may be a mere part of that view.
    private mutating func add(_ view: AccessibilityNode, handedOverBy receiver: ScreenMark.Receiver) {
        let content: ScreenContent = reader.read(PlacedNode(view))
        let isTitled: Bool = content.parts[.title] != nil
        let way: ResolvedScreen.Way =
            switch receiver {
            case .hostingController: .controller
            case .otherCode: isTitled || view.soleView != nil ? .destination : .fragment
            case .unreadView: isTitled ? .destination : .fragment
            }
        if way != .fragment {
            follow(ScreenLink(way: way, content: view, origin: view.firstOrigin))
        } else if case let type = view.outermostType, type != nil || content.isInteractive {
            add(ScreenDraft(root: view, content: content, way: way, definition: type, origin: view.firstOrigin))
        }
    }

    @discardableResult
    private mutating func follow(_ link: ScreenLink) -> [Int] {
        link.content.pages.map { page in
            var content: ScreenContent = reader.read(PlacedNode(page))
            if let tabs = link.tabs { content.parts[.tabs, default: []] += tabs }
            return add(
                ScreenDraft(
                    root: page, content: content, way: link.way, definition: page.outermostType, origin: link.origin))
        }
    }

    @discardableResult
    private mutating func add(_ draft: ScreenDraft) -> Int {
        let position: Int = positions.remembered(draft.identity) { [count = found.count] in count }
        if position == found.count { found.append(draft) }
        pending.append((position, draft.content.links))
        return position
    }
}

extension ScreenContent {
    /// Loose texts, such as one that is built to be another view's name, are not worth a fragment.
    fileprivate var isInteractive: Bool {
        func isOperable(_ line: Line) -> Bool {
            if case .popUp = line.kind {
                true
            } else {
                line.stop?.element.control != nil || line.lines.contains(where: isOperable)
            }
        }
        return !links.isEmpty || parts.values.joined().contains(where: isOperable)
    }
}
