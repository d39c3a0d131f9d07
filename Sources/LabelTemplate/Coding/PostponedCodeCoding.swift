extension MemberCode: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.write(body, mentions) }

    package init(from reader: inout ByteReader) throws {
        body = try reader.read()
        mentions = try reader.read()
    }
}

extension PostponedCode.Source: ByteCoded {
    package func write(to writer: inout ByteWriter) { writer.write(name, text, offset, typePath) }

    package init(from reader: inout ByteReader) throws {
        try self.init(name: reader.read(), text: reader.read(), offset: reader.read(), typePath: reader.read())
    }
}

extension CodeStorage: ByteCoded {
    func write(to writer: inout ByteWriter) {
        writer.write(postponed?.source, postponed == nil ? ready : postponed?.lowered)
    }

    init(from reader: inout ByteReader) throws {
        let source: PostponedCode.Source? = try reader.read()
        let code: MemberCode? = try reader.read()
        if let source, let lower = reader.lowerPostponed {
            postponed = PostponedCode(source, lowered: code, lower: lower)
        } else {
            guard let code else { throw CorruptBytes() }
            ready = code
        }
    }
}
