import LabelAnalysis

/// A position as the protocol counts it: from zero, and in UTF-16 units.
struct TextPosition: Decodable, Comparable {
    let line: Int
    let character: Int

    var json: JSONValue { ["line": .number(line), "character": .number(character)] }

    static func < (left: Self, right: Self) -> Bool { (left.line, left.character) < (right.line, right.character) }
}

struct TextRange: Decodable {
    let start: TextPosition
    let end: TextPosition

    var json: JSONValue { ["start": start.json, "end": end.json] }

    /// An editor asks about its cursor, which may stand in the indentation of the line that has the sign.
    var withIndentation: TextRange { TextRange(start: TextPosition(line: start.line, character: 0), end: end) }

    func touches(_ other: TextRange) -> Bool { start <= other.end && other.start <= end }
}

struct InitializeParameters: Decodable {
    struct Folder: Decodable {
        let uri: String
    }

    struct Capabilities: Decodable {
        struct Workspace: Decodable {
            let didChangeWatchedFiles: Support?
            let workspaceEdit: Support?
        }

        struct Support: Decodable {
            let dynamicRegistration: Bool?
            let documentChanges: Bool?
        }

        let workspace: Workspace?
    }

    let rootUri: String?
    let workspaceFolders: [Folder]?
    let capabilities: Capabilities?
}

struct DocumentReference: Decodable {
    let uri: String
    let version: Int?
}

struct OpenParameters: Decodable {
    struct Item: Decodable {
        let uri: String
        let version: Int?
        let text: String
    }

    let textDocument: Item
}

struct ChangeParameters: Decodable {
    struct Change: Decodable {
        /// Nil where the whole text is replaced.
        let range: TextRange?
        let text: String
    }

    let textDocument: DocumentReference
    let contentChanges: [Change]
}

struct CloseParameters: Decodable {
    let textDocument: DocumentReference
}

struct HoverParameters: Decodable {
    let textDocument: DocumentReference
    let position: TextPosition
}

struct CodeActionParameters: Decodable {
    struct Context: Decodable {
        let only: [String]?
    }

    let textDocument: DocumentReference
    let range: TextRange
    let context: Context?
}
