import LabelProject
import LabelRules

/// How severe each rule's findings are, by path.
struct RuleLevels: Sendable {
    enum Preset: String, CaseIterable, Sendable {
        case standard, strict, off
    }

    enum Level: String, CaseIterable, Sendable {
        case off, note, warning, error
    }

    /// The top level of the configuration, or one of its overrides.
    struct Layer: Sendable {
        /// Nil for the whole project.
        let paths: [Glob]?
        let preset: Preset?
        let rules: [String: Level]
        /// That of its file, from which its paths start.
        var folder: String = ""

        func moved(to folder: String) -> Layer { Layer(paths: paths, preset: preset, rules: rules, folder: folder) }
    }

    /// Later ones win.
    var layers: [Layer] = []
    /// That of the command line.
    var forcedPreset: Preset?

    /// Nil where the rule is off.
    /// - Parameter found: What the rule gave this finding, which for a mild case is below the rule's own level.
    func severity(of rule: String, found: Severity, at path: String) -> Severity? {
        let (preset, level) = value(of: rule, at: path)
        let raised = preset == .strict ? max(found, .warning) : found
        guard let level else { return preset == .off ? nil : raised }
        guard let chosen = Severity(rawValue: level.rawValue) else { return nil }
        let isMild = Rules.all.contains { $0.id == rule && found < $0.level }
        return isMild ? min(raised, chosen) : chosen
    }

    func preset(at path: String) -> Preset { value(of: "", at: path).0 }

    private func value(of rule: String, at path: String) -> (Preset, Level?) {
        var (preset, level): (Preset, Level?) = (.standard, nil)
        for layer in layers
        where layer.paths?.contains(where: { $0.covers(FilePath.relative(path, to: layer.folder) ?? path) }) ?? true {
            preset = layer.preset ?? preset
            level = layer.rules[rule] ?? (layer.preset == .off ? nil : level)
        }
        return (preset == .off ? preset : forcedPreset ?? preset, level)
    }
}
