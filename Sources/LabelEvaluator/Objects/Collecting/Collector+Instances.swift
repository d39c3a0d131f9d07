import LabelTemplate
import LabelTree

// Which objects a class has. A view has one for each creation and owner, and any other class has one in all.
extension Collector {
    /// All the objects of a type and of those that inherit from it.
    func instances(of type: TypeInfo) -> Cell { instances.remembered(type.id) { graph.cell() } }

    /// Counts the object among the instances of its classes, and runs the code that needs no caller.
    func enrol(_ object: ViewObject) {
        for type in code.lineage(of: object) where type.kind != nil { graph.add(object, to: instances(of: type)) }
        guard object.hasOwnState else { return }
        graph.later { [unowned self] in
            for declaration in code.standingMembers(of: object) {
                if declaration.isStored {
                    _ = cell(of: declaration, in: object)
                } else if declaration.member.kind != .initializer || object.isGuessed
                    || object.known?.use == .controller
                {
                    _ = sharedPass(of: declaration, for: object)
                }
            }
            if let getter = code.getterOfElements(of: object) {
                let listed: Cell = sharedPass(of: getter, for: object).pass.result
                let list: Expr? = getter.body?.count == 1 ? getter.body?[0].value : nil
                add(
                    Addition(part: .elements, cell: listed, origin: getter.origin, surroundings: nil, expression: list),
                    to: object)
            }
            for load in code.lineage(of: object).lazy.compactMap({ self.nibs[$0.id] }).first?.loaders ?? [] {
                load(object)
            }
        }
    }

    /// The one object that stands for a type itself, or for all the instances of a type that is no view.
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

    /// A new object. Where a view's own code makes another like it, as a row of a tree does, the two are one.
    func instance(
        of type: TypeInfo?, _ known: KnownClass?, at origin: Origin, for owner: ViewObject?,
        in surroundings: Surroundings? = nil
    ) -> (ViewObject, isNew: Bool) {
        let makers: [ViewObject] = surroundings?.pass.root.owner.map { Array(sequence(first: $0, next: \.maker)) } ?? []
        if let same = ([owner].compactMap(\.self).flatMap(\.owners) + makers).first(where: {
            $0.origin == origin && $0.type === type
        }) {
            return (same, false)
        }
        instanceCounts[origin, default: 0] += 1
        let isPastLimit: Bool = instanceCounts[origin, default: 0] > EvaluatorLimits.instancesPerCreation
        if isPastLimit {
            cuts.insert(
                Cut(at: origin, because: "more than \(EvaluatorLimits.instancesPerCreation) views make this one"))
        }
        let object: ViewObject = graph.object {
            ($0.known, $0.type, $0.origin, $0.owner, $0.surroundings) = (known, type, origin, owner, surroundings)
        }
        if !isPastLimit { enrol(object) }
        return (object, !isPastLimit)
    }

    /// The view of a class that an owner uses and was not seen to make: a cell that it dequeues, or a view from a nib.
    func guessedInstance(of type: TypeInfo, for user: ViewObject?) -> ViewObject {
        guard let known = code.knownClass(of: type), known.use != .controller else { return representative(of: type) }
        // A view's code uses such a view for the controller that shows them both.
        let owner: ViewObject? = user?.owners.first { !$0.hasOwnState || $0.known?.use == .controller }
        let key: Fingerprint = type.id.adding("guessed").adding(owner?.number ?? -1)
        if let made = representatives[key] { return made }
        let object: ViewObject = graph.object {
            ($0.type, $0.known, $0.owner, $0.isGuessed) = (type, known, owner, true)
            // A control that nothing makes is not judged, though what it holds is.
            $0.origin = known.isJudged ? nil : code.definition(of: type)
        }
        representatives[key] = object
        enrol(object)
        return object
    }

    /// What a value of the type may be, where nothing else tells.
    func likelyInstances(of type: TypeInfo, for owner: ViewObject?) -> Cell {
        guard let known = code.knownClass(of: type), known.use != .controller, !known.isJudged else {
            return instances(of: type)
        }
        let all: Cell = instances(of: type)
        let made: Cell = likelyInstances.remembered(type.id) { graph.filter(all) { !$0.isGuessed } }
        guard all.objects.allSatisfy(\.isGuessed) else { return made }
        let likely: Cell = graph.cell(holding: guessedInstance(of: type, for: owner))
        graph.join(made, into: likely)
        return likely
    }

    /// What is known of a value by its declared type alone. Controls are followed one by one instead.
    func seed(_ cell: Cell, with type: TypeName?, from place: Place, for owner: ViewObject?) {
        guard let found = code.objectClass(of: type, from: place), found.known?.isJudged != true, let own = found.type
        else { return }
        if found.known != nil || own.kind == .protocolType { seeds.append((cell, own, owner)) }
        guard found.known == nil else { return }
        graph.forEach(in: instances(of: own)) { [unowned graph] in
            if $0.known == nil || $0.known?.use == .controller { graph.add($0, to: cell) }
        }
    }

    /// In the order in which they were met, so that a variable is filled by the one that it comes from.
    func plantSeeds() {
        var position: Int = 0
        while position < seeds.count {
            let (cell, type, owner) = seeds[position]
            position += 1
            guard !cell.objects.contains(where: { code.isKind(of: type, $0) }) else { continue }
            graph.join(graph.filter(likelyInstances(of: type, for: owner)) { $0.known?.isJudged != true }, into: cell)
            graph.settle()
        }
        seeds = []
    }

    /// Without the objects that are known to be of another class.
    func narrowed(_ cell: Cell?, to type: TypeName?, from place: Place) -> Cell? {
        guard cell != nil, let found = code.objectClass(of: type, from: place), let known = found.known,
            found.type != nil || known.lineage.count > 2
        else { return cell }
        let wanted: TypeInfo = found.type ?? code.index.outsideType(known.name)
        return graph.filter(cell) { [unowned code] in $0.known == nil || code.isKind(of: wanted, $0) }
    }
}

extension Statement {
    /// What it gives as the only statement of a getter.
    fileprivate var value: Expr? {
        switch self {
        case .expression(let value), .returning(let value?): value
        default: nil
        }
    }
}
