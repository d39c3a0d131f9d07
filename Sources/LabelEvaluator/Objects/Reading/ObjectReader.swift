import LabelTemplate
import LabelTree

/// Makes nodes of the objects that were collected.
final class ObjectReader {
    /// What one write gives.
    struct Found<Content> {
        let content: Content
        let write: Write
    }

    private static let overridden: [Field: [String]] = [
        .label: ["accessibilityLabel", "accessibilityAttributedLabel", "accessibilityTitle"],
        .isElement: ["isAccessibilityElement"], .hidesElements: ["accessibilityElementsHidden"],
    ]

    let collector: Collector
    let values: WriteReader
    /// Whether Objective-C code gives a label or a title to something of a name.
    let isNamedInObjectiveC: (String) -> Bool
    /// For each object, the stored properties that hold it.
    private(set) var properties: [Int: [Declaration]] = [:]

    init(_ collector: Collector, values: WriteReader, isNamedInObjectiveC: @escaping (String) -> Bool) {
        (self.collector, self.values, self.isNamedInObjectiveC) = (collector, values, isNamedInObjectiveC)
        for (property, cell) in collector.properties.values.sorted(by: { $0.declaration.origin < $1.declaration.origin }
        ) {
            for object in cell.objects { properties[object.number, default: []].append(property) }
        }
    }

    /// Nil for an object that is neither a control nor a text.
    func tree(of object: ViewObject) -> Node? {
        guard let known = object.known, let origin = object.origin, values.isReached(object.surroundings) else {
            return nil
        }
        guard !isStandIn(object) else { return nil }
        if isText(object) { return text(of: object, in: known.toolkit) }
        guard let kind = object.control else { return nil }
        let states: [ObjectControl] = states(of: object, ObjectControl(kind, of: known.toolkit))
        let callers: [Origin] = supplier(of: object).map { [$0] } ?? []
        guard let last = states.last else { return nil }
        let subject: Fingerprint = Fingerprint().adding(object.number)
        func control(in state: ObjectControl) -> Node {
            var control = Control(state.kind.control, label: .empty, callers: callers, origin: origin)
            control.object = state
            return .control(control)
        }
        let node: Node = states.dropLast().enumerated().reversed().reduce(control(in: last)) { rest, state in
            .choice(
                .test(Condition.Test(subject: subject, constant: "#\(state.offset)", describedAs: "its state")),
                control(in: state.element), rest)
        }
        let placed: Node = container(of: object).map { .container($0, [node], nil) } ?? node
        return isHidden(object) ? .modified(placed, .accessibility(.hidden), nil) : placed
    }

    /// Those that can happen, with what an overriding getter gives.
    func writes(_ field: Field, of object: ViewObject) -> [Write] {
        let getters: [Write] = (object.type == nil ? [] : Self.overridden[field] ?? []).flatMap { name in
            collector.code.members(named: name, of: object, from: .nowhere, evenPrivate: true).prefix(1)
        }.filter { !$0.isStored && $0.parameters.isEmpty && $0.owner?.kind == .classType }.map { getter in
            let name = Expr.name(getter.member.name, getter.member.span)
            let call: Expr = getter.member.kind == .function ? .call(callee: name, [], getter.member.span) : name
            let surroundings = Surroundings(Pass(getter, receiver: nil, result: collector.graph.cell(), call: nil))
            return Write(content: .code(surroundings.term(call)), origin: getter.origin, surroundings: surroundings)
        }
        return getters + object[field].filter { values.isReached($0.surroundings) }
    }

    /// What code sets takes the place of what Interface Builder shows until then.
    func latest<Content>(_ all: [Found<Content>]) -> [Found<Content>] {
        all.contains { $0.write.surroundings != nil } ? all.filter { $0.write.surroundings != nil } : all
    }

    func words(_ field: Field, of objects: [ViewObject]) -> [Found<Phrase>] {
        latest(found(field, of: objects).filter { $0.content.characters?.allSatisfy(\.isWhitespace) != true })
    }

    func found(_ field: Field, of objects: [ViewObject]) -> [Found<Phrase>] {
        objects.flatMap { writes(field, of: $0) }.flatMap { write in
            values.words(of: write).map { Found(content: $0, write: write) }
        }
    }

    /// Whether there are writes, and each gives this.
    func isAlways(_ flag: Bool, _ field: Field, of object: ViewObject) -> Bool {
        let all: [Write] = writes(field, of: object)
        return !all.isEmpty && all.allSatisfy { values.flag(of: $0) == flag }
    }

    func mayBe(_ field: Field, of object: ViewObject) -> Bool {
        writes(field, of: object).contains { values.flag(of: $0) != false }
    }

    /// As in `var field = NSTextField()`, which only gives a variable a value until the real one is made.
    private func isStandIn(_ object: ViewObject) -> Bool {
        guard let variable = object.initialValueOf else { return false }
        return variable.objects.contains { $0 !== object && $0.known?.isJudged == true && $0.surroundings != nil }
    }

    private func container(of object: ViewObject) -> Container? {
        switch object.control {
        case .barItem:
            .toolbar(object.wholes(as: .leftItems, .rightItems, .backItem).isEmpty ? .automatic : .navigationBar)
        case .toolbarItem: .toolbar(.automatic)
        case .swipeAction: .swipeActions
        case .statusItem: .menuBarExtra
        default: nil
        }
    }

    /// The call of a factory that gives it its icon or its name, or that changes those on what it gets back.
    private func supplier(of object: ViewObject) -> Origin? {
        let chain: [Pass] = object.surroundings?.pass.chain ?? []
        guard !chain.isEmpty else { return nil }
        func shared(with pass: Pass) -> Int { zip(chain, pass.chain).prefix { $0 === $1 }.count }
        let all: [Write] = ([object] + object[part: .configuration] + object[part: .action]).flatMap { holder in
            [Field.label, .title, .image, .placeholder].flatMap { writes($0, of: holder) }
        }
        let depths: [Int] = all.compactMap { write in
            guard case .code(let term) = write.content else { return nil }
            let depth: Int = shared(with: values.source(of: term))
            guard depth < chain.count else { return nil }
            return depth < shared(with: term.surroundings.pass) || chain[depth].result.holds(object) ? depth : nil
        }
        return depths.min().flatMap { chain[$0].call?.origin }
    }
}
