/// The condition of an `#if`.
package indirect enum BuildCondition: Hashable, Sendable {
    case constant(Bool)
    case flag(String)
    /// A test such as `os(iOS)` or `swift(>=6)`, with its first argument as written.
    case function(String, argument: String)
    case not(BuildCondition)
    case both(BuildCondition, BuildCondition)
    case either(BuildCondition, BuildCondition)
}

/// One clause of an `#if`. The first whose condition holds is taken, and `#else` is `constant(true)`.
package struct BuildBranch<Content: Equatable & Sendable>: Equatable, Sendable {
    package let condition: BuildCondition
    package let content: Content

    package init(condition: BuildCondition, content: Content) {
        self.condition = condition
        self.content = content
    }
}
