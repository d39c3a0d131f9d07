import LabelTemplate
import LabelTree

/// Where a finding stands in its file, in terms that moving lines and reformatting do not change.
struct Landmark: Hashable, Codable, Sendable {
    /// The type and the member around the finding, such as `HikeView.body`.
    var scope: String = ""
    /// A digest of the words of its expression.
    var code: String = ""
}

extension Landmark {
    init(of span: Span, in utf8: [UInt8], template: FileTemplate) {
        let type = template.types.last { $0.span.encloses(span) }
        let member = (type?.members ?? template.globals).last { $0.span.encloses(span) }
        scope = ((type?.path ?? []) + [member?.name].compactMap { $0 }).joined(separator: ".")
        let words = Self.words(in: utf8.prefix(Int(span.end)).dropFirst(Int(span.start)))
        code = StoredDigest().adding(words.filter { $0 != "self" && $0 != "return" }.joined(separator: " ")).hexadecimal
    }

    /// Without comments and punctuation, which formatters move, add and remove.
    private static func words(in code: ArraySlice<UInt8>) -> [String] {
        var kept: [UInt8] = []
        var rest = code
        var isInString = false
        var commentDepth = 0
        func skip(_ mark: String) -> Bool {
            guard !isInString, rest.starts(with: mark.utf8) else { return false }
            rest = rest.dropFirst(2)
            kept.append(0)
            return true
        }
        while let byte = rest.first {
            if byte == UInt8(ascii: "/"), skip("/*") {
                commentDepth += 1
            } else if commentDepth > 0 {
                if skip("*/") { commentDepth -= 1 } else { rest = rest.dropFirst() }
            } else if byte == UInt8(ascii: "/"), skip("//") {
                rest = rest.drop { $0 != 0x0A && $0 != 0x0D }
            } else {
                if byte == UInt8(ascii: "\"") { isInString.toggle() }
                kept.append(byte)
                rest = rest.dropFirst(byte == UInt8(ascii: "\\") && isInString ? 2 : 1)
            }
        }
        return kept.split { $0 < 0x80 && !(0x30...0x39).contains($0) && !(0x61...0x7A).contains($0 | 0x20) }.map {
            String(decoding: $0, as: UTF8.self)
        }
    }
}
