import LabelTemplate
import LabelTree
internal import SwiftSyntax

extension Lowerer {
    func string(_ node: ExprSyntax) -> Expr {
        let whole: Range<Int> = range(of: node)
        if let plain = plainText(ofLiteral: whole) { return .string([.literal(plain)], span(whole)) }
        let hashes: Int = bytes[whole].prefix { $0 == .hash }.count
        var segments: [StringSegment] = []
        var pending: [UInt8] = []
        // The parser has already made trivia of indentation and of escaped line ends.
        for segment in node.cast(StringLiteralExprSyntax.self).segments {
            guard case .expressionSegment(let interpolation) = segment else {
                appendUnescaped(bytes[range(of: segment)], hashes: hashes, to: &pending)
                continue
            }
            if !pending.isEmpty { segments.append(.literal(String(decoding: pending, as: UTF8.self))) }
            pending = []
            let value: Expr? = arguments(interpolation.expressions).first?.value
            segments.append(.interpolation(value ?? unknown(range(of: interpolation))))
        }
        if !pending.isEmpty || segments.isEmpty { segments.append(.literal(String(decoding: pending, as: UTF8.self))) }
        return .string(segments, span(whole))
    }

    /// Most literals are one line without escapes, and need no look at their segments.
    private func plainText(ofLiteral whole: Range<Int>) -> String? {
        guard whole.count >= 2, bytes[whole.lowerBound] == .quote, bytes[whole.upperBound - 1] == .quote else {
            return nil
        }
        let inner: Range<Int> = (whole.lowerBound + 1)..<(whole.upperBound - 1)
        return bytes[inner].contains { $0 == .backslash || $0 == .quote } ? nil : text(inner)
    }

    private func appendUnescaped(_ source: Slice<UnsafeBufferPointer<UInt8>>, hashes: Int, to result: inout [UInt8]) {
        var rest: Slice<UnsafeBufferPointer<UInt8>> = source
        while let byte = rest.popFirst() {
            if byte == .carriageReturn {
                if rest.first != .lineFeed { result.append(.lineFeed) }
            } else if byte == .backslash, rest.starts(with: repeatElement(.hash, count: hashes)) {
                rest = rest.dropFirst(hashes)
                if let scalar = Self.takeEscape(from: &rest) { result += String(scalar).utf8 }
            } else {
                result.append(byte)
            }
        }
    }

    private static func takeEscape(from rest: inout Slice<UnsafeBufferPointer<UInt8>>) -> Unicode.Scalar? {
        guard let code = rest.first, UTF8.isASCII(code) else { return nil }
        rest = rest.dropFirst()
        switch Unicode.Scalar(code) {
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "0": return "\0"
        case "\n": return nil
        case "\r":
            if rest.first == .lineFeed { rest = rest.dropFirst() }
            return nil
        case "u":
            guard rest.first == .leftBrace, let close = rest.prefix(10).firstIndex(of: .rightBrace) else { return nil }
            let digits = String(decoding: rest[..<close].dropFirst(), as: UTF8.self)
            rest = rest[close...].dropFirst()
            return UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init)
        case let other: return other
        }
    }
}
