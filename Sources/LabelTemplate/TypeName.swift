/// A type as written, without attributes, `inout` or a leading `SwiftUI.`.
package indirect enum TypeName: Equatable, Sendable {
    /// `Outer.Inner<A, B>` has the path `["Outer", "Inner"]`.
    case named([String], arguments: [TypeName])
    /// `some P` or `any P`. Of a composition, the first protocol.
    case constrained(String)
    case optional(TypeName)
    /// An array, a set or a variadic parameter.
    case array(TypeName)
    case function(parameters: [TypeName], result: TypeName)
    /// `Void` or `()`.
    case void
    case other

    package var unwrapped: TypeName {
        guard case .optional(let wrapped) = self else { return self }
        return wrapped.unwrapped
    }

    /// The last component of a named type or of a protocol, through optionals.
    package var simpleName: String? {
        switch unwrapped {
        case .named(let path, _): path.last
        case .constrained(let name): name
        default: nil
        }
    }
}
