import PackagePlugin

/// `swift package clearlabel-fix [COMMAND] [--target NAME] …` runs `fix`, or another command that writes to the project.
@main
struct ClearLabelFixPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        try ToolRun(context).run(withCommand(arguments))
    }

    private func withCommand(_ arguments: [String]) -> [String] {
        // Xcode puts the chosen targets first.
        var extractor = ArgumentExtractor(arguments)
        _ = extractor.extractOption(named: "target")
        let isNamed = ["fix", "baseline", "report", "transcript"].contains(extractor.remainingArguments.first ?? "")
        return isNamed ? arguments : ["fix"] + arguments
    }
}

#if canImport(XcodeProjectPlugin)
import XcodeProjectPlugin

extension ClearLabelFixPlugin: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
        try ToolRun(context).run(withCommand(arguments))
    }
}
#endif
