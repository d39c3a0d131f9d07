import Synchronization

/// A member's body and the names that it mentions, which are worked out from its source when first asked for.
package final class PostponedCode: Sendable {
    /// All that is needed to lower the member on its own.
    package struct Source: Sendable {
        package let name: String
        /// The whole declaration, and where it starts in its file.
        package let text: String
        package let offset: Int
        package let typePath: [String]

        package init(name: String, text: String, offset: Int, typePath: [String]) {
            self.name = name
            self.text = text
            self.offset = offset
            self.typePath = typePath
        }
    }

    package typealias Lowering = @Sendable (Source) -> MemberCode

    let source: Source
    private let lower: Lowering
    private let code: Mutex<MemberCode?>

    package init(_ source: Source, lowered: MemberCode? = nil, lower: @escaping Lowering) {
        self.source = source
        self.lower = lower
        code = Mutex(lowered)
    }

    /// Nil until it has been asked for.
    var lowered: MemberCode? { code.withLock { $0 } }

    var value: MemberCode {
        code.withLock { slot in
            let value = slot ?? lower(source)
            slot = value
            return value
        }
    }

    /// Whether any run of word characters passes the test, even in a comment.
    func spells(where test: (String) -> Bool) -> Bool {
        let bytes = source.text.utf8
        var start = bytes.startIndex
        for index in bytes.indices {
            let byte = bytes[index]
            if (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F || byte >= 0x80 { continue }
            // A name in backticks may hold anything.
            if byte == UInt8(ascii: "`") || start < index && test(String(source.text[start..<index])) { return true }
            start = bytes.index(after: index)
        }
        return test(String(source.text[start...]))
    }
}

package struct MemberCode: Equatable, Sendable {
    package var body: [Statement]?
    package var mentions: [Mention] = []

    package init() {}
}

/// A member's code, at hand or postponed. Which of the two makes no difference to equality.
struct CodeStorage: Equatable, Sendable {
    var ready: MemberCode = MemberCode()
    var postponed: PostponedCode?

    var value: MemberCode {
        get { postponed?.value ?? ready }
        set { (ready, postponed) = (newValue, nil) }
    }

    static func == (left: Self, right: Self) -> Bool { left.value == right.value }
}

extension FileTemplate {
    /// How many members have yet to be lowered.
    package var postponedCount: Int {
        (types.map(\.members) + [globals]).joined().count { $0.storage.postponed.map { $0.lowered == nil } ?? false }
    }
}
