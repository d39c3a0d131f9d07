import LabelEvaluator
import LabelProject
import LabelResolver
import LabelTree

/// What `.clearlabel.json` says. A project without one gets the defaults.
package struct Configuration: Sendable {
    static let fileName: String = ProjectRoot.configurationName

    var levels: RuleLevels = RuleLevels()
    var platforms: [Platform]?
    var deploymentTargets: [Platform: SystemVersion] = [:]
    package var paths: PathFilter = PathFilter()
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
