import Foundation
import TestSupport

@testable import LabelAnalysis
@testable import LabelProject

/// A project in a temporary folder, which goes when this value does.
final class ScratchProject: Sendable {
    let root: String

    init(_ files: [String: String] = [:]) throws {
        root = try FileSystem.resolve(NSTemporaryDirectory()) + "/" + UUID().uuidString
        try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
        for (path, text) in files { try write(Array(text.utf8), to: path) }
    }

    deinit { try? FileManager.default.removeItem(atPath: root) }

    func write(_ bytes: some Sequence<UInt8>, to path: String) throws {
        let place = root + "/" + path
        try FileManager.default.createDirectory(atPath: FilePath.parent(place), withIntermediateDirectories: true)
        try Data(bytes).write(to: URL(fileURLWithPath: place))
    }

    func open(_ paths: String...) throws -> TestProject {
        try TestProject(paths: paths, root: ".", workingDirectory: root)
    }
}

/// A file of one view, whose body starts on line 3.
func view(_ name: String = "Row", _ body: String = unnamedButton) -> String {
    "import SwiftUI\nstruct \(name): View { var body: some View {\n\(body)\n} }\n"
}

let unnamedButton = #"Button { delete() } label: { Image(systemName: "trash") }"#

extension Results {
    /// Each finding as `path:line rule severity`.
    var brief: [String] { findings.map { "\($0.location.path):\($0.location.start.line) \($0.rule) \($0.severity)" } }

    var places: [String] { findings.map { "\($0.location.path):\($0.location.start.line)" } }
}
