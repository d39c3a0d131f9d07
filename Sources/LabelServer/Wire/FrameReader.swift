/// Cuts a stream of bytes into the bodies of messages.
///
/// A length header with its line end cannot occur in valid JSON. So wherever one turns up, a new message starts, and a
/// wrong length or stray bytes cost no more than the message that they are in.
struct FrameReader {
    private enum State {
        case between
        case headers(length: Int)
        case body(length: Int)
    }

    static let lengthLimit: Int = 256 << 20
    private static let header: [UInt8] = Array("content-length:".utf8)
    /// More than a length header needs.
    private static let headerReach: Int = 64

    private var state: State = .between
    /// The body so far, or else the end of the line so far.
    private(set) var pending: [UInt8] = []

    /// Returns the bodies that these bytes complete.
    mutating func read(_ bytes: [UInt8]) -> [[UInt8]] {
        var bodies: [[UInt8]] = []
        for byte in bytes {
            pending.append(byte)
            if byte == 0x0A, let (start, length) = lengthHeader() {
                if case .body = state { bodies.append(Array(pending[..<start])) }
                (state, pending) = (length <= Self.lengthLimit ? .headers(length: length) : .between, [])
            } else if case .body(let length) = state {
                if pending.count >= length { bodies.append(finishBody()) }
            } else if byte == 0x0A {
                if case .headers(let length) = state, pending.allSatisfy(Self.isBlank) {
                    state = length > 0 ? .body(length: length) : .between
                }
                pending = []
            } else if pending.count > 2 * Self.headerReach {
                pending.removeFirst(Self.headerReach)
            }
        }
        return bodies
    }

    /// A length that is a little too great takes in the start of the next header, which must be given back.
    private mutating func finishBody() -> [UInt8] {
        let end = pending.lastIndex { $0 == UInt8(ascii: "}") || $0 == UInt8(ascii: "]") }.map { $0 + 1 }
        let body = Array(pending[..<(end ?? pending.count)])
        (state, pending) = (.between, Array(pending[(end ?? 0)...].suffix(Self.headerReach)))
        return body
    }

    /// Where the pending bytes end in a length header.
    private func lengthHeader() -> (start: Int, length: Int)? {
        let tail = pending.suffix(Self.headerReach)
        guard let colon = tail.lastIndex(of: UInt8(ascii: ":")) else { return nil }
        let name = tail[...colon].suffix(Self.header.count)
        guard name.map({ $0 | 0x20 }) == Self.header,
            let length = Int(String(decoding: tail[(colon + 1)...].filter { !Self.isBlank($0) }, as: UTF8.self))
        else { return nil }
        return (name.startIndex, length)
    }

    private static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 || byte == 0x0A || byte == 0x0D }
}
