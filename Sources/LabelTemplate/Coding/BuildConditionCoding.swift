extension BuildCondition: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        switch self {
        case .constant(let value): writer.write(0, value)
        case .flag(let name): writer.write(1, name)
        case .function(let name, let argument): writer.write(2, name, argument)
        case .not(let operand): writer.write(3, operand)
        case .both(let left, let right): writer.write(4, left, right)
        case .either(let left, let right): writer.write(5, left, right)
        }
    }

    package init(from reader: inout ByteReader) throws {
        switch try reader.enterCase() {
        case 0: self = try .constant(reader.read())
        case 1: self = try .flag(reader.read())
        case 2: self = try .function(reader.read(), argument: reader.read())
        case 3: self = try .not(reader.read())
        case 4: self = try .both(reader.read(), reader.read())
        case 5: self = try .either(reader.read(), reader.read())
        default: throw CorruptBytes()
        }
        reader.leaveCase()
    }
}

extension BuildBranch: ByteCoded where Content: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(condition, content)
    }

    package init(from reader: inout ByteReader) throws {
        try self.init(condition: reader.read(), content: reader.read())
    }
}
