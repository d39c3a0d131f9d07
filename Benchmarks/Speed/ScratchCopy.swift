import Foundation

/// A copy of a project that may be edited, with a cache of its own. It goes when this value does.
final class ScratchCopy {
    private let scratch: URL = URL.temporaryDirectory.appending(path: "clearlabel-benchmark-\(UUID().uuidString)")
    private var editCount: Int = 0

    var root: URL { scratch.appending(path: "project") }
    var output: URL { scratch.appending(path: "output") }
    private var cache: URL { scratch.appending(path: "cache") }

    init(fill: (URL) throws -> Void) throws {
        try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
        try fill(root)
    }

    convenience init(copying folder: String) throws {
        try self.init { try FileManager.default.copyItem(at: URL(filePath: folder).resolvingSymlinksInPath(), to: $0) }
    }

    /// Several projects side by side, as in one repository.
    convenience init(joining folders: [String]) throws {
        try self.init { root in
            try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true)
            for (position, folder) in folders.enumerated() {
                try FileManager.default.copyItem(
                    at: URL(filePath: folder).resolvingSymlinksInPath(), to: root.appending(path: "\(position)"))
            }
        }
    }

    deinit { try? FileManager.default.removeItem(at: scratch) }

    /// Sorted, and without links or hidden folders.
    static func swiftFiles(in folder: URL) -> [URL] {
        let all = FileManager.default.enumerator(
            at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
        return (all?.compactMap { $0 as? URL } ?? []).filter {
            $0.pathExtension == "swift" && (try? $0.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
        }.sorted { $0.path < $1.path }
    }

    func run(_ arguments: [String], with program: Program = .clearlabel) throws -> Cost {
        try program.run(arguments + ["--root", root.path, "--cache-dir", cache.path], output: output)
    }

    func printed(by arguments: [String]) throws -> Data {
        _ = try run(arguments)
        return try Data(contentsOf: output)
    }

    func clearCache() { try? FileManager.default.removeItem(at: cache) }

    /// The file of median size among the views with a button.
    func typicalView() throws -> URL {
        let views: [(file: URL, size: Int)] = Self.swiftFiles(in: root).compactMap { file in
            guard !file.path.dropFirst(root.path.count).contains("Test"), let data = try? Data(contentsOf: file),
                ["some View", "Button"].allSatisfy({ data.range(of: Data($0.utf8)) != nil })
            else { return nil }
            return (file, data.count)
        }
        guard !views.isEmpty else { throw Failure("a project has no view with a button to edit") }
        return views.sorted { $0.size < $1.size }[views.count / 2].file
    }

    /// The file's text with one more view, which has a fault.
    func edited(_ file: URL) throws -> String {
        editCount += 1
        return String(decoding: try Data(contentsOf: file), as: UTF8.self) + """

            struct Added\(editCount): View {
                var body: some View { Button {} label: { Image(systemName: "\(editCount).circle") } }
            }

            """
    }

    func edit(_ file: URL) throws { try Data(edited(file).utf8).write(to: file, options: .atomic) }
}
