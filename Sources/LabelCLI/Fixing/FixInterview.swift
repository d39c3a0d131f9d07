import Foundation
import LabelFixing
import LabelRender
import LabelTree

/// Asks a person about each finding. It speaks on standard error, so that `--diff` can be sent to a file.
final class FixInterview: Sendable {
    private let console: Console
    private let hasQuit: Locked<Bool> = Locked(false)
    private let unread: Locked<ArraySlice<UInt8>> = Locked([])

    init(on console: Console) { self.console = console }

    private var style: TerminalStyle { console.errorStyle }

    @Sendable func choose(_ question: FixQuestion) -> Fix? {
        guard !hasQuit.withLock({ $0 }) else { return nil }
        console.writeError(introduction(question))
        let fixes: [Fix] = question.fixes
        let keys: [String?] = [
            fixes.isEmpty ? nil : fixes.count == 1 ? "1 picks" : "1-\(fixes.count) picks",
            question.takesWords ? "other words name it" : nil, "Enter skips", "q saves and quits",
        ]
        while true {
            console.writeError(style(keys.compactMap { $0 }.joined(separator: ", "), .faint) + style(" > ", .bold))
            guard let answer = readLine()?.trimmingCharacters(in: .whitespacesAndNewlines), answer.lowercased() != "q"
            else {
                hasQuit.withLock { $0 = true }
                console.writeError("\n")
                return nil
            }
            if answer.isEmpty || answer.lowercased() == "s" { return nil }
            if let number = Int(answer) {
                if number > 0, number <= fixes.count { return fixes[number - 1] }
                console.writeError("There is no choice \(number).\n")
            } else if ["y", "n", "?"].contains(answer.lowercased())
                || answer.unicodeScalars.contains(where: { $0.value < 0x20 })
            {
                console.writeError("That is neither a choice nor a name.\n")
            } else if let fix = question.saying(answer) {
                return fix
            } else {
                console.writeError("Those words cannot be written here.\n")
            }
        }
    }

    /// Nil at the end of the input, or where it cannot be read.
    private func readLine() -> String? {
        unread.withLock { unread in
            while !unread.contains(0x0A), let more = try? console.input.read(), !more.isEmpty { unread += more }
            guard !unread.isEmpty else { return nil }
            let line: ArraySlice<UInt8> = unread.prefix { $0 != 0x0A }
            unread = unread.dropFirst(line.count + 1)
            return String(decoding: line, as: UTF8.self)
        }
    }

    private func introduction(_ question: FixQuestion) -> String {
        let (finding, location) = (question.finding, question.finding.location)
        let heading: String = "[\(question.number)/\(question.total)] \(location.path):\(location.start.line):"
        let code: [String] = question.code.map { line in
            let number: String =
                String(repeating: " ", count: max(0, 5 - String(line.number).count)) + String(line.number)
            return style("\(number) | ", .faint) + style(line.text.replacingOccurrences(of: "\t", with: "    "))
        }
        let choices: [String] = question.fixes.enumerated().map { index, fix in
            let source: String = fix.source.map { " " + style("(from \($0))", .faint) } ?? ""
            return "  \(style(String(index + 1), .green))  \(style(fix.title))\(source)"
        }
        return (["", "\(style(heading, .bold)) \(style(finding.message))"] + code + choices).map { $0 + "\n" }.joined()
    }
}
