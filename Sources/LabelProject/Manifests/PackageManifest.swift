import LabelSource
import LabelTemplate
import LabelTree

/// Finds entries such as `.iOS(.v17)` and `.macOS("14.4")`. A `.when(platforms: [.iOS])` has no version and is no entry.
enum PackageManifest {
    static func addPlatforms(of manifest: ProjectFile, to platforms: inout ProjectPlatforms) throws(FileError) {
        let template: FileTemplate = Lowering.lower(try manifest.contents().bytes, keepsEveryBody: true)
        if let refusal = template.refusal { throw FileError(refusal.message) }
        var entries: [(system: String, version: SystemVersion?)] = []
        let walker = Walker { expression in
            if case .call(.member(_, let name, _, _), let arguments, _) = expression {
                entries.append((name, version(arguments.first?.value)))
            }
            return false
        }
        for member in template.globals + template.types.flatMap(\.members) { walker.finds(in: member) }
        for (system, version) in entries {
            for platform in Platform.allCases where platform.operatingSystem == system {
                platforms.add(platform, from: version)
            }
        }
    }

    private static func version(_ argument: Expr?) -> SystemVersion? {
        switch argument {
        case .member(_, let name, _, _): SystemVersion(name.dropFirst())
        case .string(let segments, _): if case .literal(let text)? = segments.first { SystemVersion(text) } else { nil }
        default: nil
        }
    }
}
