import LabelTemplate
import LabelTree

/// Gathers what is written to each object of UIKit and AppKit, wherever and whenever that happens.
///
/// It works out no value. It follows objects through variables, properties, parameters and results, and keeps each
/// written expression with its surroundings.
final class Collector {
    typealias Cell = ObjectGraph.Cell

    /// An argument, with the objects that it may hold.
    struct Passed {
        let label: String?
        let term: Term?
        let cell: Cell?
        var isTrailing: Bool = false
        /// Whether it is a copy of the very part that it is assigned to.
        var isPutBack: Bool = false
    }

    /// A use of a member whose receiver may stay unknown, as a dequeued cell does.
    struct LooseUse {
        let name: String
        let receiver: Cell?
        let surroundings: Surroundings
        let apply: (Cell) -> Void
    }

    let code: ObjectCode
    let graph: ObjectGraph = ObjectGraph()
    var looseUses: [LooseUse] = []
    /// The cells that get an assumed object if nothing is found to fill them, with what they are called. A variable has
    /// one for each pass over its function.
    var assumable: [(cell: Cell, name: String, function: Fingerprint?)] = []
    var variables: [Variable] = []
    /// For each class, what it puts in the properties that no Swift code declares, such as those of Objective-C.
    var undeclaredProperties: [Fingerprint: [String: Cell]] = [:]
    var sharedPasses: [Fingerprint: (pass: Pass, parameters: [Cell])] = [:]
    var passCounts: [Fingerprint: Int] = [:]
    /// The declarations for which a call was found.
    var called: Set<Fingerprint> = []
    /// The cell of each stored property, for all the instances of its type.
    private(set) var properties: [Fingerprint: (declaration: Declaration, cell: Cell)] = [:]
    /// What each representable makes.
    private(set) var representables: [Fingerprint: Cell] = [:]
    private var instances: [Fingerprint: Cell] = [:]
    private var representatives: [Fingerprint: ViewObject] = [:]

    init(code: ObjectCode) { self.code = code }

    /// A variable's terms hold the variable.
    deinit { for variable in variables { (variable.terms, variable.function) = ([], nil) } }

    /// Call it once all interface files are added, since their outlets are calls of a kind.
    func collect() {
        for type in code.types where type.kind != .protocolType && code.knownClass(of: type)?.isJudged != true {
            _ = representative(of: type)
        }
        let (dependent, independent) = (
            code.declarations.filter { !$0.isStored && code.dependsOnCall($0) },
            code.declarations.filter { !$0.isStored && !code.dependsOnCall($0) }
        )
        linkRepresentables()
        for property in code.declarations where property.isStored { _ = cell(of: property) }
        for declaration in independent where code.mayChangeObjects(declaration) { _ = sharedPass(of: declaration) }
        // What nothing was seen to call is called by the system, or by code that was not read.
        let uncalled: [Declaration] = dependent + code.declarations.filter { $0.isStored && $0.member.observer != nil }
        let isMentioned: (Declaration) -> Bool = { self.code.mentionedNames.contains($0.member.name) }
        for group in [uncalled.filter { !isMentioned($0) }, uncalled.filter(isMentioned)] {
            settle()
            for declaration in group where !called.contains(declaration.id) {
                runUncalled(declaration)
                graph.settle()
            }
        }
        settle()
        assumeObjects()
    }

    private func assumeObjects() {
        var made: [Fingerprint: (last: ViewObject, count: Int)] = [:]
        for (cell, name, function) in assumable where cell.objects.isEmpty {
            let key: Fingerprint? = function?.adding(name)
            let earlier = key.flatMap { made[$0] }
            if let earlier, earlier.count >= EvaluatorLimits.assumedPerVariable {
                graph.add(earlier.last, to: cell)
            } else {
                let object: ViewObject = graph.object { ($0.isAssumed, $0.name) = (true, name) }
                if let key { made[key] = (object, (earlier?.count ?? 0) + 1) }
                graph.add(object, to: cell)
            }
            graph.settle()
        }
    }

    /// SwiftUI hands what a representable makes to its `update` method.
    private func linkRepresentables() {
        for (make, update) in SwiftUINames.representableMethods {
            for maker in code.byName[make] ?? [] {
                guard let owner = maker.owner else { continue }
                let made: Cell = sharedPass(of: maker).pass.result
                representables[owner.id] = made
                called.insert(maker.id)
                for updater in owner.members[update] ?? [] {
                    graph.join(made, into: sharedPass(of: updater).parameters.first)
                }
            }
        }
    }

