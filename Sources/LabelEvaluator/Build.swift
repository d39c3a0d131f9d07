import LabelTemplate
import LabelTree

/// What is known about the build whose code is read.
package struct Build: Sendable {
    package let platform: Platform
    /// The platforms that run this build: its own, and for iOS perhaps both iPhone and iPad.
    package var devices: [Platform]
    /// All the platforms of the run.
    package let platforms: [Platform]
    /// Compilation conditions of known value. Any other is a choice.
    package let flags: [String: Bool]
    /// The oldest system that the app runs on, if that is known.
    package var deploymentTarget: SystemVersion?
    package var outside: OutsideCode = OutsideCode()

    package init(platform: Platform, among platforms: [Platform], flags: [String: Bool] = [:]) {
        self.platform = platform
        devices = [platform]
        self.platforms = platforms
        self.flags = flags
    }

    /// An iPhone or iPad app may also be built for the Mac.
    var isCatalyst: Truth { platform == .iphone || platform == .ipad ? flag("targetEnvironment(macCatalyst)") : .no }

    func truth(of condition: BuildCondition?) -> Truth {
        switch condition {
        case nil: .yes
        case .constant(let holds): Truth(holds)
        case .flag(let name): flag(name)
        case .not(let inner): truth(of: inner).negated
        case .both(let first, let second): truth(of: first).and(truth(of: second))
        case .either(let first, let second): truth(of: first).or(truth(of: second))
        case .function("os", let name):
            Truth((["OSX": "macOS", "xrOS": "visionOS"][name] ?? name) == platform.operatingSystem)
        case .function("targetEnvironment", "macCatalyst"): isCatalyst
        case .function("swift", let version), .function("compiler", let version): Truth(!version.hasPrefix("<"))
        case .function("canImport", let module):
            Self.platforms(with: module).map { Truth($0.contains(platform)) } ?? flag("canImport(\(module))")
        case .function(let name, let argument): flag("\(name)(\(argument))")
        }
    }

    /// Nil where it is not known.
    func holds(_ condition: BuildCondition?) -> Bool? {
        let truth: Truth = truth(of: condition)
        return truth == .yes ? true : truth == .no ? false : nil
    }

    /// Whether the system is at least the version that `#available` gives for it.
    func isAvailable(_ versions: [String: String]) -> Truth {
        let system: String = platform.operatingSystem
        guard let version = versions[system] else { return .yes }
        if let needed = SystemVersion(version) {
            if let deploymentTarget, needed <= deploymentTarget { return .yes }
            // Authors write such a version to keep a system out of the branch.
            if needed.major >= 99 { return .no }
        }
        let number = version.hasSuffix(".0") ? String(version.dropLast(2)) : version
        return Truth(unknown: Fingerprint("#available").adding(number), "#available(\(system) \(number), *)")
    }

    /// Whether a file's imports allow this platform. A file that suits none of the run's platforms is read on all.
    func admits(imports: [String]) -> Bool {
        let allowed = imports.compactMap(Self.platforms).reduce(Set(platforms)) { $0.intersection($1) }
        return allowed.isEmpty || allowed.contains(platform)
    }

    private func flag(_ name: String) -> Truth {
        flags[name].map(Truth.init) ?? Truth(unknown: Fingerprint("#if").adding(name), name)
    }

    private static func platforms(with module: String) -> [Platform]? {
        switch module {
        case "UIKit": [.iphone, .ipad, .watch, .tv, .vision]
        case "AppKit", "Cocoa": [.mac]
        case "WatchKit": [.watch]
        case "SwiftUI", "Foundation", "Darwin": Platform.allCases
        default: nil
        }
    }
}
