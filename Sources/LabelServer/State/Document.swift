import Foundation
import LabelProject

/// A file that is open in the editor.
struct Document {
    let uri: String
    let realPath: String
    let root: String
    var version: Int?
    private(set) var text: String
    /// The last notification of diagnostics, as it was sent.
    var published: String?

    /// Nil for a document that is not a file.
    init?(_ item: OpenParameters.Item, folders: [String], root givenRoot: String? = nil) {
        guard let path = Self.path(of: item.uri) else { return nil }
        let file = UnsavedFile(path)
        (uri, version, text) = (item.uri, item.version, item.text)
        (realPath, root) = (file.realPath, givenRoot ?? file.root(among: folders))
    }

    static func path(of uri: String) -> String? {
        guard let prefix = ["file://localhost/", "file:///", "file:/"].first(where: { uri.utf8.starts(with: $0.utf8) })
        else { return nil }
        let path = "/" + String(decoding: uri.utf8.dropFirst(prefix.utf8.count), as: UTF8.self)
        return path.removingPercentEncoding ?? path
    }

    /// The analysis does not count a byte-order mark, which some editors leave in the text.
    var startsWithMark: Bool { text.unicodeScalars.first == "\u{FEFF}" }

    mutating func apply(_ change: ChangeParameters.Change) {
        guard let range = change.range else {
            text = change.text
            return
        }
        var utf8 = Array(text.utf8)
        let lines = LineTable(utf8)
        let start = lines.offset(line: range.start.line, utf16Units: range.start.character)
        let end = lines.offset(line: range.end.line, utf16Units: range.end.character)
        utf8.replaceSubrange(min(start, end)..<max(start, end), with: change.text.utf8)
        text = String(decoding: utf8, as: UTF8.self)
    }
}
