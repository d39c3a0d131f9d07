extension Shell {
    static var fishScript: String {
        let names = Command.all.map(\.name)
        let lines = Command.all.flatMap { command in
            let others = names.filter { $0 != command.name }.joined(separator: " ")
            let test =
                command.name == Command.check.name
                ? "not __fish_seen_subcommand_from \(others)" : "__fish_seen_subcommand_from \(command.name)"
            let options = command.allOptions.map { option in
                "-n \(quoted(test)) -l \(option.name.dropFirst(2)) -d \(quoted(firstSentence(of: option.help)))"
                    + (option.candidates.map { " -r " + fishOffer($0) } ?? "")
            }
            return [
                "-n __fish_use_subcommand -a \(command.name) -d \(quoted(firstSentence(of: command.summary)))",
                "-n \(quoted(test)) \(fishOffer(command.candidates))",
            ] + options
        }
        return lines.map { "complete -c clearlabel \($0)\n" }.joined()
    }

    private static func fishOffer(_ candidates: Candidates) -> String {
        switch candidates {
        case .files: ""
        case .folders: "-f -a '(__fish_complete_directories)'"
        case .nothing: "-f"
        case .words(let words): "-f -a " + quoted(words.joined(separator: " "))
        }
    }
}
