import LabelSource
import LabelTemplate
import Synchronization

/// What has been worked out from one version of a Swift file. It holds wherever and whenever those bytes turn up.
final class SourceFacts: Sendable {
    /// Nil where the file could not be read.
    let digest: Digest?
    /// Nil where the file is not text.
    let outline: FileOutline?
    let size: Int
    private let template: Mutex<FileTemplate?>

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

    private init(_ text: SourceText, digest: Digest) {
        self.digest = digest
        outline = FileOutline(text.decoded.utf8)
        size = text.decoded.utf8.count
        template = Mutex(nil)
    }

    private init(refusing error: FileError) {
        (digest, outline, size) = (nil, nil, 0)
        template = Mutex(Self.refusal(error))
    }

    var isLowered: Bool { template.withLock { $0 != nil } }

    /// Call it on a large stack, unless the file is lowered already.
    func template(of file: ProjectFile) -> FileTemplate {
        template.withLock { slot in
            if let slot { return slot }
            do throws(FileError) {
                let bytes = try file.read()
                guard Digest(bytes) == digest else { throw FileError("it changed during the run") }
                let lowered = Lowering.lower(try SourceText(bytes: bytes).decoded.utf8)
                slot = lowered
                return lowered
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
