import LabelTree

/// Writes values as variable-length numbers, and each distinct string once.
///
/// The finished bytes are the table of strings, the values, and a checksum of both.
package struct ByteWriter {
    static let checksumLength: Int = 8

    private var body: [UInt8] = []
    private var strings: [String] = []
    private var stringIndices: [Fingerprint: Int] = [:]

    package init() {}

    @inline(__always) package mutating func write<each Value: ByteCoded>(_ values: repeat each Value) {
        repeat (each values).write(to: &self)
    }

    package mutating func writeByte(_ byte: UInt8) {
        body.append(byte)
    }

    package mutating func writeNumber(_ number: UInt64) {
        var rest: UInt64 = number
        while rest >= 0x80 {
            body.append(UInt8(truncatingIfNeeded: rest) | 0x80)
            rest >>= 7
        }
        body.append(UInt8(truncatingIfNeeded: rest))
    }

    mutating func writeBytes(_ bytes: [UInt8]) {
        write(bytes.count)
        body += bytes
    }

    package mutating func writeString(_ string: String) {
        // By its bytes: strings that are equal may still differ in their Unicode form, which must survive.
        let key = Fingerprint(string)
        if let index = stringIndices[key], strings[index] == string { return write(index) }
        stringIndices[key] = strings.count
        write(strings.count)
        strings.append(string)
    }

    package func finished() -> [UInt8] {
        var whole = ByteWriter()
        whole.write(strings.count)
        for string in strings {
            whole.write(string.utf8.count)
            whole.body += string.utf8
        }
        whole.body.reserveCapacity(whole.body.count + body.count + Self.checksumLength)
        whole.body += body
        let checksum: [UInt8] = Self.checksum(of: whole.body[...])
        whole.body += checksum
        return whole.body
    }

    static func checksum(of bytes: ArraySlice<UInt8>) -> [UInt8] {
        var sum = Fingerprint().adding(bytes.count)
        bytes.withUnsafeBytes { raw in
            let words: Int = raw.count / 8
            for word in 0..<words {
                sum = sum.adding(Fingerprint(bits: raw.loadUnaligned(fromByteOffset: word * 8, as: UInt64.self)))
            }
            for byte in raw[(words * 8)...] { sum = sum.adding(Int(byte)) }
        }
        return withUnsafeBytes(of: sum.bits, Array.init)
    }
}
