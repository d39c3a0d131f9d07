import LabelTemplate
import LabelTree

// What the initialisers and methods of UIKit and AppKit write.
extension Collector {
    private static let fieldsOfArguments: [String: Field] = [
        "title": .title, "checkboxWithTitle": .title, "radioButtonWithTitle": .title, "image": .image,
        "barButtonSystemItem": .system, "systemItem": .system, "tabBarSystemItem": .system, "type": .system,
        "items": .items, "labels": .items, "images": .items, "string": .text, "labelWithString": .text,
        "message": .message, "subtitle": .subtitle, "name": .title, "action": .handler,
        "wrappingLabelWithString": .text, "labelWithAttributedString": .text,
    ]
    private static let partsOfArguments: [String: Part] = [
        "configuration": .configuration, "primaryAction": .action, "customView": .customView,
        "arrangedSubviews": .subviews, "views": .subviews, "barButtonItem": .customView, "menu": .menu,
        "children": .children,
        "actions": .children,
    ]

    private static let designated: [[String?]] = [
        ["frame"], ["frame", "textContainer"], ["frame", "style"], ["frame", "collectionViewLayout"],
        ["style", "reuseIdentifier"], ["reuseIdentifier"],
    ]

    static func isOwnMethod(_ name: String) -> Bool {
        ["insertSegment", "imageForSegment", "image", "addTarget", "removeFromSuperview"].contains(name)
    }

    func create(_ name: String, _ use: MemberUse) {
        guard let (type, known) = code.objectClass(named: name, from: use.surroundings.place) else {
            return createUnknownControl(name, use)
        }
        var (object, isNew): (ViewObject, Bool)
        if let type, known == nil || known?.use == .controller {
            (object, isNew) = (representative(of: type), true)
            for argument in use.arguments where type.kind == .structure && !type.declaresInitializer {
                if let property = type.members[argument.label ?? ""]?.first {
                    graph.join(argument.cell, into: cell(of: property, in: nil))
                }
            }
        } else {
            (object, isNew) = instance(
                of: type, known, at: use.origin, for: use.surroundings.pass.owner, in: use.surroundings)
        }
        graph.add(object, to: use.result)
        if isNew { initialize(object, among: initializers(of: object, from: use.origin.file), use) }
    }

    /// A class from outside that is named like a control, such as `PKPaymentButton`.
    private func createUnknownControl(_ name: String, _ use: MemberUse) {
        guard KnownClass.looksLikeControl(name), KnownControl.named(name) == nil, !code.index.isDeclared(name) else {
            return
        }
        let object: ViewObject = make(KnownClass.named("UIPageControl"), use)
        object.name = name
        graph.add(object, to: use.result)
    }

    func make(_ known: KnownClass?, _ use: MemberUse) -> ViewObject {
        instance(of: nil, known, at: use.origin, for: use.surroundings.pass.owner, in: use.surroundings).0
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
            return use.start(own, on: object, in: graph) { run(own, on: $0, as: $1, use) }
        }
        for argument in use.arguments {
            if let field = Self.fieldsOfArguments[argument.label ?? ""] { write(argument, to: field, of: object, use) }
            if let part = Self.partsOfArguments[argument.label ?? ""] {
                give(argument, as: part, to: object, at: use.origin, in: use.surroundings)
            }
            if argument.label?.lowercased().contains("labelwith") == true {
                object.writes[.isEditable] = [Write(content: .flag(false), origin: use.origin)]
                object.writes[.isSelectable] = [Write(content: .flag(argument.label?.first == "w"), origin: use.origin)]
            }
        }
        // Each of the toolkit's convenience initialisers ends in a designated one.
        let running: [Pass] = use.surroundings.pass.chain
        guard use["coder"] == nil, object.known?.use != .controller,
            let designated = initializers.first(where: { Self.designated.contains($0.parameters.map(\.label)) }),
            !running.contains(where: { $0.declaration === designated && $0.owner === object })
        else { return }
        initialize(object, with: designated, at: use.origin, in: use.surroundings)
    }

    /// Runs an initialiser whose arguments are of no interest.
    func initialize(
        _ object: ViewObject, with initializer: Declaration, at origin: Origin, in surroundings: Surroundings
    ) {
        let arguments: [Passed] = initializer.parameters.map { Passed(label: $0.label, term: nil, cell: nil) }
        run(
            initializer, on: graph.cell(holding: object), as: object.hasOwnState ? object : nil,
            MemberUse(arguments: arguments, at: origin, in: surroundings, result: graph.cell()))
    }

    func callToolkit(_ name: String, on object: ViewObject, _ use: MemberUse) {
        if let part = Part(method: name) {
            let added: Cell =
                graph.union(use.arguments.filter { $0.label == nil && !$0.isTrailing }.map(\.cell)) ?? graph.cell()
            let written: Expr? = use.arguments.first?.term?.expression
            add(
                Addition(
                    part: part, cell: added, origin: use.origin, surroundings: use.surroundings, expression: written),
                to: object)
            if part == .children, object.control != nil { mark(.handler, of: object, use) }
        } else if name == "addTarget" || name == "removeFromSuperview" {
            mark(name == "addTarget" ? .handler : .isRemoved, of: object, use)
        } else if name == "insertSegment" {
            if let action = use["action"] {
                give(action, as: .children, to: object, at: use.origin, in: use.surroundings)
            }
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
    func give(_ passed: Passed, as part: Part, to object: ViewObject, at origin: Origin, in surroundings: Surroundings?)
    {
        if case .nilLiteral? = passed.term?.expression, part != .elements { return }
        let given: Cell = passed.cell ?? graph.cell()
        if [.configuration, .action, .customView].contains(part) {
            assumable.append((given, passed.term?.expression.summary ?? "…", nil))
        }
        add(
            Addition(
                part: part, cell: given, origin: origin, surroundings: surroundings, expression: passed.term?.expression
            ), to: object)
    }

    private func mark(_ field: Field, of object: ViewObject, _ use: MemberUse) {
        object.writes[field, default: []].append(
            Write(content: .flag(true), origin: use.origin, surroundings: use.surroundings))
    }

    func write(
        _ passed: Passed?, to field: Field, of object: ViewObject, _ use: MemberUse, segment: Write.Segment = .none
    ) {
        guard let passed, let term = passed.term else { return }
        object.writes[field, default: []].append(
            Write(
                content: .code(term), origin: use.origin, surroundings: use.surroundings, objects: passed.cell,
                segment: segment, receiver: use.base, controlState: use["for"]?.term?.expression.summary))
        if field == .image || field == .items {
            graph.join(passed.cell, into: cell(.image, of: object, at: use.origin))
        }
    }
}
