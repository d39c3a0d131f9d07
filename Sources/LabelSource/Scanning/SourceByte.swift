/// The bytes that have a meaning in Swift source.
extension UInt8 {
    static var tab: UInt8 { UInt8(ascii: "\t") }
    static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    static var space: UInt8 { UInt8(ascii: " ") }
    static var exclamationMark: UInt8 { UInt8(ascii: "!") }
    static var quote: UInt8 { UInt8(ascii: "\"") }
    static var hash: UInt8 { UInt8(ascii: "#") }
    static var leftParenthesis: UInt8 { UInt8(ascii: "(") }
    static var rightParenthesis: UInt8 { UInt8(ascii: ")") }
    static var star: UInt8 { UInt8(ascii: "*") }
    static var comma: UInt8 { UInt8(ascii: ",") }
    static var dot: UInt8 { UInt8(ascii: ".") }
    static var slash: UInt8 { UInt8(ascii: "/") }
    static var colon: UInt8 { UInt8(ascii: ":") }
    static var semicolon: UInt8 { UInt8(ascii: ";") }
    static var lessThan: UInt8 { UInt8(ascii: "<") }
    static var equals: UInt8 { UInt8(ascii: "=") }
    static var greaterThan: UInt8 { UInt8(ascii: ">") }
    static var questionMark: UInt8 { UInt8(ascii: "?") }
    static var leftBracket: UInt8 { UInt8(ascii: "[") }
    static var backslash: UInt8 { UInt8(ascii: "\\") }
    static var rightBracket: UInt8 { UInt8(ascii: "]") }
    static var backtick: UInt8 { UInt8(ascii: "`") }
    static var leftBrace: UInt8 { UInt8(ascii: "{") }
    static var verticalBar: UInt8 { UInt8(ascii: "|") }
    static var rightBrace: UInt8 { UInt8(ascii: "}") }

    @inline(__always) var isLineEnd: Bool { self == 0x0A || self == 0x0D }
    @inline(__always) var isWhitespace: Bool { self == 0x20 || self == 0x09 || isLineEnd }
    @inline(__always) var isDigit: Bool { self &- 0x30 < 10 }
    @inline(__always) var isUppercase: Bool { self &- 0x41 < 26 }

    /// A letter, a digit, `_`, `$` or any part of a character outside ASCII.
    @inline(__always) var isWordPart: Bool {
        (self | 0x20) &- 0x61 < 26 || isDigit || self == 0x5F || self == 0x24 || self >= 0x80
    }

    @inline(__always) var isOperatorPart: Bool {
        switch Unicode.Scalar(self) {
        case "!", "%", "&", "*", "+", "-", "/", "<", "=", ">", "?", "^", "|", "~": true
        default: false
        }
    }
}
