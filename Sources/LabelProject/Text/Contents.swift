import Foundation

/// What one version of a file holds.
package struct Contents: Sendable {
    /// Text is UTF-8 without a byte-order mark, and spans and positions count these bytes.
    package let bytes: [UInt8]
    /// How the text is stored. Nil where the bytes are the stored ones.
    package let encoding: String.Encoding?
    package let storedSize: Int
    /// Of the bytes and the stored size.
    package let digest: Digest

    init(_ bytes: [UInt8], encoding: String.Encoding?, storedSize: Int) {
        (self.bytes, self.encoding, self.storedSize) = (bytes, encoding, storedSize)
        digest = Digest { $0.write(Digest(bytes), storedSize) }
    }

    package init(data: some Collection<UInt8>) { self.init(Array(data), encoding: nil, storedSize: data.count) }

    /// Some editors leave the byte-order mark in the text.
    package init(text: String) {
        self.init(Array(text.utf8.trimmingPrefix("\u{FEFF}".utf8)), encoding: .utf8, storedSize: text.utf8.count)
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }
}
