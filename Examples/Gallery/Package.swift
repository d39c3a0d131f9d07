// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Gallery",
    platforms: [.macOS(.v13)],
    dependencies: [.package(name: "ClearLabel", path: "../..", traits: [])],
    targets: [.executableTarget(name: "Gallery", dependencies: [.product(name: "ClearLabel", package: "ClearLabel")])]
)
