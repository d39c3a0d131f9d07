// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder in which a Linux toolchain keeps its own build of SwiftSyntax, which saves a long first build.
func toolchainSyntaxFolder() -> String? {
    #if os(Linux)
    guard Context.environment["CLEARLABEL_SWIFT_SYNTAX"] != "package" else { return nil }
    // The manifest runs with the PackageDescription library of the toolchain that builds the package. Unlike the
    // search path, that library's place is right under toolchain managers too.
    let mappings: Data = FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data()
    for line in String(decoding: mappings, as: UTF8.self).split(separator: "\n") {
        guard let start = line.firstIndex(of: "/"), let end = line.range(of: "/pm/ManifestAPI/") else { continue }
        let folder: String = line[start..<end.lowerBound] + "/host"
        if FileManager.default.fileExists(atPath: folder + "/SwiftParser.swiftmodule") { return folder }
    }
    #endif
    return nil
}

let labelSource: Target = .target(name: "LabelSource", dependencies: ["LabelTree", "LabelTemplate"])

let analyser: [Target.Dependency] = [
    "LabelTree", "LabelResolver", "LabelRules", "LabelRender", "LabelTemplate", "LabelSource", "LabelEvaluator",
    "LabelNaming",
]

// Styles and scripts are compiled in, so that nothing needs a resource bundle.
let drawingFiles: [Resource] = ["layout.css", "content.css", "controls.css", "containers.css", "drawing.js"].map {
    .embedInCode("HTML/Files/" + $0)
}
let pageFiles: [Resource] = ["page.css", "overview.css", "entries.css", "page.js"].map { .embedInCode($0) }

let package = Package(
    name: "ClearLabel",
    platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
    products: [
        .library(name: "ClearLabel", targets: ["ClearLabel"]),
        .executable(name: "clearlabel", targets: ["LabelCLI"]),
    ],
    targets: [
        .target(name: "LabelTree"),
        .target(name: "LabelResolver", dependencies: ["LabelTree"]),
        .target(name: "LabelRules", dependencies: ["LabelTree", "LabelResolver"]),
        .target(name: "LabelRender", dependencies: ["LabelTree", "LabelResolver"], resources: drawingFiles),
        .target(name: "ClearLabel", dependencies: ["LabelTree", "LabelResolver", "LabelRules", "LabelRender"]),

        .target(name: "LabelTemplate", dependencies: ["LabelTree"]),
        labelSource,
        .target(name: "LabelEvaluator", dependencies: ["LabelTree", "LabelTemplate"]),
        .target(name: "LabelNaming", dependencies: ["LabelTree", "LabelResolver", "LabelSource"]),
        .target(name: "LabelPageFiles", resources: pageFiles),
        .target(name: "LabelWorkspace", dependencies: analyser + ["LabelPageFiles"]),
        .target(name: "LabelServer", dependencies: ["LabelRules", "LabelWorkspace"]),
        .executableTarget(
            name: "LabelCLI",
            dependencies: [
                "LabelTree", "LabelResolver", "LabelRules", "LabelRender", "LabelTemplate", "LabelWorkspace",
                "LabelServer",
            ]),
        .executableTarget(name: "naming-benchmark", dependencies: ["LabelWorkspace"], path: "Benchmarks/Naming"),
        .executableTarget(
            name: "speed-benchmark", dependencies: ["LabelSource", "LabelWorkspace"], path: "Benchmarks/Speed"),

        .executableTarget(name: "BrowserSpecimens", dependencies: ["ClearLabel"], path: "Tests/Browser/Specimens"),
        .target(name: "Mutation", dependencies: ["LabelTree"], path: "Tests/Mutation"),
        .testTarget(name: "LabelSourceTests", dependencies: ["LabelTree", "LabelTemplate", "LabelSource", "Mutation"]),
        .testTarget(name: "LabelResolverTests", dependencies: ["LabelTree", "LabelResolver", "Mutation"]),
        .testTarget(name: "LabelWorkspaceTests", dependencies: analyser + ["LabelWorkspace", "Mutation"]),
        .testTarget(name: "LabelRenderTests", dependencies: ["LabelTree", "LabelResolver", "LabelRender"]),
        .testTarget(name: "ClearLabelTests", dependencies: ["ClearLabel"]),
        .testTarget(name: "ParityTests", dependencies: analyser + ["LabelWorkspace", "ClearLabel"]),
        .testTarget(name: "LabelServerTests", dependencies: ["LabelTree", "LabelServer"]),
        .testTarget(name: "LabelCLITests", dependencies: ["LabelCLI"]),
        .testTarget(name: "AnalysisTests", dependencies: analyser + ["LabelWorkspace"]),
    ],
    swiftLanguageModes: [.v6]
)

if let folder = toolchainSyntaxFolder() {
    labelSource.linkerSettings = [.unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder])]
    // Only LabelSource imports SwiftSyntax, but the compiler also loads it for each target built on LabelSource.
    for target in package.targets {
        target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(["-I", folder])]
    }
} else {
    package.dependencies.append(.package(url: "https://github.com/swiftlang/swift-syntax.git", "602.0.0"..<"700.0.0"))
    for module in ["SwiftSyntax", "SwiftParser"] {
        labelSource.dependencies.append(.product(name: module, package: "swift-syntax"))
    }
}

// For the plugins, SwiftPM builds the command a second time. Work on this package can do without.
if Context.environment["CLEARLABEL_PLUGINS"] != "omit" {
    let verb: PluginCommandIntent = .custom(verb: "clearlabel", description: "Check what SwiftUI controls show and say")
    package.targets += [
        .plugin(name: "ClearLabelBuildPlugin", capability: .buildTool(), dependencies: ["LabelCLI"]),
        .plugin(name: "ClearLabelCommandPlugin", capability: .command(intent: verb), dependencies: ["LabelCLI"]),
    ]
    package.products += [
        .plugin(name: "ClearLabelBuildPlugin", targets: ["ClearLabelBuildPlugin"]),
        .plugin(name: "ClearLabelCommandPlugin", targets: ["ClearLabelCommandPlugin"]),
        // SwiftPM finds a plugin's tool only as a product that is named like its target.
        .executable(name: "LabelCLI", targets: ["LabelCLI"]),
    ]
}
