import Foundation

/// An `.xcstrings` or `.strings` file, which is read only when it is needed.
package struct StringFile: Sendable {
    /// From the project's root, with `/` between its components.
    package let path: String
    let read: @Sendable () throws(StringFileError) -> [UInt8]
    /// The `xx` of the `xx.lproj` that holds the file.
    let language: String?

    package init(path: String, read: @escaping @Sendable () throws(StringFileError) -> [UInt8]) {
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

    /// The entries of a `.strings` file, which may also be saved as an XML or binary property list.
    func readEntries() throws(StringFileError) -> (formats: [String: String], fault: StringFileError?) {
        let bytes = try read()
        guard bytes.starts(with: "<?xml".utf8) || bytes.starts(with: "bplist".utf8) else {
            let reader = StringsFileReader(bytes: bytes)
            return (reader.formats, reader.fault)
        }
        guard let formats = try? PropertyListDecoder().decode([String: String].self, from: Data(bytes)) else {
            throw StringFileError("it is not a property list of strings")
        }
        return (formats, nil)
    }
}

/// Why a table could not be read in full.
package struct StringFileError: Error, Equatable {
    package let reason: String
    /// Whether the file gave its other entries all the same.
    var isSyntaxError: Bool = false

    package init(_ reason: String) { self.reason = reason }
}
