import LabelRules

extension Command {
    static let rules: Command = Command(
        name: "rules",
        operands: "",
        summary: "List the rules, with their default levels.",
        details: "As Markdown, the list is the full reference, with each rule's reason and examples.",
        options: [.format(RuleManual.formats.map(\.name))],
        examples: [Example(arguments: "rules", purpose: "See what is checked.")]
    ) { arguments, console throws(CommandError) in
        guard arguments.operands.isEmpty else {
            throw CommandError("'rules' lists every rule; for one, use 'clearlabel explain RULE'")
        }
        let name = arguments.value(of: .format([])) ?? "text"
        try console.write(choose("format", name, among: RuleManual.formats, by: \.name).text())
        return .success
    }

    static let explain: Command = Command(
        name: "explain",
        operands: "RULE",
        summary: "Tell what a rule reports and why, with examples.",
        details: "'clearlabel rules' lists the rules.",
        options: [],
        examples: [Example(arguments: "explain label-in-name", purpose: "Read about one rule.")],
        operandChoices: Rules.all.map(\.id)
    ) { arguments, console throws(CommandError) in
        guard arguments.operands.count == 1, let id = arguments.operands.first else {
            throw CommandError("'explain' takes one rule; 'clearlabel rules' lists them")
        }
        try console.write(RuleManual.explanation(of: choose("rule", id, among: Rules.all, by: \.id)))
        return .success
    }
}
