import LabelTree
import Testing

@testable import LabelServer

@Suite struct FramingTests {
    private let body = #"{"text": "語😀 Content-Length: 2\r\n"}"#

    private func bodies(_ stream: String) -> [String] {
        var reader = FrameReader()
        return reader.read(Array(stream.utf8)).map { String(decoding: $0, as: UTF8.self) }
    }

    @Test(arguments: [
        "Content-Length: #\r\n\r\n", "content-length:#\n\n", "Content-Type: a\r\nContent-Length: #\r\n\r\n",
        "Content-Length: #\r\nContent-Type: a; charset=utf-8\r\n\r\n",
    ])
    func readsHeadersAsClientsWriteThem(_ header: String) {
        let message = header.replacing("#", with: String(body.utf8.count)) + body
        #expect(bodies(message + message) == [body, body])
    }

    @Test(arguments: ["", "x", "-1", "0", "1", "3", "12", "19", "40", "1000000", "999999999999", "1" + String(Int.max)])
    func aWrongLengthCostsOneMessage(_ length: String) {
        #expect(bodies("Content-Length: \(length)\r\n\r\n{}" + framed(body)).last == body)
    }

    @Test func noiseIsNotKept() {
        var reader = FrameReader()
        #expect(reader.read(Array(repeating: 0x41, count: 100_000)).isEmpty && reader.pending.count < 1_000)
    }

    /// However the start of a session is damaged and however it is cut into reads, the requests after it are answered.
    @Test(arguments: 0..<8)
    func survivesMutations(seed: Int) {
        var state = Fingerprint().adding(seed)
        func random(below limit: Int) -> Int {
            state = state.adding(1)
            return Int(state.bits % UInt64(limit))
        }
        let edit = #"{"textDocument": {"uri": "untitled:1"}, "position": {"line": 0, "character": 1}}"#
        let sound = Array((request(2, "textDocument/hover", edit) + request(3, "other") + framed(body)).utf8)
        for _ in 0..<100 {
            var bytes = sound
            for _ in 0...random(below: 4) {
                let start = random(below: bytes.count)
                let range = start..<min(bytes.count, start + random(below: 12))
                let insertions = [
                    [], [UInt8(random(below: 256))], Array("9".utf8), Array(sound.prefix(random(below: 40))),
                ]
                bytes.replaceSubrange(range, with: insertions[random(below: insertions.count)])
            }
            // A line end first, since damage may leave a header open.
            var rest = (Array(initialize.utf8) + bytes + Array(("\r\n" + request(99, "shutdown")).utf8))[...]
            var chunks: [[UInt8]] = []
            while !rest.isEmpty {
                chunks.append(Array(rest.prefix(1 + random(below: 80))))
                rest = rest.dropFirst(chunks[chunks.count - 1].count)
            }
            let session = Exchange(chunks: chunks)
            #expect(
                session.endedCleanly && session.replies.last?["id"] as? Int == 99,
                "\(String(decoding: bytes, as: UTF8.self).debugDescription)")
        }
    }
}
