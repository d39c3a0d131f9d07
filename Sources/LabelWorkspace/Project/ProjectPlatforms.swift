import LabelTree

/// The version of an operating system, without its patch number.
package struct SystemVersion: Comparable, Sendable {
    package let major: Int
    package let minor: Int

    /// Reads `17`, `16.4`, and a manifest's `10_15`.
    package init?(_ text: some StringProtocol) {
        let numbers = text.split { $0 == "." || $0 == "_" }.map { Int($0) }
        guard let major = numbers.first ?? nil else { return nil }
        self.major = major
        minor = (numbers.dropFirst().first ?? nil) ?? 0
    }

    package static func < (left: Self, right: Self) -> Bool { (left.major, left.minor) < (right.major, right.minor) }
}

/// What a project says that it runs on.
package struct ProjectPlatforms: Equatable, Sendable {
    /// The lowest version for each platform that states one.
    package private(set) var deploymentTargets: [Platform: SystemVersion] = [:]
    private var stated: Set<Platform> = []

    /// Sorted. iPhone and iPad where the project states none.
    package var platforms: [Platform] { stated.isEmpty ? [.iphone, .ipad] : stated.sorted() }

    mutating func add(_ platform: Platform, from version: SystemVersion?) {
        stated.insert(platform)
        if let version { deploymentTargets[platform] = min(version, deploymentTargets[platform] ?? version) }
    }
}

extension ProjectPlatforms {
    /// Xcode projects decide, since packages list all that they could run on. Then come packages, then loose settings.
    init(files: [ProjectFile]) {
        let configurations = files.filter { $0.kind == .buildConfiguration }
        let manifests = Self.outermost(files.filter { $0.kind == .manifest }, folder: FilePath.parent)
        let isPackage = manifests.contains { FilePath.parent($0.path).isEmpty }
        let projects = files.filter { $0.kind == .xcodeProject && !(isPackage && Self.isExample($0.path)) }
        for project in Self.outermost(projects, folder: { FilePath.parent(FilePath.parent($0)) }) {
            for settings in XcodeProject(project, configurationFiles: configurations).productSettings {
                settings.addPlatforms(to: &self)
            }
        }
        guard stated.isEmpty else { return }
        for manifest in manifests { PackageManifest.addPlatforms(of: manifest.text, to: &self) }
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
