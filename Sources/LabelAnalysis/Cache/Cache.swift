import Foundation
import LabelProject
import LabelTemplate
import LabelTree

/// A folder of values that earlier runs of this very build worked out. Any fault in it is only a miss.
package struct Cache: Sendable {
    static let suffix: String = ".clearlabel-cache"

    var sizeLimit: Int = 256 << 20
    var countLimit: Int = 2_000
    private let folder: URL
    private let build: Digest

    /// Nil where the running build cannot be told from another.
    package init?(folder: String) {
        guard let path = Bundle.main.executablePath.flatMap({ try? FileSystem.resolve($0) }),
            let attributes = try? FileManager.default.attributesOfItem(atPath: path),
            let date = attributes[.modificationDate] as? Date
        else { return nil }
        let numbers = [FileAttributeKey.size, .systemFileNumber].map { (attributes[$0] as? NSNumber)?.uint64Value }
        self.init(folder: folder, build: Digest { $0.write(path, date.timeIntervalSinceReferenceDate, numbers) })
    }

    init(folder: String, build: Digest) {
        self.folder = URL(filePath: folder, directoryHint: .isDirectory)
        self.build = build
    }

    /// The user's own folder for caches, if the environment names one.
    package static func defaultFolder(in environment: [String: String]) -> String? {
        #if os(macOS)
        let usual = "Library/Caches"
        #else
        let usual = ".cache"
        #endif
        let candidates = [environment["XDG_CACHE_HOME"], environment["HOME"].map { FilePath.join($0, usual) }]
        return candidates.compactMap { $0 }.first { $0.hasPrefix("/") }.map { FilePath.join($0, "clearlabel") }
    }

    /// Each name has room for one version.
    func load<Value: ByteCoded>(_ name: [String], version: Digest? = nil) -> Value? {
        Timings.measure(.cache) {
            guard let bytes = try? FileSystem.data(of: file(name).path, sizeLimit: sizeLimit),
                let entry = Entry<Value>(decoding: Array(bytes)), entry.key == key(name, version)
            else { return nil }
            Timings.count("hits")
            return entry.value
        }
    }

    /// The file appears whole or not at all, so runs can share the folder without locks.
    func store(_ value: some ByteCoded, as name: [String], version: Digest? = nil) {
        let bytes = Data(Entry(key: key(name, version), value: value).encoded())
        guard bytes.count <= sizeLimit else { return }
        // Templates hold parts of the source.
        try? FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        guard (try? FileSystem.replace(file(name).path, with: bytes, isDurable: false)) != nil else { return }
        trim()
    }

    private func key(_ name: [String], _ version: Digest?) -> Digest { Digest { $0.write(build, name, version) } }

    private func file(_ name: [String]) -> URL { folder.appending(path: key(name, nil).hexadecimal + Self.suffix) }

    /// Removes the oldest entries past the limits, and never a file of another kind.
    private func trim() {
        let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter {
            $0.hasSuffix(Self.suffix)
        }
        let entries: [(path: String, size: Int, date: Date)] = names.compactMap { name in
            let path = FilePath.join(folder.path, name)
            guard let attributes = try? FileManager.default.attributesOfItem(atPath: path) else { return nil }
            return (
                path, (attributes[.size] as? NSNumber)?.intValue ?? 0,
                attributes[.modificationDate] as? Date ?? .distantPast
            )
        }
        var total = 0
        for (rank, entry) in entries.sorted(by: { $0.date > $1.date }).enumerated() {
            total += entry.size
            if total > sizeLimit || rank >= countLimit { unlink(entry.path) }
        }
    }
}

/// It holds its key, so that a file under a wrong name is not believed.
private struct Entry<Value: ByteCoded>: ByteCoded {
    let key: Digest
    let value: Value

    init(key: Digest, value: Value) { (self.key, self.value) = (key, value) }

    init(from reader: inout ByteReader) throws { try self.init(key: reader.read(), value: reader.read()) }

    func write(to writer: inout ByteWriter) { writer.write(key, value) }
}
