import Foundation
import LabelRender

/// The surroundings of a run, which tests replace.
struct Console: Sendable {
    struct Stream: Sendable {
        let isTerminal: Bool
        /// Returns the system's error number, or zero.
        let send: @Sendable ([UInt8]) -> Int32
    }

    let output: Stream
    let errors: Stream
    let environment: [String: String]
    let workingDirectory: String
    var input: Input = Input()

    static var standard: Console {
        Console(
            output: Stream(descriptor: STDOUT_FILENO), errors: Stream(descriptor: STDERR_FILENO),
            environment: ProcessInfo.processInfo.environment, workingDirectory: ".",
            input: Input(descriptor: STDIN_FILENO))
    }

    var outputStyle: TerminalStyle { style(for: output) }
    var errorStyle: TerminalStyle { style(for: errors) }
    var showsProgress: Bool { understandsEscapes(errors) }

    func write(_ text: String) throws(CommandError) { try write(bytes: Array(text.utf8)) }

    /// A closed pipe is the reader's choice. Any other failure loses output that somebody wanted.
    func write(bytes: [UInt8]) throws(CommandError) {
        let code = output.send(bytes)
        guard code == 0 || code == EPIPE else {
            throw CommandError("cannot write the output: \(String(cString: strerror(code)))")
        }
    }

    func writeError(_ text: String) { _ = errors.send(Array(text.utf8)) }

    func pathExists(_ given: String) -> Bool { access(path(given), F_OK) == 0 }

    private func understandsEscapes(_ stream: Stream) -> Bool { stream.isTerminal && environment["TERM"] != "dumb" }

    private func style(for stream: Stream) -> TerminalStyle {
        TerminalStyle(usesColor: understandsEscapes(stream) && environment["NO_COLOR", default: ""].isEmpty)
    }
}

extension Console.Stream {
    init(descriptor: Int32) {
        self.init(isTerminal: isatty(descriptor) == 1) { bytes in
            var rest = bytes[...]
            while !rest.isEmpty {
                let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
                if count >= 0 {
                    rest = rest.dropFirst(count)
                } else if errno == EAGAIN {
                    // Some parents hand down a pipe that does not block.
                    var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                    poll(&request, 1, -1)
                } else if errno != EINTR {
                    return errno
                }
            }
            return 0
        }
    }
}
