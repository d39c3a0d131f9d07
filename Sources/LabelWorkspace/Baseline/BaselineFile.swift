import Foundation
import LabelResolver

extension Baseline {
    private static let version: Int = 1
    private static let sizeLimit: Int = 64 << 20

    private struct Header: Decodable {
        let baselineVersion: Int
    }

    private struct Content: Decodable {
        let findings: [FindingKey]
    }

    /// JSON with one entry a line, so that branches merge well.
    package var text: String {
        let lines = entries.map { entry in
            let fields: [JSONValue.Field] = [
                ("path", .text(entry.path)), ("scope", .text(entry.scope)), ("rule", .text(entry.rule)),
                ("subject", .text(entry.subject)), ("code", .text(entry.code)),
            ]
            return "\n    " + JSONValue.object(fields).line
        }
        return "{\n  \"baselineVersion\": \(Self.version),\n  \"findings\": [\(lines.joined(separator: ","))\n  ]\n}\n"
    }

    package init(contentsOf path: String) throws(WorkspaceError) {
        do {
            try self.init(bytes: FileSystem.contents(of: path, sizeLimit: Self.sizeLimit))
        } catch {
            let advice = FileSystem.kind(of: path) == nil ? "; 'clearlabel baseline' writes it" : ""
            throw WorkspaceError("\(path): cannot read this baseline: \(error.reason)\(advice)")
        }
    }

    /// Empty where there is no file, or a baseline that cannot be read, as after a merge. Any other file is refused.
    package init(toBeReplacedAt path: String) throws(WorkspaceError) {
        let bytes = path == "/dev/stdout" ? [] : (try? FileSystem.contents(of: path, sizeLimit: Self.sizeLimit)) ?? []
        let text = String(decoding: DecodedText(bytes).utf8, as: UTF8.self)
        guard text.allSatisfy(\.isWhitespace) || text.contains("baselineVersion") else {
            throw WorkspaceError("will not write over \(path), which is not a baseline")
        }
        self = (try? Baseline(bytes: bytes)) ?? Baseline(entries: [])
    }

    init(bytes: [UInt8]) throws(FileError) {
        let data = Data(DecodedText(bytes).utf8)
        let version = try Self.decode(Header.self, from: data).baselineVersion
        guard version == Self.version else {
            throw FileError("it has version \(version), and this ClearLabel reads version \(Self.version)")
        }
        self.init(entries: try Self.decode(Content.self, from: data).findings)
    }

    private static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws(FileError) -> Value {
        let decoder = JSONDecoder()
        // Deleting the last entry by hand leaves a comma behind.
        decoder.allowsJSON5 = true
        do {
            return try decoder.decode(type, from: data)
        } catch DecodingError.keyNotFound(let key, let context) {
            let holder = context.codingPath.last?.intValue.map { "entry \($0 + 1)" } ?? "it"
            throw FileError("\(holder) has no \"\(key.stringValue)\"")
        } catch DecodingError.dataCorrupted {
            let hasConflict = String(decoding: data, as: UTF8.self).contains("<<<<<<< ")
            throw FileError(hasConflict ? "it holds a merge conflict" : "it is not valid JSON")
        } catch {
            throw FileError("it is not in the form that 'clearlabel baseline' writes")
        }
    }
}

extension Workspace {
    /// The baseline that the configuration names, if it names one.
    package func configuredBaseline() throws(WorkspaceError) -> Baseline? {
        try configuredBaselinePath.map { path throws(WorkspaceError) in try Baseline(contentsOf: path) }
    }

    package var configuredBaselinePath: String? { configuration.baseline.map { FilePath.join(root, $0) } }
}
