import Foundation
import LabelProject
import LabelTree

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

    package init(contentsOf path: String) throws(ProjectError) {
        do {
            try self.init(data: FileSystem.stored(at: path, sizeLimit: Self.sizeLimit))
        } catch {
            let advice = FileSystem.kind(of: path) == nil ? "; 'clearlabel baseline' writes it" : ""
            throw ProjectError("\(path): cannot read this baseline: \(error.reason)\(advice)")
        }
    }

    /// Empty where there is no file, or a baseline that cannot be read, as after a merge. Any other file is refused.
    package init(toBeReplacedAt path: String) throws(ProjectError) {
        let data: Data =
            path == "/dev/stdout" ? Data() : (try? FileSystem.stored(at: path, sizeLimit: Self.sizeLimit)) ?? Data()
        let text = String(decoding: data, as: UTF8.self)
        guard text.allSatisfy(\.isWhitespace) || text.contains("baselineVersion") else {
            throw ProjectError("will not write over \(path), which is not a baseline")
        }
        self = (try? Baseline(data: data)) ?? Baseline(entries: [])
    }

    init(data: Data) throws(FileError) {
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
        } catch DecodingError.dataCorrupted(let context) {
            throw FileError(decoding: data, context)
        } catch {
            throw FileError("it is not in the form that 'clearlabel baseline' writes")
        }
    }
}

extension Configuration {
    package func baselinePath(in project: Project) -> String? { baseline.map { FilePath.join(project.root, $0) } }
}
