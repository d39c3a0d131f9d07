import Foundation

extension Console {
    struct Input: Sendable {
        /// Waits for some bytes. None mean the end.
        var read: @Sendable () throws(CommandError) -> [UInt8] = { [] }
        /// Whether `read` would return at once.
        var isReady: @Sendable () -> Bool = { true }
    }

    private static let inputLimit: Int = 64 << 20

    func readAllInput() throws(CommandError) -> [UInt8] {
        var bytes: [UInt8] = []
        while case let more = try input.read(), !more.isEmpty {
            bytes += more
            guard bytes.count <= Self.inputLimit else {
                throw CommandError("standard input exceeds the size limit of \(Self.inputLimit >> 20) MiB")
            }
        }
        return bytes
    }
}

extension Console.Input {
    init(descriptor: Int32) {
        @Sendable func wait(milliseconds: Int32) -> Bool {
            var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
            return poll(&request, 1, milliseconds) > 0
        }
        read = { () throws(CommandError) in
            var bytes = [UInt8](repeating: 0, count: 1 << 16)
            while true {
                let count = bytes.withUnsafeMutableBytes { Foundation.read(descriptor, $0.baseAddress, $0.count) }
                if count >= 0 { return Array(bytes.prefix(count)) }
                guard errno == EAGAIN || errno == EINTR else {
                    throw CommandError("cannot read standard input: \(String(cString: strerror(errno)))")
                }
                _ = wait(milliseconds: -1)
            }
        }
        isReady = { wait(milliseconds: 0) }
    }
}
