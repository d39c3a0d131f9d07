// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "DesignSystem",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "DesignSystem", targets: ["DesignSystem"])],
    dependencies: [.package(name: "ClearLabel", path: "../..", traits: [])],
    targets: [
        .target(
            name: "DesignSystem",
            dependencies: [.product(name: "ClearLabel", package: "ClearLabel", condition: .when(platforms: [.linux]))],
            swiftSettings: [.defaultIsolation(MainActor.self, .when(platforms: [.linux]))]),
        .testTarget(name: "DesignSystemTests", dependencies: ["DesignSystem"]),
    ]
)
