import LabelEvaluator
import LabelTemplate
import LabelTree

/// Tells which views a coordinator, a router or a view controller makes. Such code is mostly not run.
final class CodeUses: Sendable {
    private let sources: SourceStore
    private let known: Locked<[String: Bool]> = Locked([:])

    init(_ sources: SourceStore) { self.sources = sources }

    /// - Parameter body: A place in the view's type.
    func makesView(around body: Origin) -> Bool {
        let type: TypeDeclaration? = sources.template(of: body.file).types.last { $0.span.encloses(body.span) }
        guard let name = type?.path.last else { return false }
        return known.value(for: name) {
            sources.files(spelling: name).contains { file in
                offsets(of: name, in: sources.bytes(of: file)).contains { isUse(of: name, at: $0, in: file) }
            }
        }
    }

    /// Templates leave out the bodies of such code, so its text has to tell.
    private func offsets(of name: String, in text: [UInt8]) -> [Int] {
        func isInName(_ offset: Int) -> Bool {
            guard text.indices.contains(offset) else { return false }
            let character = Character(Unicode.Scalar(text[offset]))
            return character.isLetter || character.isNumber || character == "_"
        }
        return text.starts(of: name).filter { start in
            let line: Int = text[..<start].lastIndex(of: UInt8(ascii: "\n")) ?? 0
            return Array(text[line..<start]).starts(of: "//").isEmpty && !isInName(start - 1)
                && !isInName(start + name.utf8.count)
        }
    }

    private func isUse(of name: String, at offset: Int, in file: FileID) -> Bool {
        sources.template(of: file).types.contains { type in
            !type.path.contains(name)
                && type.members.contains { !$0.givesView && Int($0.span.start) <= offset && offset < Int($0.span.end) }
        }
    }
}
