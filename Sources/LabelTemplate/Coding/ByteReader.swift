/// Reads what a `ByteWriter` wrote. Other bytes make it throw, and never trap.
package struct ByteReader {
    /// Above the depth of any template that lowering gives.
    private static let depthLimit: Int = 16_000

    private let bytes: [UInt8]
    private let end: Int
    private var position: Int = 0
    private var strings: [String] = []
    private var depth: Int = 0

    /// Nil where the checksum or the table of strings is damaged.
    package init?(_ bytes: [UInt8]) {
        self.bytes = bytes
        end = bytes.count - ByteWriter.checksumLength
        guard end >= 0, bytes[end...].elementsEqual(ByteWriter.checksum(of: bytes[..<end])) else { return nil }
        guard let count = try? readCount() else { return nil }
        for _ in 0..<count {
            guard let length = try? readCount() else { return nil }
            strings.append(String(decoding: bytes[position..<(position + length)], as: UTF8.self))
            position += length
        }
    }

    package var isAtEnd: Bool { position == end }

    @inline(__always) package mutating func read<Value: ByteCoded>() throws -> Value {
        try Value(from: &self)
    }

    package mutating func readByte() throws -> UInt8 {
        guard position < end else { throw CorruptBytes() }
        position += 1
        return bytes[position - 1]
    }

    package mutating func readNumber() throws -> UInt64 {
        var number: UInt64 = 0
        var shift: UInt64 = 0
        while shift < 64 {
            let byte: UInt8 = try readByte()
            number |= UInt64(byte & 0x7F) &<< shift
            if byte < 0x80 { return number }
            shift += 7
        }
        throw CorruptBytes()
    }

    /// A number of items that follow, each of which takes at least a byte.
    package mutating func readCount() throws -> Int {
        let count: UInt64 = try readNumber()
        guard count <= end - position else { throw CorruptBytes() }
        return Int(count)
    }

    mutating func readBytes() throws -> [UInt8] {
        let count: Int = try readCount()
        position += count
        return Array(bytes[(position - count)..<position])
    }

    package mutating func readString() throws -> String {
        let index: UInt64 = try readNumber()
        guard index < strings.count else { throw CorruptBytes() }
        return strings[Int(index)]
    }

    /// Reads the tag of a value that can hold its own kind. Balance it with `leaveCase`.
    mutating func enterCase() throws -> UInt8 {
        guard depth < Self.depthLimit else { throw CorruptBytes() }
        depth += 1
        return try readByte()
    }

    mutating func leaveCase() {
        depth -= 1
    }

    mutating func readKind<Kind: RawRepresentable<UInt8>>() throws -> Kind {
        guard let kind = Kind(rawValue: try readByte()) else { throw CorruptBytes() }
        return kind
    }
}
