import LabelProject
import LabelTemplate
import LabelTree

/// What the `#if`s and `#available`s of one file come to on one platform. What is not known is a choice.
final class Compilation {
    private static let catalyst: String = "targetEnvironment(macCatalyst)"

    private let platform: Platform
    private let flags: Flags
    private let given: [String: Bool]
    private let mayBeCatalyst: Bool
    /// The oldest system that the code runs on, if that is known.
    private let deploymentTarget: SystemVersion?

    init(of file: FileID, in app: App, for platform: Platform, _ overrides: Build.Overrides) {
        let all: [Target] = app.owners(of: file).map { app.targets[$0] }
        let built: [Target] = all.filter {
            $0.destinations(of: file).platforms.contains { $0.family == platform.family }
        }
        let destinations: Destinations = app.destinations(of: file)
        (self.platform, given) = (platform, overrides.flags)
        flags = Flags(ofAnyOf: (built.isEmpty ? all : built).map { $0.flags(on: platform) })
        mayBeCatalyst = destinations.hasCatalyst || built.isEmpty
        deploymentTarget = overrides.versions[platform] ?? destinations.versions[platform]
    }

    /// An iPhone or iPad app may also be built for the Mac.
    var isCatalyst: Truth {
        platform.family == .iphone && (mayBeCatalyst || given[Self.catalyst] != nil) ? choice(Self.catalyst) : .no
    }

    func truth(of condition: BuildCondition?) -> Truth {
        switch condition {
        case nil: .yes
        case .constant(let holds): Truth(holds)
        case .flag(let name): (given[name] ?? flags[name]).map(Truth.init) ?? choice(name)
        case .not(let inner): truth(of: inner).negated
        case .both(let first, let second): truth(of: first).and(truth(of: second))
        case .either(let first, let second): truth(of: first).or(truth(of: second))
        case .function("os", let name):
            Truth((["OSX": "macOS", "xrOS": "visionOS"][name] ?? name) == platform.operatingSystem)
        case .function("targetEnvironment", "macCatalyst"): isCatalyst
        case .function("swift", let version), .function("compiler", let version): Truth(!version.hasPrefix("<"))
        case .function("canImport", let module):
            Self.platforms(with: module).map { Truth($0.contains(platform)) } ?? choice("canImport(\(module))")
        case .function(let name, let argument): choice("\(name)(\(argument))")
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
        return Truth(
            unknown: Fingerprint("#available").adding(number), "#available(\(system) \(number), *)", holdsAtFirst: true)
    }

    private func choice(_ name: String) -> Truth {
        given[name].map(Truth.init) ?? Truth(unknown: Fingerprint("#if").adding(name), name)
    }

    static func platforms(with module: String) -> [Platform]? {
        switch module {
        case "UIKit": [.iphone, .ipad, .watch, .tv, .vision]
        case "AppKit", "Cocoa": [.mac]
        case "WatchKit": [.watch]
        case "SwiftUI", "Foundation", "Darwin": Platform.allCases
        default: nil
        }
    }
}
