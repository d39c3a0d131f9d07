extension Shell {
    static var zshScript: String {
        let commands = Command.all.map { quoted("\($0.name):\(firstSentence(of: $0.summary))") }
        let cases = Command.all.map { command in
            let specifications = command.allOptions.map(zshSpecification) + ["*: :" + zshAction(command.candidates)]
            return "\(command.name))\n        _arguments -S \\\n            "
                + specifications.map(quoted).joined(separator: " \\\n            ") + " && result=0 ;;"
        }
        return """
            #compdef clearlabel

            local command=\(Command.check.name) result=1
            local -a commands=(
                \(commands.joined(separator: "\n    "))
            )
            if (( CURRENT == 2 )); then
                _describe command commands && result=0
            elif (( ${${(@)commands%%:*}[(Ie)$words[2]]} )); then
                command=$words[2]
                shift words
                (( CURRENT-- ))
            fi
            case $command in
                \(cases.joined(separator: "\n    "))
            esac
            return result

            """
    }

    private static func zshSpecification(_ option: Option) -> String {
        let help = firstSentence(of: option.help).map { "[]:".contains($0) ? "\\\($0)" : String($0) }.joined()
        guard let candidates = option.candidates else { return "\(option.name)[\(help)]" }
        return "\(option.name)=[\(help)]:\(option.valueName ?? ""):\(zshAction(candidates))"
    }

    private static func zshAction(_ candidates: Candidates) -> String {
        switch candidates {
        case .files: "_files"
        case .folders: "_files -/"
        case .nothing: " "
        case .words(let words): "(\(words.joined(separator: " ")))"
        }
    }
}
