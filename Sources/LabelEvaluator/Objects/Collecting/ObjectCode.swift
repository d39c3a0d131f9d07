import LabelTemplate
import LabelTree

/// The declarations of the files that make or change controls, with a summary of what each may do.
final class ObjectCode {
    private static let viewSuffixes: [String] = ["View", "Item", "Button", "Control", "Configuration", "Cell", "Field"]
    private static let holderNames: NameSet = [
        "Self", "Any", "AnyObject", "NSObject", "UIAction", "UIImage", "NSImage",
    ]

    let index: ProjectIndex
    private(set) var types: [TypeInfo] = []
    private(set) var declarations: [Declaration] = []
    private(set) var byName: [String: [Declaration]] = [:]
    private var typeNames: NameSet = []
    /// The names that any of the declarations mentions, apart from its own.
    private(set) var mentionedNames: NameSet = []
    /// The names of the declarations that change an object, or lead to one that does.
    private var changingNames: NameSet = NameSet(Field.names + Part.names + KnownClass.markers).union(
        Field.namesOfContent)
    private var lineages: [Fingerprint: [TypeInfo]] = [:]
    private var classes: [Fingerprint: KnownClass?] = [:]

    init(files: [FileID], index: ProjectIndex) {
        self.index = index
        var seen: Set<Fingerprint> = []
        for file in files where index.isCompiled(file) {
            let template: FileTemplate = index.source.template(of: file)
            for part in template.types where index.conditions(in: file).holds(part.buildCondition) != false {
                let type: TypeInfo = index.type(of: part, in: file)
                if type.kind != nil, seen.insert(type.id).inserted { types.append(type) }
                for name in Set(part.members.map(\.name)).sorted() {
                    declarations += (type.members[name] ?? []).filter {
                        $0.origin.file == file && part.span.encloses($0.origin.span)
                    }
                }
            }
            for name in Set(template.globals.map(\.name)).sorted() {
                declarations += index.globals(named: name, from: file).filter { $0.origin.file == file }
            }
        }
        declarations = declarations.filter { ![.enumCase, .typeAlias].contains($0.member.kind) }
        declarations.sort { $0.origin < $1.origin }
        byName = Dictionary(grouping: declarations, by: \.member.name)
        typeNames = NameSet(types.map(\.name))
        for member in declarations.map(\.member) {
            for mention in member.mentions where mention.name != member.name { mentionedNames.insert(mention.name) }
        }
        for _ in 0..<EvaluatorLimits.helperDepth {
            for member in declarations.map(\.member)
            where !changingNames.contains(member.name) && member.mentions(anyOf: changingNames) {
                changingNames.insert(member.name)
            }
        }
    }

    private static func isSystemClass(_ name: String) -> Bool {
        let rest: Substring = name.dropFirst(2)
        return ["UI", "NS", "MK", "AV", "WK"].contains(name.prefix(2)) && rest.first?.isUppercase == true
            && rest.dropFirst().first?.isLowercase == true
    }

    /// The class that a name stands for: one of these files', or else one of the toolkits'.
    func objectClass(named name: String, from place: Place) -> (type: TypeInfo?, known: KnownClass?)? {
        guard typeNames.contains(name) || KnownClass.named(name) != nil || name == "Self" || isAlias(name, from: place),
            let type = index.resolve(name, from: place)
        else { return nil }
        return objectClass(type)
    }

    func objectClass(_ type: TypeInfo) -> (type: TypeInfo?, known: KnownClass?)? {
        let known: KnownClass? = knownClass(of: type)
        return type.kind != nil ? (type, known) : known.map { (nil, $0) }
    }

    /// The same for a declared type, or for its elements.
    func objectClass(of type: TypeName?, from place: Place) -> (type: TypeInfo?, known: KnownClass?)? {
        if case .array(let element)? = type?.unwrapped { return objectClass(of: element, from: place) }
        guard let type, let name = type.simpleName, typeNames.contains(name) || KnownClass.named(name) != nil else {
            return nil
        }
        return index.resolve(DeclaredType(name: type, place: place)).flatMap(objectClass)
    }

