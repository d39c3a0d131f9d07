// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "ClearLabel",
    platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
    targets: [
        .target(name: "LabelTree"),
        .target(name: "LabelResolver", dependencies: ["LabelTree"]),
        .target(name: "LabelRules", dependencies: ["LabelTree", "LabelResolver"]),

        .target(name: "LabelTemplate", dependencies: ["LabelTree"]),
    ],
    swiftLanguageModes: [.v6]
)
