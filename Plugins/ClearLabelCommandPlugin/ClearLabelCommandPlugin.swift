import PackagePlugin

/// `swift package clearlabel [COMMAND] [--target NAME] …` runs the command in the package's folder.
@main
struct ClearLabelCommandPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        try ToolRun(context).run(arguments)
    }
}

#if canImport(XcodeProjectPlugin)
import XcodeProjectPlugin

extension ClearLabelCommandPlugin: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
        try ToolRun(context).run(arguments)
    }
}
#endif
