import Foundation
import LabelProject

// Edits are made on decoded text. These carry them over to the bytes that are stored, and touch no others.
extension Contents {
    var isWritable: Bool { encoding == .utf8 || encoding == .utf16 }

    /// The stored offset of the character at a decoded offset.
    func storedOffset(_ offset: Int) -> Int {
        let rest: ArraySlice<UInt8> = bytes[offset...]
        return storedSize - (encoding == .utf16 ? 2 * String(decoding: rest, as: UTF8.self).utf16.count : rest.count)
    }

    /// This text and another, each as the file at the path would store it.
    func stored(beside edited: [UInt8], at path: String) -> (old: [UInt8], new: [UInt8]) {
        let mark: String = storedOffset(0) > 0 ? "\u{FEFF}" : ""
        // Foundation does not tell in which order it found the bytes of UTF-16.
        let isBigEndian: Bool = encoding == .utf16 && (try? FileSystem.data(of: path, sizeLimit: .max))?.first == 0xFE
        func encoded(_ utf8: [UInt8]) -> [UInt8] {
            guard encoding == .utf16 else { return mark.utf8 + utf8 }
            let text: String = mark + String(decoding: utf8, as: UTF8.self)
            return Array(text.data(using: isBigEndian ? .utf16BigEndian : .utf16LittleEndian) ?? Data())
        }
        return (encoded(bytes), encoded(edited))
    }
}
