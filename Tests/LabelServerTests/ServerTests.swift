import Foundation
import Testing

@testable import LabelServer

@Suite struct ServerTests {
    @Test func onlyAShutdownMakesACleanExit() {
        #expect(Exchange(initialize, request(2, "shutdown"), notification("exit")).endedCleanly)
        #expect(!Exchange(initialize, notification("exit"), request(2, "shutdown")).endedCleanly)
        #expect(!Exchange(initialize).endedCleanly)
    }

    @Test func requestsOutOfTurnAreRefused() {
        let session = Exchange(request(0, "shutdown"), initialize, initialize, request(2, "shutdown"), request(3, "a"))
        #expect(session.errorCodes == [-32002, -32600, -32600])
    }

    @Test func malformedMessagesGetErrors() {
        let session = Exchange(
            initialize, framed("{oops"), framed("[]"), framed(#"{"id": "a"}"#), request(2, "unknown"),
            request(3, "textDocument/hover", "7"), framed(String(repeating: "[", count: 100_000)),
            notification("textDocument/didOpen"), notification("$/unknown"), framed(#"{"id": 1, "result": null}"#),
            request(4, "shutdown"))
        #expect(session.errorCodes == [-32700, -32600, -32600, -32601, -32602, -32700] && session.endedCleanly)
    }

    @Test func waitingEditsShareOneAnalysis() throws {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let uri = folder.appending(path: "A.swift").absoluteString
        let edits = (2...9).map {
            notification(
                "textDocument/didChange",
                #"{"textDocument": {"uri": "\#(uri)", "version": \#($0)}, "contentChanges": [{"text": ""}]}"#)
        }
        let open = notification("textDocument/didOpen", #"{"textDocument": {"uri": "\#(uri)", "text": ""}}"#)
        let session = Exchange(chunks: ([initialize, open] + edits).map { Array($0.utf8) })
        #expect(session.replies.compactMap { ($0["params"] as? [String: Any])?["version"] as? Int } == [9])
    }

    @Test(arguments: [
        (1, 2, "a\r\n😀|b\rc\nd"), (0, 9, "a|\r\n😀b\rc\nd"), (2, 1, "a\r\n😀b\rc|\nd"), (9, 0, "a\r\n😀b\rc\nd|"),
        (-1, -1, "|a\r\n😀b\rc\nd"), (Int.max, Int.max, "a\r\n😀b\rc\nd|"),
    ])
    func editsCountAsTheProtocolDoes(line: Int, character: Int, expected: String) throws {
        let item = OpenParameters.Item(uri: "file:///nowhere/a%20b.swift", version: 1, text: "a\r\n😀b\rc\nd")
        var document = try #require(Document(item, folders: []))
        let position = TextPosition(line: line, character: character)
        document.apply(ChangeParameters.Change(range: TextRange(start: position, end: position), text: "|"))
        #expect(document.text == expected && document.realPath == "/nowhere/a b.swift")
    }
}
