import Foundation
import LabelFixing
import LabelOutput
import LabelRender
import LabelTree

/// Asks a person about each finding. It speaks on standard error, so that `--diff` can be sent to a file.
final class FixInterview: Sendable {
    private enum Reply {
        case answer(FixAnswer)
        case skip, back, quit
    }

    private static let help: String = """
          1, 2, …      take that suggestion
          any words    name the control; a key is reused or added as the app does it
          L10n.save    name it with an accessor; write = before any other Swift expression
          Enter        skip it
          b            go back to the last question
          q            save the answers so far, and quit

        """

    private let console: Console
    private let unread: Locked<ArraySlice<UInt8>> = Locked([])

    init(on console: Console) { self.console = console }

    private var style: TerminalStyle { console.errorStyle }

    @Sendable func answers(to questions: [FixQuestion]) -> [String: FixAnswer] {
        var answers: [String: FixAnswer] = [:]
        var index: Int = 0
        while index < questions.count {
            let question: FixQuestion = questions[index]
            console.writeError(introduction(question, number: index + 1, of: questions.count))
            switch reply(to: question) {
            case .answer(let answer): (answers[question.id], index) = (answer, index + 1)
            case .skip: (answers[question.id], index) = (nil, index + 1)
            case .back: index = max(0, index - 1)
            case .quit: index = questions.count
            }
        }
        console.writeError("\n")
        return answers
    }

    private func reply(to question: FixQuestion) -> Reply {
        let count: Int = question.fixes.count
        let keys: [String?] = [
            count == 0 ? nil : count == 1 ? "1 picks" : "1-\(count) picks",
            question.obstacle == nil ? "words name it" : nil,
            "Enter skips", "b goes back", "q saves and quits", "? helps",
        ]
        while true {
            console.writeError(style(keys.compactMap { $0 }.joined(separator: ", "), .faint) + style(" > ", .bold))
            guard let typed = readLine()?.trimmingCharacters(in: .whitespacesAndNewlines) else { return .quit }
            switch typed.lowercased() {
            case "q": return .quit
            case "b": return .back
            case "", "s": return .skip
            case "?", "h": console.writeError(Self.help)
            default:
                do throws(CommandError) { return .answer(try answer(typed, to: question)) } catch {
                    console.writeError(style(error.message) + "\n")
                }
            }
        }
    }

    private func answer(_ typed: String, to question: FixQuestion) throws(CommandError) -> FixAnswer {
        if let number = Int(typed) {
            guard number > 0, number <= question.fixes.count else {
                throw CommandError("There is no choice \(number).")
            }
            return .offer(title: question.fixes[number - 1].title)
        }
        let isAccessor: Bool = typed.wholeMatch(of: /([A-Z]\w*)?(\.[A-Za-z_]\w*)*\.[a-z_]\w*(\(\))?/) != nil
        guard !["y", "n"].contains(typed.lowercased()),
            let name = SuppliedName(String(typed.trimmingPrefix("=")), isCode: isAccessor || typed.hasPrefix("="))
        else { throw CommandError("That is neither a choice nor a name.") }
        if let objection = question.objection(to: name) { throw CommandError("That cannot be written: \(objection).") }
        return .name(name)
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

    private func introduction(_ question: FixQuestion, number: Int, of total: Int) -> String {
        let (finding, location) = (question.finding, question.finding.location)
        let heading: String = "[\(number)/\(total)] \(location.path):\(location.start.line):"
        let context: NamingContext = question.context
        let keys: [String] = context.keys.map { known in
            let wordings: [String] = known.wordings.prefix(3).map { "\($0.language) \"\($0.words)\"" }
            return style(
                "  The app has \(known.key): " + (wordings + known.uses.prefix(1)).joined(separator: ", "), .faint)
        }
        let code: [String] = (context.lines + context.action).map { line in
            let number: String =
                String(repeating: " ", count: max(0, 5 - String(line.number).count)) + String(line.number)
            return style("\(number) | ", .faint) + style(line.text.replacingOccurrences(of: "\t", with: "    "))
        }
        var choices: [String] = question.fixes.enumerated().map { index, fix in
            "  \(style(String(index + 1), .green))  \(fix.line(style: style))"
        }
        if let obstacle = question.obstacle, choices.isEmpty {
            choices = [style("  Name it by hand: \(obstacle).", .yellow)]
        }
        return (["", "\(style(heading, .bold)) \(style(finding.message))"] + code + keys + choices).map { $0 + "\n" }
            .joined()
    }
}
