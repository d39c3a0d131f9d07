import LabelTemplate
import LabelTree

/// A type with the members of its declaration and of all its extensions, on one platform.
final class TypeInfo {
    let path: [String]
    let name: String
    /// Nil for a type that the project only extends or uses.
    let kind: TypeDeclaration.Kind?
    let file: FileID?
    let isFilePrivate: Bool
    /// Rests on the file and the path alone, so that it survives any edit.
    let id: Fingerprint
    private(set) var inherited: [String] = []
    /// Where each of those is stated.
    private(set) var filesOfInherited: [FileID] = []
    private(set) var members = NameTable<[Declaration]>()
    /// The instance properties that hold a value, in order.
    private(set) var stored: [Declaration] = []
    /// An initialiser outside an extension takes the memberwise one away.
    private(set) var declaresInitializer: Bool = false
    private var generics: [GenericRequirement] = []
    /// Remembered for the index and the interpreter, which ask very often.
    var lineagePosition: Int?
    var isView: Bool?
    var readsTypeSize: Bool?
    var memberwise: (properties: [Declaration], parameters: [Parameter])?

    init(path: [String], declaration: TypeDeclaration? = nil, file: FileID? = nil) {
        self.path = path
        name = path.last ?? ""
        kind = declaration?.kind
        self.file = file
        isFilePrivate = declaration?.isFilePrivate ?? false
        generics = declaration?.generics ?? []
        id = path.reduce(file.map { Fingerprint().adding($0) } ?? Fingerprint()) { $0.adding($1) }
    }

    /// The type as code beside it would write it. Nil for one from outside the project.
    var declared: DeclaredType? { file.map(declared(seenFrom:)) }

    func declared(seenFrom other: FileID) -> DeclaredType { DeclaredType(path, at: Place(file: file ?? other)) }

    func add(_ part: TypeDeclaration, in file: FileID, under conditions: Compilation) {
        inherited += part.inherited
        filesOfInherited += part.inherited.map { _ in file }
        let isExtension = part.kind == .extensionOfType
        let place = Place(file: file, owner: self, generics: isExtension ? part.generics + generics : generics)
        for member in part.members {
            let presence = conditions.truth(of: member.buildCondition)
            guard presence != .no else { continue }
            let rank: Int = members[member.name]?.reversed().prefix { $0.origin.file == file }.count ?? 0
            let declaration = Declaration(member, at: place, rank: rank, presence: presence)
            declaration.isRequirement = part.kind == .protocolType && member.kind != .typeAlias
            declaration.mayBeWitness = !part.inherited.isEmpty
            members.append(declaration, to: member.name)
            guard !isExtension else { continue }
            if member.kind == .initializer { declaresInitializer = true }
            if declaration.isStored, !member.isStatic { stored.append(declaration) }
        }
    }
}
