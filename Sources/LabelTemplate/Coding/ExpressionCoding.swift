extension Expr: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        switch self {
        case .string(let segments, let span): writer.write(0, segments, span)
        case .number(let value): writer.write(1, value)
        case .boolean(let value): writer.write(2, value)
        case .nilLiteral: writer.write(3)
        case .name(let name, let span): writer.write(4, name, span)
        case .member(let base, let name, let span, let nameSpan): writer.write(5, base, name, span, nameSpan)
        case .call(let callee, let arguments, let span): writer.write(6, callee, arguments, span)
        case .subscriptAccess(let base, let arguments, let span): writer.write(7, base, arguments, span)
        case .closure(let closure): writer.write(8, closure)
        case .array(let elements, let span): writer.write(9, elements, span)
        case .tuple(let elements, let span): writer.write(10, elements, span)
        case .keyPath(let names, let span): writer.write(11, names, span)
        case .prefix(let symbol, let operand): writer.write(12, symbol, operand)
        case .binary(let symbol, let left, let right, let span): writer.write(13, symbol, left, right, span)
        case .ternary(let test, let then, let otherwise): writer.write(14, test, then, otherwise)
        case .ifElse(let clauses, let then, let otherwise): writer.write(15, clauses, then, otherwise)
        case .switchCases(let subject, let cases): writer.write(16, subject, cases)
        case .conditionalChain(let base, let branches): writer.write(17, base, branches)
        case .chainBase: writer.write(18)
        case .unknown(let text, let span): writer.write(19, text, span)
        }
    }

    package init(from reader: inout ByteReader) throws {
        switch try reader.enterCase() {
        case 0: self = try .string(reader.read(), reader.read())
        case 1: self = try .number(reader.read())
        case 2: self = try .boolean(reader.read())
        case 3: self = .nilLiteral
        case 4: self = try .name(reader.read(), reader.read())
        case 5: self = try .member(base: reader.read(), name: reader.read(), reader.read(), nameSpan: reader.read())
        case 6: self = try .call(callee: reader.read(), reader.read(), reader.read())
        case 7: self = try .subscriptAccess(base: reader.read(), reader.read(), reader.read())
        case 8: self = try .closure(reader.read())
        case 9: self = try .array(reader.read(), reader.read())
        case 10: self = try .tuple(reader.read(), reader.read())
        case 11: self = try .keyPath(reader.read(), reader.read())
        case 12: self = try .prefix(operator: reader.read(), reader.read())
        case 13: self = try .binary(operator: reader.read(), reader.read(), reader.read(), reader.read())
        case 14: self = try .ternary(reader.read(), reader.read(), reader.read())
        case 15: self = try .ifElse(reader.read(), then: reader.read(), otherwise: reader.read())
        case 16: self = try .switchCases(subject: reader.read(), reader.read())
        case 17: self = try .conditionalChain(base: reader.read(), reader.read())
        case 18: self = .chainBase
        case 19: self = try .unknown(reader.read(), reader.read())
        default: throw CorruptBytes()
        }
        reader.leaveCase()
    }
}

extension StringSegment: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        switch self {
        case .literal(let text): writer.write(0, text)
        case .interpolation(let value): writer.write(1, value)
        }
    }

    package init(from reader: inout ByteReader) throws {
        switch try reader.enterCase() {
        case 0: self = try .literal(reader.read())
        case 1: self = try .interpolation(reader.read())
        default: throw CorruptBytes()
        }
        reader.leaveCase()
    }
}

extension Argument: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(label, value, isTrailing)
    }

    package init(from reader: inout ByteReader) throws {
        try self.init(label: reader.read(), value: reader.read(), isTrailing: reader.read())
    }
}

extension Closure: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(parameters, body, span)
    }

    package init(from reader: inout ByteReader) throws {
        try self.init(parameters: reader.read(), body: reader.read(), span: reader.read())
    }
}
