import LabelTemplate
import LabelTree

// What the initialisers and methods of UIKit and AppKit write.
extension Collector {
    private static let fieldsOfArguments: [String: Field] = [
        "title": .title, "checkboxWithTitle": .title, "radioButtonWithTitle": .title, "image": .image,
        "barButtonSystemItem": .system, "systemItem": .system, "tabBarSystemItem": .system, "type": .system,
        "items": .items, "labels": .items, "images": .items, "string": .text, "labelWithString": .text,
        "wrappingLabelWithString": .text, "labelWithAttributedString": .text,
    ]
    private static let partsOfArguments: [String: Part] = [
        "configuration": .configuration, "primaryAction": .action, "customView": .customView,
        "arrangedSubviews": .subviews, "views": .subviews,
    ]

    static func isOwnMethod(_ name: String) -> Bool { ["insertSegment", "imageForSegment", "image"].contains(name) }

    func create(_ name: String, _ use: MemberUse) {
        guard let (type, known) = code.objectClass(named: name, from: use.surroundings.place) else { return }
        let object: ViewObject
        if let type, known?.isJudged != true {
            object = representative(of: type)
            for argument in use.arguments where type.kind == .structure && !type.declaresInitializer {
                if let property = type.members[argument.label ?? ""]?.first {
                    graph.join(argument.cell, into: cell(of: property))
                }
            }
        } else {
            object = make(known, type: type, use)
        }
        graph.add(object, to: use.result)
        initialize(object, among: initializers(of: object, from: use.origin.file), use)
    }

    func make(_ known: KnownClass?, type: TypeInfo?, _ use: MemberUse) -> ViewObject {
        let object: ViewObject = graph.object {
            ($0.known, $0.type, $0.origin, $0.surroundings) = (known, type, use.origin, use.surroundings)
        }
        enrol(object)
        return object
    }

    /// `self.init(…)` or `super.init(…)`.
    func delegate(_ use: MemberUse, toSuperclass: Bool) {
        guard let owner = use.surroundings.place.owner else { return }
        graph.forEach(in: use.surroundings.pass.receiver) { [unowned self] object in
            let all: [Declaration] = initializers(of: object, from: use.origin.file)
            initialize(
                object,
                among: all.filter {
                    toSuperclass ? isInherited($0, by: owner) : $0.owner === owner || isInherited($0, by: owner)
                }, use)
        }
    }

    private func initializers(of object: ViewObject, from file: FileID) -> [Declaration] {
        code.members(named: "init", of: object, from: file)
    }

    private func initialize(_ object: ViewObject, among initializers: [Declaration], _ use: MemberUse) {
        if let own = best(among: initializers, for: use) {
            return graph.add(object, to: use.receivers(of: own, in: graph) { run(own, on: $0, use) })
        }
        for argument in use.arguments {
            if let field = Self.fieldsOfArguments[argument.label ?? ""] { write(argument, to: field, of: object, use) }
            if let part = Self.partsOfArguments[argument.label ?? ""] {
                give(argument, as: part, to: object, at: use.origin)
            }
            if argument.label == "actions" { object.doubt = "whether a segment speaks its action's title is not known" }
            if argument.label?.lowercased().contains("labelwith") == true {
                object.writes[.isEditable] = [Write(content: .flag(false), origin: use.origin)]
                object.writes[.isSelectable] = [Write(content: .flag(argument.label?.first == "w"), origin: use.origin)]
            }
        }
        // Each of the toolkit's convenience initialisers ends in the one that takes a frame.
        let running: [Pass] = use.surroundings.pass.chain
        guard use["coder"] == nil, object.known?.isJudged == true,
            let designated = initializers.first(where: { $0.parameters.map(\.label) == ["frame"] }),
            !running.contains(where: { $0.declaration === designated })
        else { return }
        initialize(object, with: designated, at: use.origin, in: use.surroundings)
    }

    /// Runs an initialiser whose one argument is of no interest.
    func initialize(
        _ object: ViewObject, with initializer: Declaration, at origin: Origin, in surroundings: Surroundings
    ) {
        let argument = Passed(label: initializer.parameters.first?.label, term: nil, cell: nil)
        run(
            initializer, on: graph.cell(holding: object),
            MemberUse(arguments: [argument], at: origin, in: surroundings, result: graph.cell()))
    }

    func callToolkit(_ name: String, on object: ViewObject, _ use: MemberUse) {
        if let part = Part(method: name) {
            let added: Cell? = graph.union(use.arguments.filter { $0.label == nil }.map(\.cell))
            graph.join(added, into: cell(part, of: object, at: use.origin))
        } else if name == "insertSegment" {
            if use["action"] != nil { object.doubt = "whether a segment speaks its action's title is not known" }
            write(use["withTitle"], to: .title, of: object, use, segment: .inserted(use.origin))
            write(use["with"], to: .image, of: object, use, segment: .inserted(use.origin))
        } else if let field = Field(setter: name) {
            let position: Expr? = (use["forSegmentAt"] ?? use["forSegment"])?.term?.expression
            var segment: Write.Segment = position == nil ? .none : .unknown
            if case .number(let number)? = position, let index = Int(exactly: number) { segment = .at(index) }
            write(use.arguments.first, to: field, of: object, use, segment: segment)
        } else if Self.isOwnMethod(name) {
            graph.join(cell(.image, of: object, at: use.origin), into: use.result)
        }
    }

    /// A configuration, an action or a view that comes from code which was not read is still there.
    func give(_ passed: Passed, as part: Part, to object: ViewObject, at origin: Origin) {
        if case .nilLiteral? = passed.term?.expression { return }
        let given: Cell = passed.cell ?? graph.cell()
        if [.configuration, .action, .customView].contains(part) {
            assumable.append((given, passed.term?.expression.summary ?? "…", nil))
        }
        graph.join(given, into: cell(part, of: object, at: origin))
    }

    private func write(
        _ passed: Passed?, to field: Field, of object: ViewObject, _ use: MemberUse, segment: Write.Segment = .none
    ) {
        guard let passed, let term = passed.term else { return }
        object.writes[field, default: []].append(
            Write(
                content: .code(term), origin: use.origin, surroundings: use.surroundings, objects: passed.cell,
                segment: segment))
        if field == .image || field == .items {
            graph.join(passed.cell, into: cell(.image, of: object, at: use.origin))
        }
    }
}
