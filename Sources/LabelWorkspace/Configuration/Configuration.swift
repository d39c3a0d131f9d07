import LabelEvaluator
import LabelResolver
import LabelRules
import LabelTree

/// What `.clearlabel.json` says. A project without one gets the defaults.
struct Configuration: Sendable {
    static let fileName: String = ".clearlabel.json"

    var levels: RuleLevels = RuleLevels()
    var platforms: [Platform]?
    var deploymentTargets: [Platform: SystemVersion] = [:]
    var paths: PathFilter = PathFilter()
    var acceptedSymbols: [Glob] = []
    var conditions: [String: Bool] = [:]
    var outside: OutsideCode = OutsideCode()
    /// The baseline's path from the root.
    var baseline: String?
    /// Of the file's bytes.
    var digest: Digest?

    /// Whether the control has no name, and shows only symbols for which the team wants none.
    func accepts(_ appearance: Appearance) -> Bool {
        appearance.isUnnamed && !appearance.icons.isEmpty
            && appearance.icons.allSatisfy { icon in
                icon.name.map { name in acceptedSymbols.contains { $0.covers(name) } } ?? false
            }
    }
}

/// The configuration's `include` and `exclude`, for paths from the root.
struct PathFilter: Sendable {
    var included: [Glob] = []
    var excluded: [Glob] = []

    /// An excluded file or folder is not read at all.
    func excludes(_ path: String) -> Bool { excluded.contains { $0.covers(path) } }

    /// A Swift file that is not included is still read for look-up.
    func includes(_ path: String) -> Bool { included.isEmpty || included.contains { $0.covers(path) } }

    /// Whether the team asks for something that is left out by default.
    func insists(on path: String) -> Bool { included.contains { $0.names(path) } }

    func mayInclude(below path: String) -> Bool { included.contains { $0.mayLead(through: path) } }
}
