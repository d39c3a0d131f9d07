import LabelInterfaceBuilder
import LabelProject
import LabelSource
import LabelTemplate
import LabelTree

/// What has been worked out from one version of a Swift or interface file. It holds wherever and whenever those bytes turn up.
final class SourceFacts: Sendable, ByteCoded {
    private struct State {
        var template: FileTemplate?
        /// The template as the cache has it.
        var stored: ByteString?
        /// Whether the template had to be parsed.
        var isNew: Bool = false
        var interface: Result<InterfaceDocument, InterfaceDocument.Fault>?
    }

    /// Both are nil where the file could not be read as text.
    let digest: Digest?
    let outline: FileOutline?
    private let state: Locked<State>

    /// Takes the facts from `known` if the file's bytes are among them.
    static func of(_ file: ProjectFile, known: [Digest: SourceFacts]) -> SourceFacts {
        do throws(FileError) {
            let contents: Contents = try file.contents()
            if let facts = known[contents.digest] { return facts }
            // A stray control character is tolerated. Noise has one in about every ten bytes.
            let sample = contents.bytes.prefix(4096)
            let controls = sample.count { $0 < 0x09 || (0x0E..<0x20).contains($0) }
            guard controls < 3 || controls * 25 < sample.count else {
                throw FileError("it holds binary data, not text")
            }
            let outline = file.kind == .swift ? FileOutline(contents.bytes) : FileOutline(markup: contents.bytes)
            return SourceFacts(digest: contents.digest, outline: outline, State())
        } catch {
            var template = FileTemplate()
            template.refusal = SourceProblem(message: "cannot read this file: \(error.reason)", offset: 0)
            return SourceFacts(digest: nil, outline: nil, State(template: template))
        }
    }

    static func byDigest(_ all: [SourceFacts]) -> [Digest: SourceFacts] {
        Dictionary(all.compactMap { facts in facts.digest.map { ($0, facts) } }) { first, _ in first }
    }

    private init(digest: Digest?, outline: FileOutline?, _ state: State) {
        (self.digest, self.outline, self.state) = (digest, outline, Locked(state))
    }

    convenience init(from reader: inout ByteReader) throws {
        try self.init(digest: reader.read(), outline: reader.read(), State(stored: reader.read()))
    }

    func write(to writer: inout ByteWriter) { writer.write(digest, outline, state.withLock { $0.stored }) }

    /// Brings what `write` writes up to date, and returns whether there was anything new. Call it on a large stack.
    func prepareForStoring() -> Bool {
        state.withLock { state in
            if state.isNew, state.stored == nil { state.stored = state.template.map { ByteString($0.encoded()) } }
            return state.isNew
        }
    }

    /// Keeps only the compact form. Call it on a large stack.
    func forget() {
        _ = prepareForStoring()
        state.withLock { if $0.stored != nil { $0.template = nil } }
    }

    /// Call it on a large stack.
    func template(lowering bytes: [UInt8]) -> FileTemplate {
        state.withLock { state in
            if state.template == nil { state.template = state.stored.flatMap { FileTemplate(decoding: $0.bytes) } }
            if let known = state.template { return known }
            let template: FileTemplate = Timings.measure(.parse) {
                Timings.count("files")
                return Lowering.lower(bytes)
            }
            (state.template, state.stored, state.isNew) = (template, nil, true)
            return template
        }
    }
}

extension SourceFacts {
    func interface(reading bytes: [UInt8]) -> Result<InterfaceDocument, InterfaceDocument.Fault> {
        state.withLock { state in
            let read = state.interface ?? Result { () throws(InterfaceDocument.Fault) in try InterfaceDocument(bytes) }
            state.interface = read
            return read
        }
    }
}

extension FileOutline {
    fileprivate init(markup bytes: [UInt8]) {
        let marks = MarkupMarks(bytes)
        self.init(comments: ToolComment.all(among: marks.comments, tags: marks.startTags, in: bytes))
    }
}
