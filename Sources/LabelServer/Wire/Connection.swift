import LabelAnalysis

/// The streams between the server and an editor.
package struct Connection {
    /// Waits for some bytes. None mean the end.
    let read: () -> [UInt8]
    /// Whether `read` would return at once.
    let hasInput: () -> Bool
    private let write: (String) -> Void

    package init(read: @escaping () -> [UInt8], hasInput: @escaping () -> Bool, write: @escaping (String) -> Void) {
        (self.read, self.hasInput, self.write) = (read, hasInput, write)
    }

    func respond(to id: JSONValue, with result: JSONValue) { send([("id", id), ("result", result)]) }

    func respond(to id: JSONValue, failing failure: Failure) {
        send([("id", id), ("error", failure.json)])
    }

    func notify(_ method: String, _ parameters: JSONValue) {
        send([("method", .text(method)), ("params", parameters)])
    }

    /// For a request that is made once, and whose answer does not matter.
    func request(_ method: String, _ parameters: JSONValue) {
        send([("id", .text(method)), ("method", .text(method)), ("params", parameters)])
    }

    /// Writes an error to the editor's log, or shows it too.
    func complain(_ text: String, visibly: Bool) {
        let parameters: JSONValue = ["type": .number(1), "message": .text("ClearLabel: " + text)]
        notify(visibly ? "window/showMessage" : "window/logMessage", parameters)
    }

    private func send(_ fields: [JSONValue.Field]) {
        let body = JSONValue.object([("jsonrpc", .text("2.0"))] + fields).line
        write("Content-Length: \(body.utf8.count)\r\n\r\n\(body)")
    }
}
