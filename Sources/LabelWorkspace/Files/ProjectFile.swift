import LabelResolver
import LabelSource

/// A file of the project, on disk or in memory. Its bytes are read anew for each use.
struct ProjectFile: Sendable {
    enum Kind: Sendable {
        case swift, stringTable, manifest, xcodeProject, buildConfiguration

        /// Well above real catalogs, which reach 12 MB.
        var sizeLimit: Int { self == .swift ? SourceLimits.fileSize : 64 << 20 }
    }

    /// From the root.
    let path: String
    /// The absolute path without links. For a file in memory, its path.
    let realPath: String
    private(set) var kind: Kind
    private let memory: [UInt8]?

    /// Nil for a file of no interest.
    init?(path: String, realPath: String, memory: [UInt8]? = nil) {
        if path.hasSuffix(".swift") {
            kind = .swift
        } else if StringFile.isTable(path) {
            kind = .stringTable
        } else if path.hasSuffix(".xcconfig") {
            kind = .buildConfiguration
        } else if path.hasSuffix(".xcodeproj/project.pbxproj") {
            kind = .xcodeProject
        } else {
            return nil
        }
        self.path = path
        self.realPath = realPath
        self.memory = memory
        if kind == .swift, isManifest { kind = .manifest }
    }

    var isInMemory: Bool { memory != nil }

    func read() throws(FileError) -> [UInt8] {
        guard let memory else { return try FileSystem.contents(of: realPath, sizeLimit: kind.sizeLimit) }
        guard memory.count <= kind.sizeLimit else { throw FileError(size: memory.count, limit: kind.sizeLimit) }
        return memory
    }

    /// Empty if the file cannot be read.
    var text: String { String(decoding: DecodedText((try? read()) ?? []).utf8, as: UTF8.self) }

    /// An app may well have a model or a view named Package.
    private var isManifest: Bool {
        let name = FilePath.name(path)
        guard name == "Package.swift" || name.hasPrefix("Package@swift-") else { return false }
        let text = text
        return text.contains("swift-tools-version") || text.contains("PackageDescription")
    }
}