    /// The nearest of the toolkits' classes that a type is or inherits from.
    func knownClass(of type: TypeInfo) -> KnownClass? {
        classes.remembered(type.id) {
            guard type.kind == nil || type.kind == .classType else { return nil }
            return index.lineage(of: type).lazy.filter { $0.kind == nil }.compactMap { KnownClass.named($0.name) }.first
        }
    }

    /// Set where the class, or one that it inherits from, is Objective-C or lies outside the project.
    func doubt(aboutClass type: TypeInfo?, named name: String) -> String? {
        var unread: String? = name
        if let type, type.kind != nil {
            unread = index.lineage(of: type).last { $0.kind == .classType }?.inherited.first
        }
        guard let unread, !Self.isSystemClass(unread), unread != "FirstResponder" else {
            return nil
        }
        return "\(unread) is not declared in Swift in this project and may name it"
    }

    /// The types whose members and extensions an object has.
    func lineage(of object: ViewObject) -> [TypeInfo] {
        guard object.type != nil || object.known != nil else { return [] }
        return lineages.remembered(object.type?.id ?? Fingerprint(object.known?.name ?? "")) {
            let all = ([object.type].compactMap { $0 } + (object.known?.lineage ?? []).map(index.outsideType))
            return all.flatMap(index.lineage).grouped(by: \.id).map { $0[0] }
        }
    }

    /// The members of a name that an object has, its own class's first.
    func members(named name: String, of object: ViewObject, from file: FileID, evenPrivate: Bool = false)
        -> [Declaration]
    {
        let key = Fingerprint(name)
        return lineage(of: object).flatMap { $0.members[key] ?? [] }.filter {
            $0.member.isStatic == object.isStatic && !$0.isRequirement && (evenPrivate || $0.isVisible(from: file))
        }
    }

    /// Whether a value of the type may be a control, or something that a control is given.
    func mayHoldObject(_ type: TypeName?, in declaration: Declaration) -> Bool {
        switch type?.unwrapped {
        case .array(let element)?: return mayHoldObject(element, in: declaration)
        case .function(let parameters, _)?: return parameters.contains { mayHoldObject($0, in: declaration) }
        case .other?: return true
        case let type?:
            guard let name = type.simpleName, !index.names.isOpaqueView(type) else { return false }
            return Self.holderNames.contains(name) || Self.viewSuffixes.contains(where: name.hasSuffix)
                || declaration.place.generics.contains { $0.parameter == name }
                || objectClass(of: type, from: declaration.place)?.known.map { $0.use != .controller } == true
        case nil: return false
        }
    }

    /// Whether other code that can see it mentions its name.
    func isMentioned(_ declaration: Declaration) -> Bool {
        let name: String = declaration.member.name
        guard declaration.member.isFilePrivate else { return mentionedNames.contains(name) }
        let template: FileTemplate = index.source.template(of: declaration.origin.file)
        return (template.types.flatMap(\.members) + template.globals).contains { member in
            member.name != name && member.mentions.contains { $0.name == name }
        }
    }

    func mayChangeObjects(_ declaration: Declaration) -> Bool {
        declaration.member.mentions(anyOf: changingNames) || mayHoldObject(declaration.member.type, in: declaration)
    }

    /// Whether what it does depends on its call, so that each call gets a pass of its own.
    func dependsOnCall(_ declaration: Declaration) -> Bool {
        let member: Member = declaration.member
        let isOfControl: Bool =
            declaration.owner.map { $0.kind == nil || $0.kind == .protocolType || knownClass(of: $0)?.isJudged == true }
            ?? false
        if isOfControl, !member.isStatic { return true }
        if member.kind != .function, member.kind != .initializer { return member.observer != nil }
        return mayHoldObject(member.type, in: declaration)
            || member.parameters.contains { mayHoldObject($0.type, in: declaration) }
                && member.mentions(anyOf: changingNames)
            || !member.parameters.isEmpty && member.mentions(anyOf: Field.namesOfContent)
    }

    private func isAlias(_ name: String, from place: Place) -> Bool {
        name.isCapitalised && Self.viewSuffixes.contains(where: name.hasSuffix) && index.isDeclared(name)
    }
}
