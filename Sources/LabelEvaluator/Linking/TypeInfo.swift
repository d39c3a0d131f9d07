import LabelTemplate
import LabelTree

/// A type with the members of its declaration and of all its extensions, on one platform.
final class TypeInfo {
    let path: [String]
    /// Nil for a type that the project only extends or uses.
    let kind: TypeDeclaration.Kind?
    let file: FileIndex?
    let isFilePrivate: Bool
    let id: Fingerprint
    private(set) var inherited: [String] = []
    private(set) var members: [String: [Declaration]] = [:]
    /// The instance properties that hold a value, in order.
    private(set) var stored: [Declaration] = []
    /// An initialiser outside an extension takes the memberwise one away.
    private(set) var declaresInitializer: Bool = false
    private var generics: [GenericRequirement] = []
    /// Remembered for the index and the evaluator, which ask very often.
    var lineagePosition: Int?
    var isView: Bool?
    /// By name, the members of each type in its lineage that has any.
    var lookedUp: [String: [[Declaration]]] = [:]

    init(path: [String], declaration: TypeDeclaration? = nil, file: FileIndex? = nil) {
        self.path = path
        kind = declaration?.kind
        self.file = file
        isFilePrivate = declaration?.isFilePrivate ?? false
        generics = declaration?.generics ?? []
        id = path.reduce(Fingerprint().adding(file ?? -1)) { $0.adding($1) }
    }

    var name: String { path.last ?? "" }

    /// The type as code beside it would write it. Nil for one from outside the project.
    var declared: DeclaredType? { file.map(declared(seenFrom:)) }

    func declared(seenFrom other: FileIndex) -> DeclaredType {
        DeclaredType(name: .named(path, arguments: []), place: Place(file: file ?? other))
    }

    func add(_ part: TypeDeclaration, in file: FileIndex, build: BuildTarget) {
        inherited += part.inherited
        let isExtension = part.kind == .extensionOfType
        let place = Place(file: file, generics: isExtension ? part.generics + generics : generics)
        for member in part.members {
            let presence = build.truth(of: member.buildCondition)
            guard presence != .no else { continue }
            let declaration = Declaration(member, at: place, owner: self, presence: presence)
            declaration.isRequirement = part.kind == .protocolType && member.kind != .typeAlias
            members[member.name, default: []].append(declaration)
            guard !isExtension else { continue }
            if member.kind == .initializer { declaresInitializer = true }
            if declaration.isStored, !member.isStatic { stored.append(declaration) }
        }
    }
}

/// A member or a global, with where it stands.
final class Declaration {
    let member: Member
    /// Whether its `#if`s hold.
    let presence: Truth
    let origin: Origin
    var isRequirement: Bool = false
    private let outerGenerics: [GenericRequirement]
    unowned let owner: TypeInfo?

    init(_ member: Member, at place: Place, owner: TypeInfo?, presence: Truth = .yes) {
        self.member = member
        self.presence = presence
        self.owner = owner
        outerGenerics = place.generics
        origin = Origin(file: place.file, span: member.span)
    }

    var place: Place {
        let generics = member.generics.isEmpty ? outerGenerics : member.generics + outerGenerics
        return Place(file: origin.file, owner: owner, generics: generics)
    }

    var id: Fingerprint { Fingerprint(member.name).adding(origin) }

    var isStored: Bool { member.kind == .constant || member.kind == .variable }

    var declaredType: DeclaredType? { member.type.map { DeclaredType(name: $0, place: place) } }

    var initialValue: Expr? {
        guard isStored, case .expression(let value)? = member.body?.first else { return nil }
        return value
    }

    var isBuilder: Bool { member.attributes.contains { $0.name.hasSuffix("Builder") } }

    /// A property wrapper such as `@State` keeps a value that changes while the app runs.
    var wrapper: Attribute? {
        member.attributes.first {
            $0.name.first?.isUppercase == true && !$0.name.hasSuffix("Builder") && !$0.name.hasSuffix("Actor")
        }
    }
}
