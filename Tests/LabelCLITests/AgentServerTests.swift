import Testing

@testable import LabelCommands

/// What the official client never sends. `Tests/Integration/test_agents.py` has the rest.
struct AgentServerTests {
    @Test func eachBadLineCostsOnlyItself() throws {
        let lines = [
            "{", "[]", "", #"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#,
            #"{"id": 1, "method": "other"}"#,
            #"{"id": 2, "method": "tools/call", "params": {"name": "chek"}}"#, #"{"id": "last", "method": "ping"}"#,
        ]
        let run = try Run("mcp", input: lines.joined(separator: "\r\n"))
        let answers = run.output.split(separator: "\n")
        let expected = ["-32700", "-32600", "-32601", "did you mean 'check'?", #""id": "last", "result": {}"#]
        #expect(
            run.status == .success && answers.count == expected.count
                && zip(answers, expected).allSatisfy { $0.contains($1) })
    }
}
