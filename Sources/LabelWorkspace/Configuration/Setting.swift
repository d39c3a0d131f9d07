import LabelResolver

/// A value of the configuration file, which knows its place so that each complaint can name it.
struct Setting {
    private enum Value {
        case word(String?)
        case text(String)
        case list([Setting])
        case object([(key: String, value: Setting)])
    }

    /// As in `overrides[0].rules`. Empty for the whole file.
    private let place: String
    private let line: () -> Int
    private var value: Value = .object([])

    /// An empty file is an empty object.
    init(bytes: [UInt8]) throws(WorkspaceError) {
        var scanner = JSONScanner(bytes)
        do {
            try self.init(&scanner, at: "")
            try scanner.finish()
        } catch {
            throw WorkspaceError("\(Configuration.fileName):\(error.line): not valid JSON: \(error.reason)")
        }
    }

    private init(_ scanner: inout JSONScanner, at place: String) throws(JSONScanner.Fault) {
        let kind = scanner.peek()
        self.place = place
        line = { [scanner] in scanner.line(at: scanner.offset) }
        switch kind {
        case .object:
            var entries: [(key: String, value: Setting)] = []
            try scanner.readObject { key, scanner throws(JSONScanner.Fault) in
                entries.append((key, try Setting(&scanner, at: place.isEmpty ? key : "\(place.prefix(200)).\(key)")))
            }
            value = .object(entries)
        case .list:
            var items: [Setting] = []
            try scanner.readList { scanner throws(JSONScanner.Fault) in
                items.append(try Setting(&scanner, at: "\(place.prefix(200))[\(items.count)]"))
            }
            value = .list(items)
        case .string: value = .text(try scanner.readString() ?? "")
        case .word: value = .word(try scanner.readWord())
        case nil: break
        }
    }

    func fault(_ message: String, onLineOf other: Setting? = nil) -> WorkspaceError {
        WorkspaceError(
            "\(Configuration.fileName):\((other ?? self).line()): \(place.isEmpty ? "" : place + ": ")\(message)")
    }

    func text() throws(WorkspaceError) -> String {
        guard case .text(let text) = value else { throw fault("expected a string") }
        return text
    }

    func flag() throws(WorkspaceError) -> Bool {
        guard case .word(let word?) = value, let flag = Bool(word) else { throw fault("expected true or false") }
        return flag
    }

    var integer: Int? { if case .word(let word?) = value { Int(word) } else { nil } }

    var isObject: Bool { if case .object = value { true } else { false } }

    /// A single value counts as a list of one.
    var items: [Setting] { if case .list(let items) = value { items } else { [self] } }

    func entries() throws(WorkspaceError) -> [(key: String, value: Setting)] {
        guard case .object(let entries) = value else { throw fault("expected an object") }
        var seen: Set<String> = []
        if let second = entries.first(where: { !seen.insert($0.key).inserted }) {
            throw second.value.fault("this key is given twice")
        }
        return entries
    }

    /// - Parameter kind: What a key is called, should one be unknown.
    func fields(_ kind: String = "key", among keys: [String]) throws(WorkspaceError) -> [String: Setting] {
        let entries = try entries()
        if let stray = entries.first(where: { !keys.contains($0.key) }) {
            throw fault(Spelling.unknown(kind, stray.key, among: keys), onLineOf: stray.value)
        }
        return Dictionary(entries.map { ($0.key, $0.value) }) { first, _ in first }
    }

    func choice<Choice: RawRepresentable<String> & CaseIterable>(_ kind: String) throws(WorkspaceError) -> Choice {
        let word = try text()
        guard let choice = Choice(rawValue: word) else {
            throw fault(Spelling.unknown(kind, word, among: Choice.allCases.map(\.rawValue)))
        }
        return choice
    }

    func globs() throws(WorkspaceError) -> [Glob] {
        try items.map { item throws(WorkspaceError) in
            let pattern = try item.text()
            do throws(Glob.Fault) { return try Glob(pattern) } catch { throw item.fault("the pattern \(error.reason)") }
        }
    }
}
