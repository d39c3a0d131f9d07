import Foundation
import LabelTree

@testable import LabelCommands

/// One run of the command, in a folder that holds the given files.
struct Run {
    let status: ExitStatus
    let output: String
    let errors: String

    init(
        _ line: String, files: [String: String] = ["A.swift": ""], isTerminal: Bool = false,
        environment: [String: String] = [:], writeFailure: Int32 = 0, input: String = ""
    ) throws {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for (name, text) in files {
            try text.write(to: folder.appending(path: name), atomically: false, encoding: .utf8)
        }
        self.init(
            line, in: folder, input: input, isTerminal: isTerminal, environment: environment, writeFailure: writeFailure
        )
    }

    init(
        _ line: String, in folder: URL, input: String = "", isTerminal: Bool = false,
        environment: [String: String] = [:], writeFailure: Int32 = 0
    ) {
        let unread = Locked([Array(input.utf8)])
        let texts = Locked(["", ""])
        let streams = [0, 1].map { index in
            Console.Stream(isTerminal: isTerminal) { bytes in
                texts.withLock { $0[index] += String(decoding: bytes, as: UTF8.self) }
                return writeFailure
            }
        }
        let console = Console(
            output: streams[0], errors: streams[1], environment: environment, workingDirectory: folder.path,
            input: Console.Input(read: { unread.withLock { $0.popLast() ?? [] } }))
        status = Program.run(line.split(separator: " ").map(String.init), on: console)
        (output, errors) = texts.withLock { ($0[0], $0[1]) }
    }
}
