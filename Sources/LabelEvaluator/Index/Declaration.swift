import LabelTemplate
import LabelTree

/// A member or a global, with where it stands. It remembers the answers that each use asks for.
final class Declaration {
    let member: Member
    /// Whether its `#if`s hold.
    let presence: Truth
    let origin: Origin
    var isRequirement: Bool = false
    /// Declared along with a conformance, through which any module may reach it.
    var mayBeWitness: Bool = false
    private let generics: [GenericRequirement]
    unowned let owner: TypeInfo?
    /// Survives any edit outside the declaration, short of a namesake that is put before it in its file and parent.
    let id: Fingerprint
    /// Remembered for the interpreter.
    var mayMakeControl: Bool?
    var mayRetry: Bool?
    var isAlwaysSet: Bool?

    /// The parent is the function around a local one. The rank counts its namesakes there, earlier in the file.
    init(_ member: Member, at place: Place, in parent: Fingerprint? = nil, rank: Int, presence: Truth = .yes) {
        id = (parent ?? place.owner?.id ?? Fingerprint()).adding(place.file).adding(member.name).adding(rank)
        self.member = member
        self.presence = presence
        owner = place.owner
        generics = member.generics + place.generics
        origin = Origin(file: place.file, span: member.span)
    }

    var place: Place { Place(file: origin.file, owner: owner, generics: generics) }
    var parameters: [Parameter] { member.parameters }
    var body: [Statement]? { member.body }

    private(set) lazy var builder: String? = member.attributes.first { $0.name.hasSuffix("Builder") }?.name

    /// A property wrapper keeps a value that changes while the app runs.
    private(set) lazy var wrapper: Attribute? = member.attributes.first {
        $0.name.isCapitalised && !$0.name.hasSuffix("Builder") && !$0.name.hasSuffix("Actor")
    }

    private(set) lazy var isNamedLikeLookUp: Bool = member.name.isNamedLikeLookUp

    var isStored: Bool { member.kind == .constant || member.kind == .variable }
    var extendsOutsideType: Bool { owner.map { $0.kind == nil } ?? false }
    var declaredType: DeclaredType? { member.type.map { DeclaredType(name: $0, place: place) } }

    var initialValue: Expr? {
        guard isStored, case .expression(let value)? = body?.first else { return nil }
        return value
    }

    /// How the initial value is spelled in a test, where it is a constant: `false`, `[]`, `.compact`.
    var firstValue: String? {
        switch initialValue {
        case .boolean?, .number?, .nilLiteral?: return initialValue?.summary
        case .string(let segments, _)?: return segments.count < 2 ? initialValue?.summary : nil
        case .array(let elements, _)?: return elements.isEmpty ? "[]" : "[…]"
        case .member(nil, let name, _, _)?: return "." + name
        case .member(.name(let type, _)?, let name, _, _)? where type.isCapitalised && member.type == nil:
            return "." + name
        case nil:
            // Otherwise an initialiser may give it a value.
            let isLeftAlone: Bool = member.isFilePrivate && owner?.declaresInitializer == false
            return isLeftAlone && declaredType?.isOptional == true ? "nil" : nil
        default: return nil
        }
    }

    func type(of parameter: Parameter) -> DeclaredType { DeclaredType(name: parameter.type, place: place) }

    func isVisible(from file: FileID) -> Bool { origin.file == file || !member.isFilePrivate }
}
