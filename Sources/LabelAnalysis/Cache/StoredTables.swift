import LabelProject
import LabelStrings
import LabelTemplate
import LabelTree

/// The cache's copy of a project's parsed string tables, which is several times quicker to read than their files.
final class StoredTables: Sendable {
    private struct Entry: ByteCoded {
        let version: Digest?
        let rows: ByteString

        init(version: Digest?, rows: ByteString) { (self.version, self.rows) = (version, rows) }
        init(from reader: inout ByteReader) throws { try self.init(version: reader.read(), rows: reader.read()) }
        func write(to writer: inout ByteWriter) { writer.write(version, rows) }
    }

    private let cache: Cache
    private let name: [String]
    /// Both by path.
    private let loaded: Locked<[String: Entry]?> = Locked(nil)
    private let added: Locked<[String: Entry]> = Locked([:])

    private var entries: [String: Entry] { loaded.once { cache.load(name) ?? [:] } }

    init(of project: Project, in cache: Cache) { (self.cache, name) = (cache, ["tables", project.root]) }

    func memory(of file: ProjectFile) -> TableMemory {
        TableMemory { [self] in
            entries[file.path].flatMap { $0.version == file.digest ? [[String]](decoding: $0.rows.bytes) : nil }
        } keep: { [self] rows in
            let entry = Entry(version: file.digest, rows: ByteString(rows.encoded()))
            added.withLock { $0[file.path] = entry }
        }
    }

    /// Leaves out the tables that the project no longer has.
    func store(for project: Project) {
        let new: [String: Entry] = added.withLock { $0 }
        guard !new.isEmpty else { return }
        let paths = Set(project.files(of: .stringTable).map(\.path))
        cache.store(entries.merging(new) { $1 }.filter { paths.contains($0.key) }, as: name)
    }
}
