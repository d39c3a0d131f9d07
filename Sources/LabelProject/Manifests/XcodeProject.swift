import Foundation
import LabelTree

/// The targets of a `project.pbxproj`.
struct XcodeProject {
    private typealias Object = [String: Any]

    private let file: ProjectFile
    private let configurationFiles: [ProjectFile]
    private let objects: Object
    private let project: Object

    init(_ file: ProjectFile, configurationFiles: [ProjectFile]) throws(FileError) {
        self.file = file
        self.configurationFiles = configurationFiles
        let archive: Object?
        do {
            archive =
                try PropertyListSerialization.propertyList(from: Data(file.contents().bytes), format: nil) as? Object
        } catch {
            throw FileError(error)
        }
        objects = archive?["objects"] as? Object ?? [:]
        guard let project = objects[archive?["rootObject"] as? String ?? ""] as? Object else {
            throw FileError("it holds no project")
        }
        self.project = project
    }

    /// The settings of each configuration of each app, or of the other products where there is no app.
    var productSettings: [BuildSettings] {
        let products = list("targets", of: project).filter { !productType($0).contains("test") }
        let apps = products.filter { productType($0).contains(".application") || productType($0).contains("watchkit") }
        let embedded = apps.flatMap { list("dependencies", of: $0) }.compactMap {
            object("target", of: $0).flatMap(name)
        }
        let targets = apps.isEmpty ? products : apps
        guard !targets.isEmpty else { return configurations(of: project).map { settings([$0]) } }
        return targets.flatMap { target in
            let all = configurations(of: target).map { configuration in
                settings(configurations(of: project).filter { name($0) == name(configuration) } + [configuration])
            }
            // A Mac app inside another app is a launcher or an agent, and does not make the project a Mac app.
            return embedded.contains(name(target) ?? "") ? all.filter { !$0.isForMacAlone } : all
        }
    }

    private func settings(_ levels: [Object]) -> BuildSettings {
        var settings = BuildSettings()
        for level in levels {
            let base =
                object("baseConfigurationReference", of: level)?["path"]
                ?? level["baseConfigurationReferenceRelativePath"]
            if let path = base as? String,
                let base = BuildSettings.file(named: path, near: file.path, among: configurationFiles)
            {
                settings.apply(base, among: configurationFiles)
            }
            settings.apply(level["buildSettings"] as? Object ?? [:])
        }
        return settings
    }

    private func configurations(of owner: Object) -> [Object] {
        list("buildConfigurations", of: object("buildConfigurationList", of: owner) ?? [:])
    }

    private func name(_ object: Object) -> String? { object["name"] as? String }

    private func productType(_ target: Object) -> String { target["productType"] as? String ?? "" }

    private func object(_ field: String, of owner: Object) -> Object? {
        (owner[field] as? String).flatMap { objects[$0] as? Object }
    }

    private func list(_ field: String, of owner: Object) -> [Object] {
        (owner[field] as? [String] ?? []).compactMap { objects[$0] as? Object }
    }
}

extension BuildSettings {
    fileprivate var isForMacAlone: Bool {
        var platforms = ProjectPlatforms()
        addPlatforms(to: &platforms)
        return platforms.platforms == [.mac]
    }
}
