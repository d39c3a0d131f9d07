import LabelTree
import Synchronization

/// A member or a closure's body that is lowered from its source when first asked for.
package final class PostponedCode: Sendable {
    /// All that is needed to lower it on its own.
    package struct Source: Sendable {
        /// The member's. Nil for the statements of a closure.
        package let name: String?
        /// The code, and where it starts in its file.
        package let text: [UInt8]
        package let offset: Int
        package let typePath: [String]
        package init(name: String?, text: [UInt8], offset: Int, typePath: [String]) {
            self.name = name
            self.text = text
            self.offset = offset
            self.typePath = typePath
        }
    }

    package typealias Lowering = @Sendable (Source) -> MemberCode

    let source: Source
    private let lower: Lowering
    private let code = AtomicLazyReference<SharedCode>()
    private let isBegun: Atomic<Bool> = Atomic(false)
    /// Code that is likely to be asked for next.
    private let following: PostponedCode?

    package init(
        _ source: Source, lowered: MemberCode? = nil, following: PostponedCode? = nil, lower: @escaping Lowering
    ) {
        self.following = following
        self.source = source
        self.lower = lower
        if let lowered { _ = code.storeIfNil(SharedCode(lowered)) }
    }

    /// Nil until it has been asked for.
    var lowered: SharedCode? { code.load() }

    var value: SharedCode {
        if let known = code.load() { return known }
        // The threads of two platforms ask for the same code at the same time. The later one goes on ahead.
        var next: PostponedCode? = self
        while let other = next, code.load() == nil {
            if !other.isBegun.exchange(true, ordering: .relaxed) { _ = other.lowerNow() }
            next = other.following
        }
        return lowerNow()
    }

    private func lowerNow() -> SharedCode { code.load() ?? code.storeIfNil(SharedCode(lower(source))) }

    /// Whether any run of word characters is one of the names, even in a comment.
    func spells(anyOf names: NameSet) -> Bool {
        // A name in backticks may hold anything.
        hasWord(where: names.contains) || source.text.contains(UInt8(ascii: "`"))
    }

    func hasWord(where test: (Fingerprint) -> Bool) -> Bool {
        source.text.withUnsafeBufferPointer { bytes in
            var start = 0
            for end in 0...bytes.count {
                let byte: UInt8 = end < bytes.count ? bytes[end] : 0
                if (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F || byte >= 0x80 {
                    continue
                }
                let word = UnsafeBufferPointer(rebasing: bytes[start..<end])
                if !word.isEmpty, test(Fingerprint().adding(utf8: word)) { return true }
                start = end + 1
            }
            return false
        }
    }
}
