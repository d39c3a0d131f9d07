import Foundation

/// The least of a language-server client.
struct EditorSession {
    private let toServer: Pipe = Pipe()
    private let fromServer: Pipe = Pipe()
    private var received: Data = Data()

    /// The median time from sending an edit to receiving its diagnostics, and the mean processor time.
    static func costOfEdit(in project: ScratchCopy, editCount: Int) throws -> Cost {
        func measure(_ count: Int) throws -> (latencies: [Double], processorSeconds: Double) {
            let before: Double = processorSecondsOfChildren
            return (try latencies(in: project, editCount: count), processorSecondsOfChildren - before)
        }
        // The first session fills the cache, and the second tells what starting takes.
        let (_, idle, busy) = (try measure(0), try measure(0), try measure(editCount))
        return Cost(
            seconds: median(busy.latencies),
            processorSeconds: (busy.processorSeconds - idle.processorSeconds) / Double(editCount))
    }

    private static var processorSecondsOfChildren: Double {
        var usage = rusage()
        #if canImport(Darwin)
        getrusage(RUSAGE_CHILDREN, &usage)
        #else
        getrusage(RUSAGE_CHILDREN.rawValue, &usage)
        #endif
        return usage.processorSeconds
    }

    private static func latencies(in project: ScratchCopy, editCount: Int) throws -> [Double] {
        var session = EditorSession()
        let server = Process()
        server.executableURL = URL(filePath: Program.clearlabel.path)
        server.arguments = ["lsp"]
        server.environment = ["XDG_CACHE_HOME": project.root.appending(path: ".cache").path]
        (server.standardInput, server.standardOutput) = (session.toServer, session.fromServer)
        try server.run()
        defer {
            try? session.toServer.fileHandleForWriting.close()
            server.waitUntilExit()
        }

        let file = try project.typicalView()
        let root: [String: Any] = ["rootUri": project.root.absoluteString, "capabilities": [String: String]()]
        try session.send("initialize", root, id: 1)
        try session.send("initialized", [:])
        let document: [String: Any] = [
            "uri": file.absoluteString, "languageId": "swift", "version": 0, "text": try project.edited(file),
        ]
        try session.send("textDocument/didOpen", ["textDocument": document])
        try session.awaitDiagnostics(version: 0)
        return try (1..<editCount + 1).map { version in
            let change: [String: Any] = [
                "textDocument": ["uri": file.absoluteString, "version": version] as [String: Any],
                "contentChanges": [["text": try project.edited(file)]],
            ]
            return try elapsed {
                try session.send("textDocument/didChange", change)
                try session.awaitDiagnostics(version: version)
            }
        }
    }

    private func send(_ method: String, _ parameters: [String: Any], id: Int? = nil) throws {
        var message: [String: Any] = ["jsonrpc": "2.0", "method": method, "params": parameters]
        message["id"] = id
        let body = try JSONSerialization.data(withJSONObject: message)
        try toServer.fileHandleForWriting.write(contentsOf: Data("Content-Length: \(body.count)\r\n\r\n".utf8) + body)
    }

    private mutating func awaitDiagnostics(version: Int) throws {
        while true {
            let message = try JSONSerialization.jsonObject(with: nextBody()) as? [String: Any]
            if (message?["params"] as? [String: Any])?["version"] as? Int == version { return }
        }
    }

    private mutating func nextBody() throws -> Data {
        while true {
            if let gap = received.range(of: Data("\r\n\r\n".utf8)),
                let length = Int(String(decoding: received[..<gap.lowerBound], as: UTF8.self).filter(\.isNumber)),
                received[gap.upperBound...].count >= length
            {
                defer { received = Data(received[gap.upperBound...].dropFirst(length)) }
                return Data(received[gap.upperBound...].prefix(length))
            }
            let more = fromServer.fileHandleForReading.availableData
            guard !more.isEmpty else { throw Failure("the language server ended without sending diagnostics") }
            received += more
        }
    }
}
