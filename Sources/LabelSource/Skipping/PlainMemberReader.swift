import LabelTemplate
import LabelTree

/// Reads the plainest stored properties and enum cases, such as `@State private var isOn = false`.
///
/// They are common, and each costs the parser as much as a line of view code. Anything more is left to it.
struct PlainMemberReader {
    private let bytes: UnsafeBufferPointer<UInt8>
    private let offset: Int
    private var scanner: ByteScanner
    private var token: ByteScanner.Token?
    private var lastEnd: Int = 0
    private var code: MemberCode = MemberCode()

    /// Nil unless the member is plain.
    static func code(of member: MemberExtent, in source: UnsafeBufferPointer<UInt8>) -> MemberCode? {
        guard member.block == nil, let name = member.name, member.end - member.start < 400 else { return nil }
        var reader = PlainMemberReader(
            UnsafeBufferPointer(rebasing: source[member.start..<member.end]), at: member.start)
        return reader.read(nameAt: name.lowerBound - member.start) ? reader.code : nil
    }

    private init(_ bytes: UnsafeBufferPointer<UInt8>, at offset: Int) {
        self.bytes = bytes
        self.offset = offset
        scanner = ByteScanner(bytes)
        token = scanner.next()
    }

    private mutating func read(nameAt name: Int) -> Bool {
        while take(.atSign) {
            guard let attribute = attribute() else { return false }
            code.attributes.append(attribute)
        }
        while let modifier = token, modifier.start <= name {
            if bytes[modifier.start] == .atSign { return false }
            advance()
        }
        if take(.colon) {
            guard let declared = type() else { return false }
            code.type = declared
        }
        if take(.equals) {
            guard let initial = value() else { return false }
            code.body = [.expression(initial)]
        }
        return token == nil
    }

    private mutating func attribute() -> Attribute? {
        guard let name = word() else { return nil }
        guard take(.leftParenthesis) else { return Attribute(name: name, arguments: []) }
        guard name.utf8.first?.isUppercase == true, let argument = value(), take(.rightParenthesis) else { return nil }
        return Attribute(name: name, arguments: [Argument(label: nil, value: argument)])
    }

    private mutating func type() -> TypeName? {
        var result: TypeName
        if take(.leftBracket) {
            guard let element = type(), take(.rightBracket) else { return nil }
            result = .array(element)
        } else if take(.leftParenthesis) {
            guard take(.rightParenthesis), let arrow = token, scanner.isWord(arrow, "->") else { return nil }
            advance()
            return type().map { .function(parameters: [], result: $0) }
        } else {
            guard let name = word(), name.utf8.first?.isUppercase == true else { return nil }
            result = name == "Void" ? .void : .named([name], arguments: [])
        }
        if take(.questionMark) || take(.exclamationMark) { result = .optional(result) }
        return result
    }

    private mutating func value() -> Expr? {
        guard let first = token else { return nil }
        if first.kind == .literal { return literal(first) }
        if take(.leftBracket) { return take(.rightBracket) ? .array([], span(from: first.start)) : nil }
        if take(.backslash) {
            guard take(.dot), let name = word() else { return nil }
            return .keyPath([mentioning(name)], span(from: first.start))
        }
        var result: Expr?
        if let name = word() {
            if name == "nil" { return .nilLiteral }
            if name == "true" || name == "false" { return .boolean(name == "true") }
            guard name.utf8.first?.isUppercase == true, name != "Any" else { return nil }
            result = .name(mentioning(name), span(from: first.start))
        }
        while let dot = token, take(.dot) {
            guard let name = word() else { return nil }
            result = .member(
                base: result, name: mentioning(name), span(from: first.start), nameSpan: span(from: dot.start))
        }
        guard let callee = result, token?.startsLine == false, take(.leftParenthesis) else { return result }
        return take(.rightParenthesis) ? .call(callee: callee, [], span(from: first.start)) : nil
    }

    private mutating func literal(_ literal: ByteScanner.Token) -> Expr? {
        let spelling = bytes[literal.start..<literal.end]
        advance()
        if spelling.allSatisfy(\.isDigit) { return Double(text(spelling.indices)).map(Expr.number) }
        let inner = spelling.dropFirst().dropLast()
        guard spelling.count >= 2, spelling.first == .quote, spelling.last == .quote,
            !inner.contains(where: { $0 == .backslash || $0 == .quote })
        else { return nil }
        return .string([.literal(text(inner.indices))], span(from: literal.start))
    }

    private mutating func mentioning(_ name: String) -> String {
        if !code.mentions.contains(where: { $0.name == name }) {
            code.mentions.append(Mention(name: name, buildCondition: nil))
        }
        return name
    }

    private mutating func word() -> String? {
        guard let word = token, word.kind == .word, bytes[word.start] != .hash, scanner[word.end] != .backtick else {
            return nil
        }
        advance()
        return text(word.start..<word.end)
    }

    private mutating func take(_ sign: UInt8) -> Bool {
        guard let next = token, next.end == next.start + 1, bytes[next.start] == sign else { return false }
        advance()
        return true
    }

    private mutating func advance() {
        lastEnd = token?.end ?? lastEnd
        token = scanner.next()
    }

    private func span(from start: Int) -> Span { Span(start: offset + start, end: offset + lastEnd) }

    private func text(_ range: Range<Int>) -> String {
        String(decoding: UnsafeBufferPointer(rebasing: bytes[range]), as: UTF8.self)
    }
}
