/// Bounds on the evaluator's work, each well above what real apps need.
package enum EvaluatorLimits {
    /// Expressions that one body may evaluate, with the modifiers and functions that it calls.
    package static let stepsPerBody: Int = 1_000_000
    /// Functions and closures inside one another.
    package static let callDepth: Int = 600
    /// Alternatives of one value that are followed one by one. Past this it is unknown.
    static let alternatives: Int = 96
    static let testsPerCondition: Int = 16
    /// Elements of a known array that are drawn one by one.
    static let unrolledElements: Int = 24
    /// Parts of one string, which could otherwise double at each call.
    static let phraseParts: Int = 64
}
