extension MemberCode: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(type, parameters, generics, attributes, body, mentions, handlers.map(CodeReference.init))
    }

    package init(from reader: inout ByteReader) throws {
        type = try reader.read()
        parameters = try reader.read()
        generics = try reader.read()
        attributes = try reader.read()
        body = try reader.read()
        mentions = try reader.read()
        handlers = try [CodeReference](from: &reader).map(\.code)
    }
}

extension PostponedCode.Source: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.write(name, ByteString(text), offset, typePath) }

    package init(from reader: inout ByteReader) throws {
        try self.init(name: reader.read(), text: reader.readBytes(), offset: reader.read(), typePath: reader.read())
    }
}

/// A closure and the member around it share their postponed code, which is written once.
struct CodeReference: ByteCoded {
    let code: PostponedCode

    init(_ code: PostponedCode) { self.code = code }

    func write(to writer: inout ByteWriter) {
        let known: Int? = writer.codeNumbers[ObjectIdentifier(code)]
        writer.write(known)
        guard known == nil else { return }
        writer.write(code.source, code.lowered?.code)
        writer.codeNumbers[ObjectIdentifier(code)] = writer.codeNumbers.count
    }

    init(from reader: inout ByteReader) throws {
        let isKnown: Bool = try reader.enterCase() != 0
        defer { reader.leaveCase() }
        if isKnown {
            let number: Int = try reader.read()
            guard reader.codes.indices.contains(number) else { throw CorruptBytes() }
            code = reader.codes[number]
        } else {
            guard let lower = reader.lowerPostponed else { throw CorruptBytes() }
            code = try PostponedCode(reader.read(), lowered: reader.read(), lower: lower)
            reader.codes.append(code)
        }
    }
}

extension CodeStorage: ByteCoded {
    func write(to writer: inout ByteWriter) {
        switch self {
        case .ready(let shared): writer.write(false, shared.code)
        case .postponed(let code): writer.write(true, CodeReference(code))
        }
    }

    init(from reader: inout ByteReader) throws {
        self =
            try Bool(from: &reader) ? .postponed(CodeReference(from: &reader).code) : .ready(SharedCode(reader.read()))
    }
}
