import Foundation

/// The ways in which editors and translation tools save a text.
enum Saving: CaseIterable {
    case plain, carriageReturnAndLineFeed, carriageReturn, byteOrderMark, utf16LittleEndian, utf16BigEndian
    case utf16WithoutMark, latin1Byte

    /// The last two cannot be told from the bytes, and Swift's compiler refuses them too.
    static var readable: [Saving] { allCases.dropLast(2) }

    func bytes(of text: String) -> [UInt8] {
        func utf16(_ text: String, _ encoding: String.Encoding) -> [UInt8] {
            Array(text.data(using: encoding) ?? Data())
        }
        switch self {
        case .plain: return Array(text.utf8)
        case .carriageReturnAndLineFeed: return Array(text.replacing("\n", with: "\r\n").utf8)
        case .carriageReturn: return Array(text.replacing("\n", with: "\r").utf8)
        case .byteOrderMark: return [0xEF, 0xBB, 0xBF] + text.utf8
        case .utf16LittleEndian: return [0xFF, 0xFE] + utf16(text, .utf16LittleEndian)
        case .utf16BigEndian: return [0xFE, 0xFF] + utf16(text, .utf16BigEndian)
        case .utf16WithoutMark: return utf16(text, .utf16LittleEndian)
        case .latin1Byte: return Array(text.utf8).replacing(Array("é".utf8), with: [0xE9])
        }
    }
}
