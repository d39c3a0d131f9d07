import LabelEvaluator
import LabelProject
import LabelResolver
import LabelRules
import LabelTree

/// What `.clearlabel.json` says. A project without one gets the defaults.
package struct Configuration: Sendable {
    static let fileName: String = ProjectRoot.configurationName

    var levels: RuleLevels = RuleLevels()
    package var platforms: [Platform]?
    /// Nil for all.
    var chosenToolkits: Set<Toolkit>?
    var deploymentTargets: [Platform: SystemVersion] = [:]
    package var paths: PathFilter = PathFilter()
    var acceptedSymbols: [Glob] = []
    var conditions: [String: Bool] = [:]
    var outside: OutsideCode = OutsideCode()
    /// The baseline's path from the root.
    var baseline: String?
    /// Of the bytes of the file and of those below it.
    var digest: Digest?
    var isFromFile: Bool = false
    /// Those of the folders below the root, each laid over the ones above it. Only the root's has any.
    var nested: [String: Configuration] = [:]

    var toolkits: Set<Toolkit> { chosenToolkits ?? Set(Toolkit.allCases) }
    /// Whether UIKit or AppKit is wanted in any folder.
    var wantsObjects: Bool { ([self] + nested.values).contains { $0.toolkits != [.swiftui] } }

    var overrides: Build.Overrides {
        var overrides = Build.Overrides()
        (overrides.flags, overrides.versions, overrides.toolkits) = (conditions, deploymentTargets, toolkits)
        return overrides
    }

    /// Puts one preset in the place of each that the files choose. What they turn off stays off.
    package mutating func usePreset(isStrict: Bool) {
        levels.forcedPreset = isStrict ? .strict : .standard
        for folder in nested.keys { nested[folder]?.usePreset(isStrict: isStrict) }
        digest = Digest { [digest] in $0.write(digest, isStrict) }
    }

    func isStrict(at path: String) -> Bool { at(path).levels.preset(at: path) == .strict }

    /// Nil where the rule is off.
    func severity(of rule: String, found: Severity, at path: String) -> Severity? {
        at(path).levels.severity(of: rule, found: found, at: path)
    }

    /// Whether the control has no name, and shows only symbols for which the team wants none.
    func accepts(_ appearance: Appearance) -> Bool {
        appearance.isUnnamed && !appearance.icons.isEmpty
            && appearance.icons.allSatisfy { icon in
                icon.name.map { name in acceptedSymbols.contains { $0.covers(name) } } ?? false
            }
    }
}
