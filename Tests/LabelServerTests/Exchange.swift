import Foundation

@testable import LabelServer

func framed(_ body: String) -> String { "Content-Length: \(body.utf8.count)\r\n\r\n\(body)" }

func request(_ id: Int, _ method: String, _ parameters: String = "{}") -> String {
    framed(#"{"jsonrpc": "2.0", "id": \#(id), "method": "\#(method)", "params": \#(parameters)}"#)
}

func notification(_ method: String, _ parameters: String = "{}") -> String {
    framed(#"{"jsonrpc": "2.0", "method": "\#(method)", "params": \#(parameters)}"#)
}

let initialize = request(1, "initialize")

/// A server's whole life, given all that the editor sends.
struct Exchange {
    let endedCleanly: Bool
    let replies: [[String: Any]]

    var errorCodes: [Int] { replies.compactMap { ($0["error"] as? [String: Any])?["code"] as? Int } }

    init(_ messages: String...) { self.init(chunks: messages.map { Array($0.utf8) }) }

    init(chunks: [[UInt8]]) {
        var (rest, output, reader) = (chunks[...], "", FrameReader())
        let connection = Connection(
            read: { rest.popFirst() ?? [] }, hasInput: { !rest.isEmpty }, write: { output += $0 })
        endedCleanly = LanguageServer(connection: connection).run()
        replies = reader.read(Array(output.utf8)).map {
            (try? JSONSerialization.jsonObject(with: Data($0))) as? [String: Any] ?? [:]
        }
    }
}
