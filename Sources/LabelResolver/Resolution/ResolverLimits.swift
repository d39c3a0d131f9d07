/// Bounds on the resolver's work, each well above what real apps need.
package enum ResolverLimits {
    /// Distinct bodies that one call may give rise to.
    package static let instancesPerCall: Int = 5_000
    /// Views inside views, through all bodies.
    package static let depth: Int = 10_000
    /// Versions of one screen in a cycle of screens that hand on their own arguments. Those of later ones are unknown.
    static let versionsInCycle: Int = 4
    /// Styles inside the bodies of styles.
    static let styleDepth: Int = 32
    /// Conditions that a body inherits from its caller.
    static let sharedConditions: Int = 4
    /// States that are kept for a control among those that agree on having a name, words and an icon.
    static let statesPerKind: Int = 12
    /// The same for a label whose states rest on `crowdedConditions` or more.
    static let statesPerKindWhenCrowded: Int = 2
    static let crowdedConditions: Int = 12
    /// A tapped view with more texts than this is a page, and no one thing to press.
    static let textsPerTappedView: Int = 6
    /// The views of one control that are searched for what shows a state.
    static let viewsPerControl: Int = 300
    /// States that are listed for a stop that is joined from several texts.
    static let statesPerStop: Int = 4
    /// States into which values, hints and traits split one state of a name. Later details are taken as they start.
    static let detailStates: Int = 16
    /// Conditions that are kept among those that disable a view.
    static let disablers: Int = 3
    /// A branch with up to this many stops is told where it stands, and not under a heading.
    static let stopsToldInPlace: Int = 3
    /// A run of this many stops is written out once on a screen, and referred to after that.
    static let stopsSaidOnce: Int = 12
    /// Lines of one body that can still change places with those around it.
    static let looseLines: Int = 200
    /// A view that chooses among this many others is a router, and no screen with states.
    static let viewsOfRouter: Int = 5
    /// Texts and images that are kept for one name.
    static let piecesPerName: Int = 256
}
