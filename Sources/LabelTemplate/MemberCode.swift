/// What only a parser can tell of a member.
package struct MemberCode: Equatable, Sendable {
    /// The declared type, the result type, or what an alias stands for.
    package var type: TypeName?
    /// Of a function or initialiser, or an enum case's associated values.
    package var parameters: [Parameter] = []
    package var generics: [GenericRequirement] = []
    package var attributes: [Attribute] = []
    /// A getter or function body. An initial value or raw value is one expression statement. Nil where there is
    /// none, and where the body can neither build a view nor give a value.
    package var body: [Statement]?
    /// Each identifier and member name that the body and the default values use, once for each `#if` state. What
    /// only `handlers` mention is missing.
    package var mentions: [Mention] = []
    /// The closures in it that are postponed.
    package var handlers: [PostponedCode] = []

    package init() {}

    package static func == (left: Self, right: Self) -> Bool {
        left.type == right.type && left.parameters == right.parameters && left.generics == right.generics
            && left.attributes == right.attributes && left.body == right.body && left.allMentions == right.allMentions
    }

    private var allMentions: Set<Mention> { Set(mentions + handlers.flatMap(\.value.code.mentions)) }
}

/// Lets a member be copied without all its parts.
final class SharedCode: Sendable {
    static let empty: SharedCode = SharedCode(MemberCode())

    let code: MemberCode

    init(_ code: MemberCode) { self.code = code }
}

/// Code that is at hand or postponed. Which of the two makes no difference to equality.
enum CodeStorage: Equatable, Sendable {
    case ready(SharedCode)
    case postponed(PostponedCode)

    var value: SharedCode {
        switch self {
        case .ready(let code): code
        case .postponed(let code): code.value
        }
    }

    var postponed: PostponedCode? {
        guard case .postponed(let code) = self else { return nil }
        return code
    }

    static func == (left: Self, right: Self) -> Bool { left.value.code == right.value.code }
}
