import LabelEvaluator
import LabelRules
import LabelTree

extension Configuration {
    static let version: Int = 1
    static let keys: [String] = [
        "$schema", "version", "preset", "rules", "overrides", "platforms", "deploymentTargets", "include", "exclude",
        "acceptedSymbols", "conditions", "components", "modifiers", "baseline",
    ]
    private static let sizeLimit: Int = 1 << 20

    /// Reads the root's own file, if it has one.
    init(in root: String) throws(WorkspaceError) {
        let path = FilePath.join(root, Self.fileName)
        guard FileSystem.kind(of: path) != nil else {
            self.init()
            return
        }
        let bytes: [UInt8]
        do { bytes = try FileSystem.contents(of: path, sizeLimit: Self.sizeLimit) } catch {
            throw WorkspaceError("\(Self.fileName): cannot read this file: \(error.reason)")
        }
        try self.init(bytes: bytes)
    }

    init(bytes: [UInt8]) throws(WorkspaceError) {
        self.init(digest: Digest(bytes))
        let file = try Setting(bytes: bytes)
        // A later version may have other keys, so this comes first.
        if let version = try file.entries().first(where: { $0.key == "version" })?.value,
            version.integer != Self.version
        {
            throw version.fault("expected the number \(Self.version), the only version that this release reads")
        }
        let fields = try file.fields(among: Self.keys)
        levels.layers = [try Self.layer(fields, paths: nil)]
        for override in fields["overrides"]?.items ?? [] {
            let fields = try override.fields(among: ["paths", "preset", "rules"])
            guard let paths = try fields["paths"]?.globs() else { throw override.fault("'paths' is missing") }
            levels.layers.append(try Self.layer(fields, paths: paths))
        }
        if let setting = fields["platforms"] { try readPlatforms(setting) }
        if let setting = fields["deploymentTargets"] { try readDeploymentTargets(setting) }
        paths.included = try fields["include"]?.globs() ?? []
        paths.excluded = try fields["exclude"]?.globs() ?? []
        baseline = try fields["baseline"]?.text()
        acceptedSymbols = try fields["acceptedSymbols"]?.globs() ?? []
        for (name, value) in try fields["conditions"]?.entries() ?? [] { conditions[name] = try value.flag() }
        for (name, value) in try fields["components"]?.entries() ?? [] {
            outside.components[try Self.identifier(name, of: value)] = try Self.component(value)
        }
        for (name, value) in try fields["modifiers"]?.entries() ?? [] {
            outside.modifiers[try Self.identifier(name, of: value)] = try Self.modifier(value)
        }
    }

    private static func layer(_ fields: [String: Setting], paths: [Glob]?) throws(WorkspaceError) -> RuleLevels.Layer {
        var rules: [String: RuleLevels.Level] = [:]
        _ = try fields["rules"]?.fields("rule", among: Rules.all.map(\.id))
        for (rule, level) in try fields["rules"]?.entries() ?? [] { rules[rule] = try level.choice("level") }
        return RuleLevels.Layer(paths: paths, preset: try fields["preset"]?.choice("preset"), rules: rules)
    }

    private mutating func readPlatforms(_ setting: Setting) throws(WorkspaceError) {
        guard !setting.items.isEmpty else { throw setting.fault("expected at least one platform") }
        platforms = try setting.items.map { item throws(WorkspaceError) in try item.choice("platform") }
    }

    private mutating func readDeploymentTargets(_ setting: Setting) throws(WorkspaceError) {
        let fields = try setting.fields("system", among: Set(Platform.allCases.map(\.operatingSystem)).sorted())
        for platform in Platform.allCases {
            guard let field = fields[platform.operatingSystem] else { continue }
            guard let version = (try? field.text()).flatMap(SystemVersion.init) else {
                throw field.fault("expected a version in quotes, such as \"17.0\"")
            }
            deploymentTargets[platform] = version
        }
    }
}
