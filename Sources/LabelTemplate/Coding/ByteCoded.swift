import LabelTree

/// A value with a compact binary form. The form may change with any build, so stored bytes must be keyed by build.
package protocol ByteCoded {
    func write(to writer: inout ByteWriter)
    init(from reader: inout ByteReader) throws
}

/// Thrown on bytes that no writer gave.
package struct CorruptBytes: Error {
    package init() {}
}

extension ByteCoded {
    package func encoded() -> [UInt8] {
        var writer = ByteWriter()
        write(to: &writer)
        return writer.finished()
    }

    /// Nil unless the bytes are exactly one intact value. Nested templates need the stack that lowering needs.
    package init?(decoding bytes: [UInt8]) {
        guard var reader = ByteReader(bytes), let value = try? Self(from: &reader), reader.isAtEnd else { return nil }
        self = value
    }
}

/// Bytes that are stored as they are.
package struct ByteString: ByteCoded, Sendable {
    package let bytes: [UInt8]

    package init(_ bytes: [UInt8]) { self.bytes = bytes }
    package init(from reader: inout ByteReader) throws { bytes = try reader.readBytes() }
    package func write(to writer: inout ByteWriter) { writer.writeBytes(bytes) }
}

extension Int: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.writeNumber(UInt64(truncatingIfNeeded: self)) }
    package init(from reader: inout ByteReader) throws { self.init(truncatingIfNeeded: try reader.readNumber()) }
}

extension UInt64: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.writeNumber(self) }
    package init(from reader: inout ByteReader) throws { self = try reader.readNumber() }
}

extension Double: ByteCoded {
    // Round numbers end in zero bytes, which the swap puts where they take no room.
    package func write(to writer: inout ByteWriter) { writer.writeNumber(bitPattern.byteSwapped) }
    package init(from reader: inout ByteReader) throws { self.init(bitPattern: try reader.readNumber().byteSwapped) }
}

extension Bool: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.writeByte(self ? 1 : 0) }

    package init(from reader: inout ByteReader) throws {
        let byte: UInt8 = try reader.readByte()
        guard byte <= 1 else { throw CorruptBytes() }
        self = byte == 1
    }
}

extension String: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.writeString(self) }
    package init(from reader: inout ByteReader) throws { self = try reader.readString() }
}

extension Optional: ByteCoded where Wrapped: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(self != nil)
        self?.write(to: &writer)
    }

    package init(from reader: inout ByteReader) throws {
        self = try Bool(from: &reader) ? .some(Wrapped(from: &reader)) : .none
    }
}

extension Array: ByteCoded where Element: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(count)
        for element in self { element.write(to: &writer) }
    }

    package init(from reader: inout ByteReader) throws {
        let count: Int = try reader.readCount()
        self = []
        // A false count at each level of nesting must not reserve much.
        if count > 0 { reserveCapacity(Swift.min(count, 32)) }
        for _ in 0..<count { append(try Element(from: &reader)) }
    }
}

extension Dictionary: ByteCoded where Key: ByteCoded & Comparable, Value: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(count)
        for (key, value) in sorted(by: { $0.key < $1.key }) { writer.write(key, value) }
    }

    package init(from reader: inout ByteReader) throws {
        self = [:]
        for _ in 0..<(try reader.readCount()) {
            let key: Key = try reader.read()
            self[key] = try Value(from: &reader)
        }
    }
}

extension Span: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.write(Int(start), Int(end) - Int(start)) }

    package init(from reader: inout ByteReader) throws {
        let start: Int = try reader.read()
        self.init(start: start, end: start &+ (try reader.read()))
    }
}
