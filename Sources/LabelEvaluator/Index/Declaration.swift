import LabelTemplate
import LabelTree

/// A member or a global, with where it stands. It remembers the answers that each use asks for.
final class Declaration {
    private static let controlMakers: NameSet = SwiftUINames.controls.union(["modifier", "onTapGesture"])

    private static let ambientWrappers: NameSet = ["Environment", "EnvironmentObject", "AppStorage", "SceneStorage"]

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
        Place(file: origin.file, owner: owner, generics: generics)
    }

    private lazy var generics: [GenericRequirement] = member.generics + outerGenerics
    private(set) lazy var id: Fingerprint = Fingerprint(member.name).adding(origin)
    private(set) lazy var type: TypeName? = member.type
    private(set) lazy var parameters: [Parameter] = member.parameters
    private(set) lazy var body: [Statement]? = member.body
    private(set) lazy var isBuilder: Bool = member.attributes.contains { $0.name.hasSuffix("Builder") }

    /// A property wrapper such as `@State` keeps a value that changes while the app runs.
    private(set) lazy var wrapper: Attribute? = member.attributes.first {
        $0.name.isCapitalised && !$0.name.hasSuffix("Builder") && !$0.name.hasSuffix("Actor")
    }

    private(set) lazy var mayMakeControl: Bool = member.mentions(anyOf: Self.controlMakers)

    /// Whether it is named and typed like an app's own way to a localised string.
    private(set) lazy var looksUpStrings: Bool = {
        guard let type = member.type, type.isString || type.isKey else { return false }
        let name = member.name.lowercased()
        return name == "tr" || name.hasPrefix("locali") || name.hasPrefix("translat")
    }()

    /// Whether its value comes from around the view, so that it is the same for the view's neighbours.
    var isAmbient: Bool { wrapper.map { Self.ambientWrappers.contains($0.name) } ?? false }
    var holdsOwnState: Bool { isStored && wrapper != nil && !isAmbient }
    var isStored: Bool { member.kind == .constant || member.kind == .variable }
    var extendsOutsideType: Bool { owner.map { $0.kind == nil } ?? false }
    var declaredType: DeclaredType? { type.map { DeclaredType(name: $0, place: place) } }

    var initialValue: Expr? {
        guard isStored, case .expression(let value)? = body?.first else { return nil }
        return value
    }

    func isVisible(from file: FileID) -> Bool { origin.file == file || !member.isFilePrivate }
}
