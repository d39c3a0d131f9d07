import LabelRules
import LabelTree

/// A command-line option. Those that several commands take are declared here.
struct Option: Sendable {
    /// With its two hyphens.
    let name: String
    var shortName: String?
    /// What help calls the option's value. Nil for a flag.
    var valueName: String?
    let help: String
    /// The values that shells offer.
    var choices: [String] = []
}

extension Option {
    static let help: Option = Option(name: "--help", shortName: "-h", help: "Show help.")
    static let version: Option = Option(name: "--version", help: "Show the version.")
    static let root: Option = Option(
        name: "--root", valueName: "DIR",
        help: "The project's folder. By default the nearest with .clearlabel.json, else the repository, else the "
            + "package or Xcode project.")
    static let fileList: Option = Option(
        name: "--file-list", valueName: "FILE", help: "Take paths from a file, one a line, such as an .xcfilelist.")
    static let platform: Option = Option(
        name: "--platform", valueName: "LIST",
        help: "Any of \(Platform.allCases.map(\.rawValue).joined(separator: ",")). By default those of the project, "
            + "else iphone,ipad.", choices: Platform.allCases.map(\.rawValue))
    static let typeSize: Option = Option(
        name: "--type-size", valueName: "NAME",
        help: "A DynamicTypeSize case, from xSmall to accessibility5. By default large.",
        choices: TypeSize.allCases.map(\.rawValue))
    static let rule: Option = Option(
        name: "--rule", valueName: "LIST", help: "Only these rules, by their ids.", choices: Rules.all.map(\.id))
    static let preset: Option = Option(
        name: "--preset", valueName: "NAME",
        help:
            "standard or strict, in place of the configuration's. Strict adds the milder cases, and makes notes warnings.",
        choices: ["standard", "strict"])
    static let language: Option = Option(
        name: "--language", valueName: "CODE", help: "Give the wording in one of the project's languages, such as de.")
    static let noCache: Option = Option(name: "--no-cache", help: "Neither read nor write the cache.")
    static let cacheDirectory: Option = Option(
        name: "--cache-dir", valueName: "DIR", help: "The cache's folder. By default one in your user's cache folder.")
    static let noSkipping: Option = Option(
        name: "--no-skipping", help: "Parse every file, with no cache. It is slower and should give the same result.")

    static let timings: Option = Option(
        name: "--timings", help: "Print the time and the counts of each phase on standard error.")

    /// What every command takes.
    static let general: [Option] = [.timings, .help, .version]
    /// What every command that reads sources takes.
    static let project: [Option] = [.fileList, .root, .platform, .typeSize, .noCache, .cacheDirectory, .noSkipping]

    static func output(help: String) -> Option { Option(name: "--output", valueName: "FILE", help: help) }

    static func format(_ names: [String]) -> Option {
        Option(
            name: "--format", valueName: "NAME", help: "One of \(names.joined(separator: ", ")). By default text.",
            choices: names)
    }
}
