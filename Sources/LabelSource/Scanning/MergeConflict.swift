/// A file that still holds the markers of a merge. The parser would skip both sides of each conflict.
struct MergeConflict {
    let firstMarker: Int
    /// The file with spaces in place of the markers and of all but the first side, so that offsets still hold.
    private(set) var firstSide: [UInt8]

    init?(in utf8: [UInt8]) {
        guard let start = utf8.withUnsafeBufferPointer(Self.firstMarker) else { return nil }
        firstMarker = start
        firstSide = utf8
        var otherSide: Int?
        for line in utf8[start...].split(whereSeparator: \.isLineEnd) {
            guard let marker = line.first, line.starts(with: repeatElement(marker, count: Self.markerLength)) else {
                continue
            }
            switch marker {
            case .lessThan: otherSide = nil
            case .equals, .verticalBar: otherSide = otherSide ?? line.startIndex
            case .greaterThan:
                blank((otherSide ?? line.startIndex)..<line.startIndex)
                otherSide = nil
            default: continue
            }
            blank(line.indices)
        }
    }

    private static let markerLength: Int = 7

    /// Whether the token is the `<<<<<<<` that opens a conflict.
    static func opens(at token: ByteScanner.Token, in scanner: ByteScanner) -> Bool {
        token.startsLine && token.end - token.start == markerLength && scanner.spells("<<<<<<<", at: token.start)
    }

    private static func firstMarker(in bytes: UnsafeBufferPointer<UInt8>) -> Int? {
        // A marker is seven bytes long, so a look at every seventh shows whether there can be one.
        let mayHaveMarker: Bool = stride(from: 0, to: bytes.count, by: markerLength).contains { offset in
            bytes[offset] == .lessThan
                && bytes[max(0, offset - 1)..<min(bytes.count, offset + 2)].count { $0 == .lessThan } > 1
        }
        guard mayHaveMarker else { return nil }
        var scanner = ByteScanner(bytes)
        while let token = scanner.next() {
            if token.kind == .operatorRun, opens(at: token, in: scanner) { return token.start }
        }
        return nil
    }

    private mutating func blank(_ range: Range<Int>) {
        for offset in range where !firstSide[offset].isLineEnd { firstSide[offset] = .space }
    }
}
