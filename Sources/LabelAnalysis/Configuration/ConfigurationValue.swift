import Foundation
import LabelProject
import LabelTree

/// A value of the configuration file, which knows its place so that each complaint can name it.
struct ConfigurationValue: Decodable {
    private enum Value {
        case flag(Bool)
        case integer(Int?)
        case text(String)
        case list([ConfigurationValue])
        case object([(key: String, value: ConfigurationValue)])
    }

    private struct Key: CodingKey {
        let stringValue: String
        let intValue: Int? = nil

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    /// As in `overrides[0].rules`. Empty for the whole file.
    private let place: String
    private let value: Value

    /// An empty file is an empty object.
    init(data: Data) throws(ProjectError) {
        let decoder = JSONDecoder()
        (decoder.allowsJSON5, decoder.assumesTopLevelDictionary) = (true, true)
        // The decoder would keep one value of a key that is given twice, and say nothing.
        let uses: Locked<[String: Int]> = Locked([:])
        decoder.keyDecodingStrategy = .custom { path in
            uses.withLock { $0[Self.place(of: path), default: 0] += 1 }
            return path.last ?? Key(stringValue: "")
        }
        // Unlike JSON5, version 1 allows a tab in a string, and takes an unknown escape for its letter.
        let text = String(decoding: data, as: UTF8.self).replacing("\t", with: " ")
            .replacing(/(\\(?:u[0-9A-Fa-f]{4}|["\\\/bfnrt]))|\\(.)/) { $0.1 ?? $0.2 ?? "" }
        do {
            self = try decoder.decode(Self.self, from: Data(text.utf8))
        } catch DecodingError.dataCorrupted(let context) {
            throw Self.fault(FileError(decoding: data, context).reason, at: "")
        } catch {
            throw Self.fault(FileError(error).reason, at: "")
        }
        if let path = uses.withLock({ $0.filter { $1 > 1 }.keys.min() }) {
            throw Self.fault("this key is given twice", at: path)
        }
    }

    init(from decoder: any Decoder) throws {
        place = Self.place(of: decoder.codingPath)
        let single = try decoder.singleValueContainer()
        do {
            value = .text(try single.decode(String.self))
        } catch DecodingError.typeMismatch, DecodingError.valueNotFound {
            if let fields = try? decoder.container(keyedBy: Key.self) {
                value = .object(
                    try fields.allKeys.map(\.stringValue).sorted().map {
                        ($0, try fields.decode(Self.self, forKey: Key(stringValue: $0)))
                    })
            } else if (try? decoder.unkeyedContainer()) != nil {
                value = .list(try single.decode([Self].self))
            } else {
                value = (try? single.decode(Bool.self)).map(Value.flag) ?? .integer(try? single.decode(Int.self))
            }
        }
    }

    private static func place(of path: [any CodingKey]) -> String {
        String(path.map { key in key.intValue.map { "[\($0)]" } ?? "." + key.stringValue }.joined().dropFirst())
    }

    private static func fault(_ message: String, at place: String) -> ProjectError {
        ProjectError("\(Configuration.fileName): \(place.isEmpty ? "" : place + ": ")\(message)")
    }

    func fault(_ message: String) -> ProjectError { Self.fault(message, at: place) }

    func text() throws(ProjectError) -> String {
        guard case .text(let text) = value else { throw fault("expected a string") }
        return text
    }

    func flag() throws(ProjectError) -> Bool {
        guard case .flag(let flag) = value else { throw fault("expected true or false") }
        return flag
    }

    var integer: Int? { if case .integer(let number) = value { number } else { nil } }

    var isObject: Bool { if case .object = value { true } else { false } }

    /// A single value counts as a list of one.
    var items: [ConfigurationValue] { if case .list(let items) = value { items } else { [self] } }

    func entries() throws(ProjectError) -> [(key: String, value: ConfigurationValue)] {
        guard case .object(let entries) = value else { throw fault("expected an object") }
        return entries
    }

    /// - Parameter kind: What a key is called, should one be unknown.
    func fields(_ kind: String = "key", among keys: [String]) throws(ProjectError) -> [String: ConfigurationValue] {
        let entries = try entries()
        if let stray = entries.first(where: { !keys.contains($0.key) }) {
            throw fault(Spelling.unknown(kind, stray.key, among: keys))
        }
        return Dictionary(entries.map { ($0.key, $0.value) }) { first, _ in first }
    }

    func choice<Choice: RawRepresentable<String> & CaseIterable>(_ kind: String) throws(ProjectError) -> Choice {
        let word = try text()
        guard let choice = Choice(rawValue: word) else {
            throw fault(Spelling.unknown(kind, word, among: Choice.allCases.map(\.rawValue)))
        }
        return choice
    }

    func globs() throws(ProjectError) -> [Glob] {
        try items.map { item throws(ProjectError) in
            let pattern = try item.text()
            do throws(Glob.Fault) { return try Glob(pattern) } catch { throw item.fault("the pattern \(error.reason)") }
        }
    }
}
