import LabelTemplate

/// A 128-bit identity of some bytes, the same in every run. It tells versions of a file apart, and is no signature.
package struct Digest: Hashable, Codable, Sendable {
    private let high: UInt64
    private let low: UInt64

    package init(_ bytes: [UInt8]) {
        var lanes = Lanes()
        let wholeBlocks = bytes.count - bytes.count % Lanes.blockSize
        bytes.withUnsafeBytes { lanes.add(UnsafeRawBufferPointer(rebasing: $0[..<wholeBlocks])) }
        let padding = repeatElement(UInt8(0), count: Lanes.blockSize - bytes.count % Lanes.blockSize)
        (Array(bytes[wholeBlocks...]) + padding).withUnsafeBytes { lanes.add($0) }
        let count = UInt64(bytes.count)
        high = [lanes.first, lanes.second, lanes.third, lanes.fourth, count].reduce(1, Lanes.mix)
        low = [lanes.fourth, lanes.third, lanes.second, lanes.first, count].reduce(2, Lanes.mix)
    }

    /// The identity of whatever is written.
    package init(of content: (inout ByteWriter) -> Void) {
        var writer = ByteWriter()
        content(&writer)
        self.init(writer.finished())
    }

    package var hexadecimal: String { String(high, radix: 16) + String(low, radix: 16) }
}

extension Digest: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.write(high, low) }

    package init(from reader: inout ByteReader) throws {
        high = try reader.read()
        low = try reader.read()
    }
}

/// Four sums that do not wait for each other.
private struct Lanes {
    static let blockSize: Int = 32

    var first: UInt64 = 3
    var second: UInt64 = 5
    var third: UInt64 = 7
    var fourth: UInt64 = 11

    /// Each step can be undone, so a change in one word always changes the sum.
    static func mix(_ sum: UInt64, _ word: UInt64) -> UInt64 {
        let spread = (sum ^ word) &* 0x9E37_79B9_7F4A_7C15
        let folded = (spread ^ (spread &>> 32)) &* 0xBF58_476D_1CE4_E5B9
        return folded ^ (folded &>> 29)
    }

    mutating func add(_ blocks: UnsafeRawBufferPointer) {
        var offset = 0
        while offset < blocks.count {
            let words = blocks.loadUnaligned(fromByteOffset: offset, as: (UInt64, UInt64, UInt64, UInt64).self)
            first = Self.mix(first, words.0)
            second = Self.mix(second, words.1)
            third = Self.mix(third, words.2)
            fourth = Self.mix(fourth, words.3)
            offset += Self.blockSize
        }
    }
}
