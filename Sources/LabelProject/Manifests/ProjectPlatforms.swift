import LabelTree

/// What a project says that it runs on.
package struct ProjectPlatforms: Equatable, Sendable {
    /// The lowest version for each platform that states one.
    package private(set) var deploymentTargets: [Platform: SystemVersion] = [:]
    /// The projects and manifests that could not be read, by path.
    package private(set) var faults: [String: FileError] = [:]
    private var stated: Set<Platform> = []

    /// Sorted. iPhone and iPad where the project states none.
    package var platforms: [Platform] { stated.isEmpty ? [.iphone, .ipad] : stated.sorted() }

    mutating func add(_ platform: Platform, from version: SystemVersion?) {
        stated.insert(platform)
        if let version { deploymentTargets[platform] = min(version, deploymentTargets[platform] ?? version) }
    }

    /// What is given has the last word.
    package func overridden(platforms: [Platform]?, deploymentTargets given: [Platform: SystemVersion])
        -> ProjectPlatforms
    {
        var result = self
        result.stated = platforms.map(Set.init) ?? stated
        result.deploymentTargets.merge(given) { _, given in given }
        return result
    }
}

extension ProjectPlatforms {
    /// Xcode projects decide, since packages list all that they could run on. Then come packages, then loose settings.
    /// Call it on a large stack.
    package init(files: [ProjectFile]) {
        let configurations = files.filter { $0.kind == .buildConfiguration }
        let manifests = Self.outermost(files.filter { $0.kind == .manifest }, folder: FilePath.parent)
        let isPackage = manifests.contains { FilePath.parent($0.path).isEmpty }
        let projects = files.filter { $0.kind == .xcodeProject && !(isPackage && Self.isExample($0.path)) }
        for project in Self.outermost(projects, folder: { FilePath.parent(FilePath.parent($0)) }) {
            do {
                for settings in try XcodeProject(project, configurationFiles: configurations).productSettings {
                    settings.addPlatforms(to: &self)
                }
            } catch {
                faults[project.path] = error
            }
        }
        guard stated.isEmpty else { return }
        for manifest in manifests {
            do { try PackageManifest.addPlatforms(of: manifest, to: &self) } catch { faults[manifest.path] = error }
        }
        guard stated.isEmpty else { return }
        for file in configurations {
            var settings = BuildSettings()
            settings.apply(file, among: configurations)
            settings.addPlatforms(to: &self)
        }
    }

    private static func outermost(_ files: [ProjectFile], folder: (String) -> String) -> [ProjectFile] {
        let folders = files.map { folder($0.path) }
        return zip(files, folders).filter { _, own in !folders.contains { $0 != own && FilePath.isWithin(own, $0) } }
            .map(\.0)
    }

    /// A library's demonstration app says little about the library.
    private static func isExample(_ path: String) -> Bool {
        ["example", "demo", "sample"].contains { path.lowercased().contains($0) }
    }
}
