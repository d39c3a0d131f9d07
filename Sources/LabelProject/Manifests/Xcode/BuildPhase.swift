import LabelTree

extension Project {
    /// The platforms of the target whose script phase has this environment, if Xcode's sandbox withholds the project.
    /// Empty where the environment does not tell either.
    package func withheldPlatforms(inBuildPhase environment: [String: String]) -> [Platform]? {
        let projects: [ProjectFile] = files(of: .xcodeProject)
        let isWithheld: Bool = projects.isEmpty ? !unreadableFolders.isEmpty : projects.allSatisfy { $0.digest == nil }
        guard isWithheld else { return nil }
        var settings = BuildSettings()
        settings.apply(environment.filter { ["SUPPORTED_PLATFORMS", "TARGETED_DEVICE_FAMILY"].contains($0.key) })
        // In a script, `SDKROOT` is a path and not the kit's name.
        settings.apply(["SDKROOT": environment["PLATFORM_NAME", default: ""].replacing("simulator", with: "os")])
        return settings.destinations.platforms.sorted()
    }
}
