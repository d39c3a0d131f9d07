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
        let written = Self.grouped(graph.controls) { instance in
            let facts = instance.control.facts
            return Self.site(origin: facts.origin, place: facts.supplier, of: instance.control)
        }
        let placed = written.flatMap { Self.place($0.members, at: $0.site, in: graph) }
        for (site, members) in Self.grouped(placed, by: \.site) { add(members.map(\.control), at: site) }
        for (site, labels) in Self.grouped(graph.labels, by: { Self.site(origin: $0.origin, place: nil, of: $0) }) {
            add(labels, at: site)
        }
    }

    /// Keeps some states of controls from the rules.
    package mutating func excuse(where isExcused: (Appearance) -> Bool) {
        for index in elements.indices { elements[index].uses.removeAll { isExcused($0.appearance) } }
    }

    private static func site(origin: Origin?, place: Origin?, of object: AnyObject) -> Site {
        Site(origin: origin, place: place ?? origin, object: origin == nil ? ObjectIdentifier(object) : nil)
    }

    /// Where only some callers name a control, each use stands at the call that sets it apart from the others.
    private static func place(
        _ instances: [Instance], at site: Site, in graph: CallGraph
    ) -> [(site: Site, control: ResolvedControl)] {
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

    private static func grouped<Member>(
        _ members: [Member], by site: (Member) -> Site
    ) -> [(site: Site, members: [Member])] {
        var groups: [(site: Site, members: [Member])] = []
        var indices: [Site: Int] = [:]
        for member in members {
            let key = site(member)
            if let index = indices[key] {
                groups[index].members.append(member)
            } else {
                indices[key] = groups.count
                groups.append((key, [member]))
            }
        }
        return groups
    }
}
