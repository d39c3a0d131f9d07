import LabelTree

/// The controls and labels of a tree on one platform, each once, at its place.
package struct Inventory: Sendable {
    package let platform: Platform
    package let roots: [AccessibilityNode]
    package let survey: Survey
    private let wording: Wording
    /// In the order in which they were reached.
    package private(set) var elements: [Element] = []

    private typealias Instance = CallGraph.Instance

    private struct Site: Hashable {
        let origin: Origin?
        let place: Origin?
        /// Tells apart views without origins, which are never merged.
        var object: ObjectIdentifier?
    }

    package init(roots: [AccessibilityNode], platform: Platform, wording: Wording) {
        (self.platform, self.wording) = (platform, wording)
        self.roots = roots
        let surveyor = Surveyor(roots: roots, platform: platform)
        let graph: CallGraph = surveyor.graph
        survey = surveyor.survey
        let sited = zip(Self.sites(of: graph.controls), graph.controls).map { (site: $0, instance: $1) }
        let placed = sited.grouped(by: \.site).flatMap { Self.place($0.map(\.instance), at: $0[0].site, in: graph) }
        for uses in placed.grouped(by: \.site) { add(uses.map(\.instance), at: uses[0].site, by: surveyor) }
        for labels in surveyor.labels.grouped(by: \.node.firstOrigin) { add(labels) }
    }

    /// Without some states of controls, which the rules are not to judge.
    package func excusing(_ isExcused: (Appearance, _ place: Origin?) -> Bool) -> Inventory {
        var result: Inventory = self
        for (index, element) in elements.enumerated() {
            result.elements[index].uses.removeAll { isExcused($0.appearance, element.place) }
        }
        return result
    }

    /// A caller that only picks among the icons with which a control is unnamed anyway adds no fault of its own.
    private static func sites(of instances: [Instance]) -> [Site] {
        var ownIcons: [Origin?: Set<ImageContent>] = [:]
        for control in instances.lazy.map(\.control) where control.facts.supplier == nil && control.lacksName {
            let icons = control.appearances.filter { $0.isUnnamed && !$0.isFarFetched }.flatMap(\.icons)
            ownIcons[control.facts.origin, default: []].formUnion(icons.filter { $0.name != nil })
        }
        return instances.map { instance in
            let (control, origin) = (instance.control, instance.control.facts.origin)
            let isRepeat: Bool? = ownIcons[origin].map { own in
                control.lacksName
                    && control.appearances.allSatisfy { !$0.icons.isEmpty && own.isSuperset(of: $0.icons) }
            }
            return Site(
                origin: origin, place: isRepeat == true ? origin : control.facts.supplier ?? origin,
                object: origin == nil ? ObjectIdentifier(control) : nil)
        }
    }

    /// Where only some callers name a control, each use stands at the call that sets it apart from the others.
    private static func place(_ instances: [Instance], at site: Site, in graph: CallGraph)
        -> [(site: Site, instance: Instance)]
    {
        let unnamed = instances.filter(\.control.lacksName)
        let others = instances.filter { !$0.control.lacksName }
        // To hide a control is not to name it.
        if unnamed.isEmpty || others.allSatisfy(\.control.facts.isHidden) { return instances.map { (site, $0) } }

        return [(unnamed, others), (others, unnamed)].flatMap { group, rest in
            let shared = graph.calls(leadingTo: rest.map(\.position.body))
            return group.flatMap { instance in
                graph.firstCalls(leadingTo: instance.position.body, outside: shared).map { call in
                    (Site(origin: site.origin, place: call ?? site.place), instance)
                }
            }
        }
    }

    /// For each instance, the choices around it that keep it from being one of the named ones.
    private static func outerCauses(of instances: [Instance], in graph: CallGraph) -> [[Condition]] {
        let isNamed: [Bool] = instances.map {
            !$0.control.lacksName && $0.control.appearances.contains(where: \.isNamed)
        }
        guard isNamed.contains(true), isNamed.contains(false) else { return instances.map { _ in [] } }
        let around: [[Condition]] = graph.conditions(around: instances)
        let whenNamed = Set(zip(around, isNamed).filter(\.1).flatMap(\.0))
        let whenUnnamed = Set(zip(around, isNamed).filter { !$0.1 }.flatMap(\.0))
        return zip(around, isNamed).map { conditions, isNamed in
            isNamed ? [] : conditions.filter { whenNamed.contains($0.negated) && !whenUnnamed.contains($0.negated) }
        }
    }

    private mutating func add(_ instances: [Instance], at site: Site, by surveyor: Surveyor) {
        guard let role = instances.first?.control.facts.kind.role else { return }
        let exposed = instances.filter { !$0.control.facts.isHidden }
        let shown = exposed.isEmpty ? instances : exposed
        var uses = zip(shown, Self.outerCauses(of: shown, in: surveyor.graph)).flatMap { instance, cause in
            let views: [PlacedNode] = surveyor.views[ObjectIdentifier(instance.control)] ?? []
            return instance.control.appearances.map {
                Element.Use(
                    control: instance.control, appearance: $0, views: views, outerCause: $0.isUnnamed ? cause : [],
                    wording: wording)
            }
        }
        if uses.contains(where: { !$0.appearance.isFarFetched }) { uses.removeAll(where: \.appearance.isFarFetched) }
        add(role, uses.map(\.appearance), at: site, isHidden: exposed.isEmpty, uses: exposed.isEmpty ? [] : uses)
    }

    private mutating func add(_ views: [PlacedNode]) {
        let exposed: [PlacedNode] = views.filter { $0.node.label?.isHidden == false }
        let states: [Appearance] = (exposed.isEmpty ? views : exposed).flatMap { $0.node.label?.appearances ?? [] }
        let origin: Origin? = views.first?.node.firstOrigin
        add(.label, states, at: Site(origin: origin, place: origin), isHidden: exposed.isEmpty, uses: [])
        elements[elements.count - 1].labels = exposed
    }

    private mutating func add(_ role: Role, _ states: [Appearance], at site: Site, isHidden: Bool, uses: [Element.Use])
    {
        var appearances: [Appearance] = []
        for var state in states {
            state.modifiers = []
            appearances.include(state)
        }
        elements.append(
            Element(
                place: site.place, origin: site.origin, platform: platform, role: role, isHidden: isHidden,
                appearances: appearances, uses: uses, wording: wording))
    }
}

extension ResolvedControl {
    fileprivate var lacksName: Bool { !facts.isHidden && appearances.contains { $0.isUnnamed && !$0.isFarFetched } }
}
