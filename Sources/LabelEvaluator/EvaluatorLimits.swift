/// Bounds on the evaluator's work, each well above what real apps need.
package enum EvaluatorLimits {
    /// Expressions that one body may evaluate, with the modifiers and functions that it calls.
    package static let stepsPerBody: Int = 1_000_000
    /// Functions and closures inside one another.
    package static let callDepth: Int = 600
    /// Look-ups that wait for one another, as the links of a chain do.
    static let lookUpDepth: Int = 4_000
    /// How often one place may be looked up while its own look-up runs, and within the value that this gave.
    static let nestedLookUps: Int = 4
    static let repeatedLookUps: Int = 2
    /// How often, over all of an app, an object of UIKit or AppKit may be handed on.
    static let objectSteps: Int = 20_000_000
    /// Helpers inside one another, and calls of one helper, that are told apart.
    static let helperDepth: Int = 40
    static let passesPerFunction: Int = 20_000
    /// Views of one creation, each with another owner.
    static let instancesPerCreation: Int = 20_000
    static let examinedPerCreation: Int = 4
    /// Objects that one screen shows.
    static let objectsPerScreen: Int = 2_000
    /// Parameters through which words or an image are traced back to the caller that gives them.
    static let handOvers: Int = 12
    /// Objects that are assumed for one variable, over all passes. Most are numbers or dates, and pile up in properties.
    static let assumedPerVariable: Int = 32
    /// Built-in parts inside one another, as in `configuration.background.image`. Code may hand a part on to its whole.
    static let partDepth: Int = 4
    /// The views around a control, or inside it, that are looked at.
    static let relatives: Int = 200
    /// Alternatives of one value that are followed one by one. Past this it is unknown.
    static let alternatives: Int = 96
    static let testsPerCondition: Int = 16
    /// Elements of a known array that are drawn one by one.
    static let unrolledElements: Int = 24
    /// Steps back from an unknown view to the views that it may have been made from.
    static let sourcesOfView: Int = 6
    /// Parts of one string, which could otherwise double at each call.
    static let phraseParts: Int = 64
}
