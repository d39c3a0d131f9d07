import Foundation
import LabelProject
import LabelTree

/// Runs the user's git in one folder.
struct Git {
    struct Answer {
        let succeeded: Bool
        let output: [UInt8]
        let complaint: String

        var line: String { String(decoding: output.prefix { $0 != 0x0A }, as: UTF8.self) }
    }

    let folder: String

    /// The output of a command that is expected to succeed.
    func output(of arguments: [String], input: String = "") throws(ProjectError) -> [UInt8] {
        let answer = try ask(arguments, input: input)
        guard answer.succeeded else { throw ProjectError("git \(arguments[0]) failed: \(answer.complaint)") }
        return answer.output
    }

    func ask(_ arguments: [String], input: String = "") throws(ProjectError) -> Answer {
        let process = Process()
        let (feed, output, errors) = (Pipe(), Pipe(), Pipe())
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["git", "--no-optional-locks", "-C", folder] + arguments
        // Inside a hook, these would make git take the folder for the top of the repository.
        process.environment = ProcessInfo.processInfo.environment.filter {
            !["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].contains($0.key)
        }
        (process.standardInput, process.standardOutput, process.standardError) = (feed, output, errors)
        let (ended, drained) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
        process.terminationHandler = { _ in ended.signal() }
        do { try process.run() } catch { throw ProjectError("cannot run git: \(error.localizedDescription)") }

        // Each pipe is served on its own, since a full one would stop git.
        let complaint = Locked("")
        DispatchQueue.global().async {
            try? feed.fileHandleForWriting.write(contentsOf: Data(input.utf8))
            try? feed.fileHandleForWriting.close()
        }
        DispatchQueue.global().async {
            let text = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
            complaint.withLock { $0 = String(text.prefix { !$0.isNewline }.trimmingPrefix("fatal: ")) }
            drained.signal()
        }
        let bytes = [UInt8](output.fileHandleForReading.readDataToEndOfFile())
        drained.wait()
        ended.wait()
        return Answer(succeeded: process.terminationStatus == 0, output: bytes, complaint: complaint.withLock { $0 })
    }
}
