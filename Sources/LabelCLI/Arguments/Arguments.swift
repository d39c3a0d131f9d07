import LabelAnalysis

/// A command line, checked against the table of commands.
struct Arguments {
    /// Nil where the command was left out.
    private(set) var namedCommand: Command?
    /// The words that are not options: for most commands, paths.
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    var command: Command { namedCommand ?? .check }

    /// Options may stand anywhere, as `--name value` or `--name=value`. All that follows `--` is an operand.
    init(_ words: [String], pathExists: (String) -> Bool) throws(CommandError) {
        var rest = words[...]
        var given: [String] = []
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            } else if word.hasPrefix("-"), word != "-" {
                given.append(try readOption(word, from: &rest))
            } else if namedCommand == nil, operands.isEmpty {
                try readFirstWord(word, pathExists: pathExists)
            } else {
                operands.append(word)
            }
        }
        let accepted = command.allOptions.map(\.name)
        if let stray = given.first(where: { !accepted.contains($0) }) {
            throw CommandError("'\(command.name)' does not take \(stray); see 'clearlabel \(command.name) --help'")
        }
    }

    func has(_ option: Option) -> Bool { values[option.name] != nil }

    /// The last value, where the option is repeated.
    func value(of option: Option) -> String? { values[option.name]?.last }

    func values(of option: Option) -> [String] { values[option.name] ?? [] }

    /// The items of an option that takes a list with commas, and may be repeated.
    func list(of option: Option) -> [String]? {
        values[option.name]?.flatMap { $0.split { $0 == "," || $0 == " " }.map(String.init) }
    }

    private mutating func readFirstWord(_ word: String, pathExists: (String) -> Bool) throws(CommandError) {
        let names = Command.all.map(\.name)
        if let command = Command.all.first(where: { $0.name == word }) {
            namedCommand = command
        } else if pathExists(word) {
            operands.append(word)
        } else if let option = [Option.help, .version].first(where: { $0.name == "--" + word }) {
            values[option.name] = []
        } else if word.allSatisfy(\.isLetter), Spelling.nearest(to: word, among: names) != nil {
            throw CommandError(unknown: "command or path", word, among: names)
        } else {
            operands.append(word)
        }
    }

    /// Returns the option's full name.
    private mutating func readOption(_ word: String, from rest: inout ArraySlice<String>) throws(CommandError) -> String
    {
        let name = String(word.prefix { $0 != "=" })
        var value = name == word ? nil : String(word.dropFirst(name.count + 1))
        let known = command.allOptions + Command.all.flatMap(\.options)
        guard let option = known.first(where: { $0.name == name || $0.shortName == name }) else {
            let hint = Spelling.nearest(to: name, among: known.map(\.name)).map { "did you mean '\($0)'?" }
            throw CommandError("unknown option '\(name)'; \(hint ?? "see 'clearlabel --help'")")
        }
        if let valueName = option.valueName {
            if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
            guard let value, !value.isEmpty else { throw CommandError("\(name) needs a value: \(name) \(valueName)") }
            values[option.name, default: []].append(value)
        } else {
            guard value == nil else { throw CommandError("\(name) takes no value") }
            values[option.name] = []
        }
        return option.name
    }
}
