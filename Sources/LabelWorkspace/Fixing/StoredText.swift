import LabelResolver
import LabelSource

// Edits are made on decoded text. These carry them over to the bytes that are stored, and touch no others.
extension SourceText {
    /// The stored offset of the character at a decoded offset.
    func storedOffset(_ offset: Int) -> Int {
        switch decoded.encoding {
        case .utf8: return offset + (decoded.hasByteOrderMark ? 3 : 0)
        case .utf16:
            let units: Int = String(decoding: decoded.utf8[..<offset], as: UTF8.self).utf16.count
            return 2 * (units + (decoded.hasByteOrderMark ? 1 : 0))
        case .utf8WithLatin1:
            var (stored, index) = (decoded.hasByteOrderMark ? 3 : 0, 0)
            while index < offset {
                let length: Int = max(1, (~decoded.utf8[index]).leadingZeroBitCount)
                stored += original[stored...].starts(with: decoded.utf8[index..<index + length]) ? length : 1
                index += length
            }
            return stored
        }
    }

    func storedRange(_ range: Range<Int>) -> Range<Int> {
        storedOffset(range.lowerBound)..<storedOffset(range.upperBound)
    }

    /// Nil unless the new bytes read back as exactly the edited text.
    func applying(_ edits: [TextEdit]) -> SourceText? {
        let bytes: [UInt8] = edits.map { TextEdit(storedRange($0.range), $0.text) }.applied(to: original) { text in
            guard case .utf16(let isBigEndian) = decoded.encoding else { return Array(text.utf8) }
            return text.utf16.flatMap { unit in
                withUnsafeBytes(of: isBigEndian ? unit.bigEndian : unit.littleEndian, Array.init)
            }
        }
        guard let edited = try? SourceText(bytes: bytes), edited.decoded.utf8 == edits.applied(to: decoded.utf8) else {
            return nil
        }
        return edited
    }
}
