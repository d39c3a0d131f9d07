import LabelSource
import LabelTemplate
import Synchronization

/// What has been worked out from one version of a Swift file. It holds wherever and whenever those bytes turn up.
final class SourceFacts: Sendable, ByteCoded {
    private struct State {
        var template: FileTemplate?
        /// The template as the cache has it.
        var stored: ByteString?

        var isStored: Bool { template == nil || stored != nil }
    }

    /// Nil where the file could not be read.
    let digest: Digest?
    /// Nil where the file is not text.
    let outline: FileOutline?
    let size: Int
    private let state: Mutex<State>

    /// Takes the facts from `known` if the file's bytes are among them.
    static func of(_ file: ProjectFile, known: [Digest: SourceFacts]) -> SourceFacts {
        do throws(FileError) {
            let bytes = try file.read()
            let digest = Digest(bytes)
            if let facts = known[digest] { return facts }
            return SourceFacts(try SourceText(bytes: bytes), digest: digest)
        } catch {
            return SourceFacts(refusing: error)
        }
    }

    static func byDigest(_ all: [SourceFacts]) -> [Digest: SourceFacts] {
        Dictionary(all.compactMap { facts in facts.digest.map { ($0, facts) } }) { first, _ in first }
    }

    private init(_ text: SourceText, digest: Digest) {
        self.digest = digest
        outline = FileOutline(text.decoded.utf8)
        size = text.decoded.utf8.count
        state = Mutex(State())
    }

    private init(refusing error: FileError) {
        (digest, outline, size) = (nil, nil, 0)
        state = Mutex(State(template: Self.refusal(error)))
    }

    init(from reader: inout ByteReader) throws {
        digest = try reader.read()
        outline = try reader.read()
        size = try reader.read()
        state = Mutex(State(stored: try reader.read()))
    }

    func write(to writer: inout ByteWriter) { writer.write(digest, outline, size, state.withLock { $0.stored }) }

    /// Brings what `write` writes up to date, and returns whether there was anything new. Call it on a large stack.
    func prepareForStoring() -> Bool {
        state.withLock { state in
            guard !state.isStored, let template = state.template else { return false }
            state.stored = ByteString(template.encoded())
            return true
        }
    }

    var isLowered: Bool { state.withLock { $0.template != nil } }

    /// Call it on a large stack, unless the file is lowered already.
    func template(of file: ProjectFile) -> FileTemplate {
        state.withLock { state in
            if let template = state.template { return template }
            if let template = state.stored.flatMap({ FileTemplate(decoding: $0.bytes) }) {
                state.template = template
                return template
            }
            do throws(FileError) {
                let bytes = try file.read()
                guard Digest(bytes) == digest else { throw FileError("it changed during the run") }
                let template = Lowering.lower(try SourceText(bytes: bytes).decoded.utf8)
                state.template = template
                return template
            } catch {
                return Self.refusal(error)
            }
        }
    }

    private static func refusal(_ error: FileError) -> FileTemplate {
        var template = FileTemplate()
        template.refusal = SourceProblem(message: "cannot read this file: \(error.reason)", offset: 0)
        return template
    }
}
