extension Command {
    static let completions: Command = Command(
        name: "completions", operands: "SHELL",
        summary: "Print the completion script for bash, zsh or fish.",
        details: "The install script puts these where the shells look for them.",
        options: [],
        examples: [Example(arguments: "completions zsh > ~/.zfunc/_clearlabel", purpose: "Set up completion in zsh.")],
        operandChoices: Shell.allCases.map(\.rawValue)
    ) { arguments, console throws(CommandError) in
        guard let name = arguments.operands.first, arguments.operands.count == 1 else {
            throw CommandError("completions needs one shell: bash, zsh or fish")
        }
        try console.write(choose("shell", name, among: Shell.allCases, by: \.rawValue).script)
        return .success
    }
}
