import Foundation
import LabelTree

/// An `.xcstrings` or `.strings` file, which is read only when it is needed.
package struct StringFile: Sendable {
    /// Foundation stops without a word at a curly quote or a merge conflict. An added last entry shows whether it did.
    private static let endMark: String = "clearlabel.end"

    /// From the project's root, with `/` between its components.
    package let path: String
    /// Gives the file in UTF-8 if it is text, and else as it is stored.
    private let read: @Sendable () throws -> Data
    /// The `xx` of the `xx.lproj` that holds the file.
    let language: String?

    package init(path: String, read: @escaping @Sendable () throws -> Data) {
        self.path = path
        self.read = read
        let folder = path.split(separator: "/").dropLast().last
        language = folder.flatMap { $0.hasSuffix(".lproj") ? String($0.dropLast(".lproj".count)) : nil }
    }

    package static func isTable(_ path: String) -> Bool { path.hasSuffix(".xcstrings") || path.hasSuffix(".strings") }

    var isCatalog: Bool { path.hasSuffix(".xcstrings") }

    var tableName: String {
        String((path.split(separator: "/").last ?? "").dropLast(isCatalog ? ".xcstrings".count : ".strings".count))
    }

    /// The folder that the files of one table share.
    var tableFolder: [Substring] { path.split(separator: "/").dropLast(language == nil ? 1 : 2) }

    private func contents() throws(FileError) -> Data {
        do { return try read() } catch { throw FileError(error) }
    }

    func readCatalog() throws(FileError) -> StringCatalog {
        let decoder = JSONDecoder()
        // People leave comments and trailing commas in it.
        decoder.allowsJSON5 = true
        let data: Data = try contents()
        // On other bytes the decoder may trap.
        guard String(data: data, encoding: .utf8) != nil else { throw .encoding }
        do {
            return try decoder.decode(StringCatalog.self, from: data)
        } catch DecodingError.dataCorrupted(let context) {
            throw FileError(decoding: data, context)
        } catch {
            throw FileError("it is not a JSON object with an object of \"strings\"")
        }
    }

    /// The entries of a `.strings` file, which may also be saved as an XML or binary property list.
    func readEntries() throws(FileError) -> [String: String] {
        let data: Data = try contents()
        do {
            var format: PropertyListSerialization.PropertyListFormat = .openStep
            let marked = try? PropertyListSerialization.propertyList(
                from: data + "\n\(Self.endMark);".utf8, format: &format)
            let list = try marked ?? PropertyListSerialization.propertyList(from: data, format: nil)
            guard var entries = list as? [String: String] else { throw FileError("it is not a table of strings") }
            guard marked == nil || format != .openStep || entries.removeValue(forKey: Self.endMark) != nil else {
                throw FileError("what follows entry \(entries.count) is not of the form \"key\" = \"value\";")
            }
            return entries
        } catch {
            throw String(data: data, encoding: .utf8) == nil && !data.starts(with: "bplist".utf8)
                ? .encoding : FileError(error)
        }
    }
}
