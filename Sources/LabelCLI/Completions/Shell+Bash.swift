extension Shell {
    /// It works in bash 3.2, which macOS ships.
    static var bashScript: String {
        let names = Command.all.map(\.name)
        let cases = Command.all.flatMap { command in
            let values = command.options.compactMap { option in
                option.candidates.map { "\(command.name):\(option.name):*) \(bashOffer($0)) ;;" }
            }
            let options = bashOffer(.words(command.allOptions.map(\.name)))
            return values + [
                "\(command.name):*:-*) \(options) ;;", "\(command.name):*) \(bashOffer(command.candidates)) ;;",
            ]
        }
        return """
            _clearlabel_offer() {
                local candidate
                while IFS= read -r candidate; do
                    COMPREPLY+=("$candidate")
                done < <(compgen "$@" -- "$word")
            }

            _clearlabel() {
                local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=\(Command.check.name)
                COMPREPLY=()
                # Bash splits --name=value into three words.
                if [[ $word == = ]]; then
                    word=
                elif [[ $previous == = ]]; then
                    previous=${COMP_WORDS[COMP_CWORD - 2]}
                fi
                if [[ $COMP_CWORD -eq 1 ]]; then
                    \(bashOffer(.words(names)))
                else
                    case ${COMP_WORDS[1]} in \(names.joined(separator: " | "))) command=${COMP_WORDS[1]} ;; esac
                fi
                case $command:$previous:$word in
                    \(cases.joined(separator: "\n        "))
                esac
            }

            complete -o filenames -F _clearlabel clearlabel

            """
    }

    private static func bashOffer(_ candidates: Candidates) -> String {
        switch candidates {
        case .files: "_clearlabel_offer -f"
        case .folders: "_clearlabel_offer -d"
        case .nothing: ":"
        case .words(let words): "_clearlabel_offer -W " + quoted(words.joined(separator: " "))
        }
    }
}
