import Foundation
import LabelRules
import LabelSource
import LabelTree

/// What one suppression comment asks for.
struct Directive {
    struct Fault: Error {
        let message: String
    }

    static let everyRule: String = "all"
    private static let commands: [String] = ["disable", "enable"].flatMap { verb in
        ["", ":next", ":this", ":previous"].map { ToolComment.prefix + verb + $0 }
    }

    let offset: Int
    let disables: Bool
    /// Nil for a comment that holds until another ends it.
    let line: Span?
    private(set) var rules: [String] = []
    /// Why some of the comment's words were passed over.
    private(set) var complaints: [String] = []

    init(_ comment: ToolComment) throws(Fault) {
        let words = comment.text.split { $0.isWhitespace || $0 == "," }
        let command = ToolComment.prefix + (words.first ?? "")
        guard Self.commands.contains(command) else {
            throw Fault(message: Spelling.unknown("command", command, among: Self.commands))
        }
        offset = comment.offset
        disables = command.contains("disable")
        let lines = ["next": comment.nextLine, "this": comment.ownLine, "previous": comment.previousLine]
        line = lines[String(command.split(separator: ":").last ?? "")]

        // A dash, or any other sign, starts the reason.
        let named = words.dropFirst().prefix { $0.first?.isLetter == true }.map(String.init)
        guard !named.isEmpty else { throw Fault(message: "\(command) needs a rule, or '\(Self.everyRule)'") }
        let known = Rules.all.map(\.id) + [Self.everyRule]
        for word in named where !rules.contains(word) {
            if known.contains(word) {
                rules.append(word)
            } else if rules.isEmpty || Spelling.nearest(to: word, among: known) != nil {
                complaints.append(Spelling.unknown("rule", word, among: known))
            } else {
                complaints.append("'\(word)' is not a rule; put ' - ' before a reason")
                break
            }
        }
    }

    /// The word by which the comment speaks of a rule.
    func word(for rule: String) -> String? { [rule, Self.everyRule].first(where: rules.contains) }
}
