import LabelTree

/// The elements of resolved views on one platform, each once, at its place.
package struct Inventory: Sendable {
    package let platform: Platform
    package let roots: [Resolved]
    /// In the order in which they were reached.
    package private(set) var elements: [Element] = []

    private typealias Instance = (control: ResolvedControl, body: CallGraph.BodyIndex)

    private struct Site: Hashable {
        let origin: Origin?
        let place: Origin?
        /// Tells apart views without origins, which are never merged.
        var object: ObjectIdentifier?
    }

    package init(roots: [Resolved], platform: Platform) {
        self.platform = platform
        self.roots = roots
        let graph = CallGraph(roots: roots)
        let placed = graph.controls.grouped { Self.site(of: $0.control) }.flatMap { Self.place($0, in: graph) }
        for uses in placed.grouped(by: \.site) { add(uses.map(\.control), at: uses[0].site) }
        for labels in graph.labels.grouped(by: \.origin) {
            add(labels, at: Site(origin: labels[0].origin, place: labels[0].origin))
        }
    }

    /// Keeps some states of controls from the rules.
    package mutating func excuse(where isExcused: (Appearance) -> Bool) {
        for index in elements.indices { elements[index].uses.removeAll { isExcused($0.appearance) } }
    }

    private static func site(of control: ResolvedControl) -> Site {
        let origin: Origin? = control.facts.origin
        return Site(
            origin: origin, place: control.facts.supplier ?? origin,
            object: origin == nil ? ObjectIdentifier(control) : nil)
    }

    /// Where only some callers name a control, each use stands at the call that sets it apart from the others.
    private static func place(_ instances: [Instance], in graph: CallGraph) -> [(site: Site, control: ResolvedControl)]
    {
        let site: Site = site(of: instances[0].control)
        func lacksName(_ instance: Instance) -> Bool {
            !instance.control.facts.isHidden
                && instance.control.appearances.contains { $0.isUnnamed && !$0.isFarFetched }
        }
        let unnamed = instances.filter(lacksName)
        let others = instances.filter { !lacksName($0) }
        // To hide a control is not to name it.
        if unnamed.isEmpty || others.allSatisfy(\.control.facts.isHidden) {
            return instances.map { (site, $0.control) }
        }

        return [(unnamed, others), (others, unnamed)].flatMap { group, rest in
            let shared = graph.calls(leadingTo: rest.map(\.body))
            return group.flatMap { instance in
                graph.firstCalls(leadingTo: instance.body, outside: shared).map { call in
                    (Site(origin: site.origin, place: call ?? site.place), instance.control)
                }
            }
        }
    }

    private mutating func add(_ controls: [ResolvedControl], at site: Site) {
        guard let role = controls.first?.facts.kind.role else { return }
        let exposed = controls.filter { !$0.facts.isHidden }
        var uses = (exposed.isEmpty ? controls : exposed).flatMap { control in
            control.appearances.map { Element.Use(control: control, appearance: $0) }
        }
        if uses.contains(where: { !$0.appearance.isFarFetched }) { uses.removeAll(where: \.appearance.isFarFetched) }
        add(role, uses.map(\.appearance), at: site, isHidden: exposed.isEmpty, uses: exposed.isEmpty ? [] : uses)
    }

    private mutating func add(_ labels: [ResolvedLabel], at site: Site) {
        let exposed = labels.filter { !$0.isHidden }
        add(
            .label, (exposed.isEmpty ? labels : exposed).flatMap(\.appearances), at: site, isHidden: exposed.isEmpty,
            uses: [])
        elements[elements.count - 1].labels = exposed
    }

    private mutating func add(_ role: Role, _ states: [Appearance], at site: Site, isHidden: Bool, uses: [Element.Use])
    {
        var appearances: [Appearance] = []
        for state in states { appearances.include(state) }
        elements.append(
            Element(
                place: site.place, origin: site.origin, platform: platform, role: role, isHidden: isHidden,
                appearances: appearances, uses: uses))
    }
}
