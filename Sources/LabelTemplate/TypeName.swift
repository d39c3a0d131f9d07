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
}