    private func runUncalled(_ declaration: Declaration) {
        guard let owner = declaration.owner, !declaration.member.isStatic else {
            _ = sharedPass(of: declaration)
            return
        }
        let member: Member = declaration.member
        // These say nothing of the instances that were seen to be made, and to be set up, in other ways.
        let isIdle: Bool = member.kind == .initializer || Field(setter: member.name) != nil
        if code.knownClass(of: owner)?.isJudged == true, isIdle || Field(property: member.name) != nil { return }
        if !declaration.isStored { _ = sharedPass(of: declaration) }
        if owner.kind != nil, member.observer != nil {
            observe(declaration, on: instances(of: owner), given: Passed(label: nil, term: nil, cell: nil), from: nil)
        }
    }

    private func settle() {
        graph.settle()
        while let use = looseUses.popLast() {
            guard use.receiver?.objects.contains(where: { $0.type != nil || $0.known != nil }) != true else { continue }
            for receiver in likelyReceivers(for: use) { use.apply(receiver) }
            graph.settle()
        }
    }

    /// A name alone tells a member only if no other type has one like it. Otherwise the code must mention the type.
    private func likelyReceivers(for use: LooseUse) -> [Cell] {
        let file: FileID = use.surroundings.place.file
        let named: [Declaration] = (code.byName[use.name] ?? []).filter {
            $0.isVisible(from: file) && !$0.isRequirement
        }
        let owners: [TypeInfo] = named.filter { !$0.member.isStatic }.compactMap(\.owner).filter { $0.kind != nil }
            .grouped(by: \.id).map { $0[0] }
        let user: Member = use.surroundings.pass.declaration.member
        let isDistinct: Bool =
            owners.count == 1 && use.name.contains(where: \.isUppercase) && Field(property: use.name) == nil
        return owners.filter { isDistinct || user.mentions(anyOf: [$0.name]) }.map(instances)
    }

    /// All the objects of a type and of those that inherit from it.
    func instances(of type: TypeInfo) -> Cell { instances.remembered(type.id) { graph.cell() } }

    func enrol(_ object: ViewObject) {
        for type in code.lineage(of: object) where type.kind != nil { graph.add(object, to: instances(of: type)) }
    }

    /// The one object that stands for a type itself, or for all the instances of a type that is no control.
    func representative(of type: TypeInfo, isStatic: Bool = false) -> ViewObject {
        let key: Fingerprint = type.id.adding(isStatic ? 1 : 0)
        if let known = representatives[key] { return known }
        let object: ViewObject = graph.object { object in
            (object.type, object.known, object.isStatic) = (type, code.knownClass(of: type), isStatic)
        }
        representatives[key] = object
        if !isStatic { enrol(object) }
        return object
    }

    func cell(of property: Declaration) -> Cell {
        if let known = properties[property.id] { return known.cell }
        let cell: Cell = graph.cell()
        properties[property.id] = (property, cell)
        assumable.append((cell, property.member.name, nil))
        seed(cell, with: property.member.type, from: property.place)
        if property.body != nil { start(cell, with: sharedPass(of: property).pass.result, from: property.initialValue) }
        return cell
    }

    func start(_ cell: Cell, with value: Cell?, from expression: Expr?) {
        graph.join(value, into: cell)
        guard case .call(.name, [], let span)? = expression else { return }
        graph.forEach(in: value) { if $0.origin?.span == span { $0.initialValueOf = cell } }
    }

    /// A view is there to be added to, even where nothing tells which it is.
    func existing(_ receiver: Cell?, named name: String) -> Cell {
        let cell: Cell = receiver ?? graph.cell()
        assumable.append((cell, name, nil))
        return cell
    }

    /// What is known of a value by its declared type alone. Controls are followed one by one instead.
    func seed(_ cell: Cell, with type: TypeName?, from place: Place) {
        guard let found = code.objectClass(of: type, from: place), found.known?.isJudged != true, let own = found.type
        else { return }
        graph.forEach(in: instances(of: own)) { [unowned graph] in
            if $0.known?.isJudged != true { graph.add($0, to: cell) }
        }
    }

    /// The cell of one of the toolkit's own properties.
    func cell(_ part: Part, of object: ViewObject, at origin: Origin) -> Cell {
        if let known = object.parts[part] { return known }
        let cell: Cell = graph.cell()
        object.parts[part] = cell
        graph.forEach(in: cell) { $0.wholes.append((object, part)) }
        let isRootView: Bool = part == .customView && object.control == nil
        guard part.isBuiltIn || isRootView, object.partDepth < EvaluatorLimits.partDepth else { return cell }
        let builtIn: ViewObject = graph.object { made in
            (made.isAssumed, made.origin, made.partDepth) = (true, origin, object.partDepth + 1)
            if part == .tabItem { made.known = KnownClass.named("UITabBarItem") }
        }
        graph.add(builtIn, to: cell)
        return cell
    }
}
