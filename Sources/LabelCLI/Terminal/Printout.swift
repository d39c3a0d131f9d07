import LabelTemplate

/// All that a command tells, in a form that the cache can keep.
struct Printout {
    let output: String
    let errors: String
    let status: ExitStatus
}

extension Printout: ByteCoded {
    func write(to writer: inout ByteWriter) { writer.write(output, errors, Int(status.rawValue)) }

    init(from reader: inout ByteReader) throws {
        output = try reader.read()
        errors = try reader.read()
        guard let status = Int32(exactly: try Int(from: &reader)).flatMap(ExitStatus.init) else { throw CorruptBytes() }
        self.status = status
    }
}
