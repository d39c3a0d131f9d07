import LabelTree

extension Inventory {
    /// The screens and fragments of the roots, each once.
    /// - Parameter isShownByCode: Whether code that is no view uses the type that has this body.
    package func screens(resolver: Resolver, isShownByCode: @escaping (Origin) -> Bool) -> [ResolvedScreen] {
        var finder = ScreenFinder(roots: roots, resolver: resolver, isShownByCode: isShownByCode)
        return finder.screens().distinct
    }
}

/// Goes from the roots of an app through every way from one screen to another.
private struct ScreenFinder {
    private let roots: [Resolved]
    private let reader: PassageReader
    private let places: ControlPlaces
    private let isShownByCode: (Origin) -> Bool
    private var found: [(screen: ResolvedScreen, exits: [Exit])] = []

    init(roots: [Resolved], resolver: Resolver, isShownByCode: @escaping (Origin) -> Bool) {
        // Listed anew, since the rules' inventory lacks the states that a configuration accepts.
        places = ControlPlaces(of: Inventory(roots: roots, platform: resolver.context.platform).elements)
        (self.roots, self.isShownByCode) = (roots, isShownByCode)
        reader = PassageReader(resolver: resolver, places: places)
    }

    mutating func screens() -> [ResolvedScreen] {
        var objects = ObjectScreens(reader: reader)
        for root in roots where !objects.takes(root) { add(root: root) }
        for (owner, passage) in objects.passages {
            let screen = ResolvedScreen(
                passage, way: owner.isController ? .controller : .fragment, definition: owner.definition, origin: nil,
                isOrdered: false, places: places)
            found.append((screen, []))
        }
        var ends: [ObjectIdentifier: Range<Int>] = [:]
        var position: Int = 0
        while position < found.count {
            for exit in found[position].exits {
                let start: Int = found.count
                if ends[ObjectIdentifier(exit)] == nil {
                    add(exit)
                    ends[ObjectIdentifier(exit)] = start..<found.count
                }
                found[position].screen.leadsTo += ends[ObjectIdentifier(exit)] ?? 0..<0
            }
            let tabs = found[position].exits.filter { $0.way == .tab }.flatMap { ends[ObjectIdentifier($0)] ?? 0..<0 }
            for page in tabs { found[page].screen.leadsTo += tabs }
            position += 1
        }
        return found.map(\.screen)
    }

    private mutating func add(root: Resolved) {
        switch root {
        case .annotated(let view, .mark(.unreached(let declaration, let isBody))):
            let passage: Passage = reader.read(view)
            guard isBody || passage.isInteractive else { return }
            let isApp: Bool = isBody && passage.exits.contains { $0.way == .window }
            if isBody, !isApp, isShownByCode(declaration) {
                return add(
                    Exit(.destination, to: .body(ResolvedBody(view, definition: declaration), call: nil), at: nil))
            }
            add(passage, way: isApp ? .window : .fragment, definition: declaration, origin: nil)
        case .annotated(let views, .mark(.handedOver(let receiver))):
            for view in views.members { add(view, handedOverBy: receiver) }
        default: if let inner = root.unwrapped?.view { add(root: inner) }
        }
    }

    /// Code that is no view builds one in order to show it. What a view passes on may be a mere part of that view.
    private mutating func add(_ view: Resolved, handedOverBy receiver: ScreenMark.Receiver) {
        let passage: Passage = reader.read(view)
        let isTitled: Bool = passage.parts[.title] != nil
        let way: ResolvedScreen.Way =
            switch receiver {
            case .hostingController: .controller
            case .otherCode: isTitled || view.soleView != nil ? .destination : .fragment
            case .unreadView: isTitled ? .destination : .fragment
            }
        guard way == .fragment else { return add(Exit(way, to: view, at: view.firstOrigin)) }
        guard view.outermostType != nil || passage.isInteractive else { return }
        add(passage, way: way, definition: view.outermostType, origin: view.firstOrigin)
    }

    private mutating func add(_ exit: Exit) {
        for page in exit.content.pages {
            let passage: Passage = reader.read(page).followed(by: Passage(exit.tabs ?? Stretch(), in: .tabs))
            add(passage, way: exit.way, definition: page.outermostType, origin: exit.origin)
        }
    }

    private mutating func add(_ passage: Passage, way: ResolvedScreen.Way, definition: Origin?, origin: Origin?) {
        found.append(
            (ResolvedScreen(passage, way: way, definition: definition, origin: origin, places: places), passage.exits))
    }
}

extension Resolved {
    /// The separate views of a root.
    fileprivate var members: [Resolved] {
        switch self {
        case .container(.group, let children, nil): children.flatMap(\.members)
        case .choice(_, let first, let second): first.members + second.members
        default: [self]
        }
    }

    /// One for each view that a router chooses among, with what wraps them all.
    fileprivate var pages: [Resolved] { pages(ifAmong: 2) ?? [self] }

    /// - Parameter detours: How many other choices may lie before the router's. Each doubles the work.
    private func pages(ifAmong count: Int, detours: Int = 1) -> [Resolved]? {
        if let (view, wrap) = unwrapped { return view.pages(ifAmong: count, detours: detours)?.map(wrap) }
        switch self {
        // A view's own states, such as loading and empty, are views too, so it takes more to make a router of it.
        case .body(let body, let call):
            return body.content.pages(ifAmong: ResolverLimits.viewsOfRouter, detours: detours)?.map { page in
                .body(ResolvedBody(page, definition: page.soleView == nil ? body.definition : nil), call: call)
            }
        case .choice:
            if Set(branches.compactMap(\.soleView?.body.definition)).count >= count { return branches.flatMap(\.pages) }
            guard detours > 0 else { return nil }
            let routed: [[Resolved]?] = branches.map {
                $0.pages(ifAmong: ResolverLimits.viewsOfRouter, detours: detours - 1)
            }
            return routed.contains { $0 == nil } ? nil : routed.flatMap { $0 ?? [] }
        default: return nil
        }
    }

    /// A type that only frames a view which it is given, as in `Sheet { Settings() }`, gives way to that view.
    fileprivate var outermostType: Origin? {
        guard let (body, call) = soleView else { return nil }
        guard let call, let (inner, innerCall) = body.content.given(by: call), innerCall != call else {
            return body.definition
        }
        return Resolved.body(inner, call: innerCall).outermostType
    }

    private func given(by call: Origin) -> (body: ResolvedBody, call: Origin?)? {
        var supplied: [Resolved] = []
        var seen: Set<ObjectIdentifier> = []
        func search(_ view: Resolved) {
            switch view {
            case .annotated(let base, .supplied(by: call)): supplied.append(base)
            case .annotated(let base, .presents): search(base)
            case .control: break
            case .body(let body, _): if seen.insert(ObjectIdentifier(body)).inserted { search(body.content) }
            default: view.forEachChild(search)
            }
        }
        search(self)
        let views = supplied.map(\.soleView)
        return Set(views.map { $0?.body.definition }).count == 1 ? views.first ?? nil : nil
    }
}
