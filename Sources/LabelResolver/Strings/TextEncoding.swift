/// How a text file's characters are stored.
package enum TextEncoding: Equatable, Sendable {
    case utf8
    /// UTF-8 where that is valid, and Latin-1 for each other byte.
    case utf8WithLatin1
    case utf16(isBigEndian: Bool)
}

/// A file's text as valid UTF-8 without a byte-order mark, however it was saved.
package struct DecodedText: Sendable {
    package let utf8: [UInt8]
    package let encoding: TextEncoding
    package let hasByteOrderMark: Bool

    package init(_ bytes: [UInt8]) {
        let hasWideMark = bytes.starts(with: [0xFE, 0xFF]) || bytes.starts(with: [0xFF, 0xFE])
        if let isBigEndian = hasWideMark ? bytes.first == 0xFE : Self.unmarkedUTF16IsBigEndian(bytes) {
            utf8 = Self.transcodeUTF16(bytes.dropFirst(hasWideMark ? 2 : 0), isBigEndian: isBigEndian)
            encoding = .utf16(isBigEndian: isBigEndian)
            hasByteOrderMark = hasWideMark
            return
        }
        hasByteOrderMark = bytes.starts(with: [0xEF, 0xBB, 0xBF])
        let body = hasByteOrderMark ? Array(bytes.dropFirst(3)) : bytes
        let isValid = String(validating: body, as: UTF8.self) != nil
        utf8 = isValid ? body : Self.mendLatin1(body)
        encoding = isValid ? .utf8 : .utf8WithLatin1
    }

    /// Code and tables are largely ASCII, which in UTF-16 puts zeros on one side of each pair.
    private static func unmarkedUTF16IsBigEndian(_ bytes: [UInt8]) -> Bool? {
        let pairs = min(bytes.count / 2, 256)
        let leading = (0..<pairs).count { bytes[2 * $0] == 0 }
        let trailing = (0..<pairs).count { bytes[2 * $0 + 1] == 0 }
        guard max(leading, trailing) * 4 > pairs, min(leading, trailing) * 4 < max(leading, trailing) else {
            return nil
        }
        return leading > trailing
    }

    private static func transcodeUTF16(_ bytes: ArraySlice<UInt8>, isBigEndian: Bool) -> [UInt8] {
        let units = stride(from: bytes.startIndex, to: bytes.endIndex - 1, by: 2).map { index in
            let unit = UInt16(bytes[index]) << 8 | UInt16(bytes[index + 1])
            return isBigEndian ? unit : unit.byteSwapped
        }
        var utf8: [UInt8] = []
        utf8.reserveCapacity(units.count)
        _ = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: false) { utf8.append($0) }
        return utf8
    }

    private static func mendLatin1(_ bytes: [UInt8]) -> [UInt8] {
        var mended: [UInt8] = []
        mended.reserveCapacity(bytes.count)
        var index = 0
        while index < bytes.count {
            let length = max(1, (~bytes[index]).leadingZeroBitCount)
            let sequence = bytes[index..<min(index + length, bytes.count)]
            if bytes[index] < 0x80 || String(validating: sequence, as: UTF8.self) != nil {
                mended += sequence
                index = sequence.endIndex
            } else {
                mended += Unicode.Scalar(bytes[index]).utf8
                index += 1
            }
        }
        return mended
    }
}
