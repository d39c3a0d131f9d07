import LabelTemplate
import LabelTree

/// A value that is not known, or not yet: looking a declaration up may mean parsing a file, so it waits for a need.
final class Unknown {
    enum Source {
        case global(Call)
        case member(of: Value, Call)
        /// The result of calling a function that is itself unknown.
        case result(of: Value, Call)
        case element(of: Value)
        case payload(of: Value, caseName: String, position: Int)
        /// A member of a known value for which there is nothing to look up, such as `filter` of an array.
        case unresolved(of: Value, Call)
        case sum(Value, Value)
        /// A collection that holds none but these.
        case selection([Value])
    }

    /// Equal wherever the same unknown is meant, so that tests on it agree.
    let subject: Fingerprint
    let written: Expr
    let type: DeclaredType?
    let source: Source?
    /// Whether it comes from types and functions alone, and not from the running app's state.
    let isConstant: Bool
    /// How the initial value of a view's state is spelled, where that is a constant.
    var firstValue: String?
    var wasLookedUp: Bool = false
    var lookedUp: Value?
    /// Set once a look-up has ended and found nothing.
    var isFinal: Bool = false
    /// Set where the look-up depended on the device.
    var lookedUpOn: Platform?
    var lookUpInputs: BodyInputs = BodyInputs()
    /// The places whose look-ups gave this value, outermost first.
    private(set) var trail: [Origin] = []

    init(
        _ subject: Fingerprint, written: Expr, type: DeclaredType? = nil, source: Source? = nil,
        isConstant: Bool = false
    ) {
        self.subject = subject
        self.written = written
        self.type = type
        self.source = source
        self.isConstant = isConstant
    }

    /// The name or call that gives the value.
    var call: Call? {
        switch source {
        case .global(let call), .member(_, let call), .result(_, let call): call
        default: nil
        }
    }

    /// The values that it was made from: a receiver, and arguments.
    var inputs: [Value] {
        switch source {
        case .global(let call): call.arguments.map(\.value)
        case .member(let base, let call), .result(let base, let call): [base] + call.arguments.map(\.value)
        case .unresolved(let base, let call): (base.isArray ? [base] : []) + call.arguments.map(\.value)
        case .element(let whole), .payload(let whole, _, _): [whole]
        case .sum(let first, let second): [first, second]
        case .selection(let values): values
        case nil: []
        }
    }

    /// The same unknown with its type, and nothing more to look up.
    func typed(_ type: DeclaredType?) -> Unknown { Unknown(subject, written: written, type: type) }

    /// The same unknown, known by its use to be of a type.
    func expecting(_ type: DeclaredType?) -> Unknown { copy(type: type, trail: trail) }

    /// The same unknown, as the look-ups at these places gave it.
    func reached(by trail: [Origin]) -> Unknown { copy(type: type, trail: trail) }

    private func copy(type: DeclaredType?, trail: [Origin]) -> Unknown {
        let result = Unknown(subject, written: written, type: type, source: source, isConstant: isConstant)
        (result.trail, result.firstValue) = (trail, firstValue)
        return result
    }
}

/// A type as written, with the place that gives its names their meaning.
struct DeclaredType {
    let name: TypeName
    let place: Place

    var isOptional: Bool { if case .optional = name { true } else { false } }

    func with(_ other: TypeName) -> DeclaredType { DeclaredType(name: other, place: place) }
}

extension DeclaredType {
    init(_ path: [String], at place: Place) { self.init(name: .named(path, arguments: []), place: place) }
}

/// Where code stands, for looking names up.
struct Place {
    let file: FileID
    var owner: TypeInfo?
    /// Of the member and of the type or extension around it.
    var generics: [GenericRequirement] = []
}
