/// Reads the `"key" = "value";` entries of a `.strings` file. A faulty entry costs only its own line.
struct StringsFileReader {
    /// Each fault goes back to the start of its line, so a file of nothing else would take quadratic time.
    private static let faultLimit: Int = 100

    private(set) var formats: [String: String] = [:]
    /// The first fault in the file.
    private(set) var fault: StringFileError?
    private var scanner: PropertyListScanner

    init(bytes: [UInt8]) {
        scanner = PropertyListScanner(bytes: bytes)
        _ = scanner.take("{")
        var faultCount = 0
        while scanner.hasToken(), faultCount < Self.faultLimit {
            let start = scanner.offset
            if scanner.take("}") || scanner.take(";") || readEntry() { continue }
            noteFault("an entry such as \"key\" = \"value\"; was expected", at: start)
            faultCount += 1
            scanner.offset = start
            scanner.skipLine()
        }
        if let start = scanner.unclosedComment { noteFault("a comment is never closed", at: start) }
        fault?.isSyntaxError = !formats.isEmpty && faultCount < Self.faultLimit
    }

    private mutating func readEntry() -> Bool {
        guard let key = scanner.readString() else { return false }
        if scanner.take(";") {
            formats[key] = key
            return true
        }
        guard scanner.take("="), let value = scanner.readString() else { return false }
        let end = scanner.offset
        // A forgotten semicolon is harmless at the end of a line; elsewhere it shows an unbalanced quotation mark.
        let endsLine =
            !scanner.hasToken() || scanner.bytes[end..<scanner.offset].contains(where: PropertyListScanner.endsLine)
        guard scanner.take(";") || endsLine else { return false }
        formats[key] = value
        return true
    }

    private mutating func noteFault(_ message: String, at place: Int) {
        guard fault == nil else { return }
        let line = String(decoding: scanner.bytes[..<place], as: UTF8.self).count(where: \.isNewline) + 1
        fault = StringFileError("\(message) on line \(line)")
    }
}
