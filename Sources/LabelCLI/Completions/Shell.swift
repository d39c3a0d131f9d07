import Foundation

/// A shell for which a completion script is made from the table of commands.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var script: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    static func quoted(_ text: String) -> String { "'" + text.replacingOccurrences(of: "'", with: "'\\''") + "'" }

    static func firstSentence(of text: String) -> String {
        text[..<(text.range(of: ". ")?.lowerBound ?? text.endIndex)]
            .trimmingCharacters(in: ["."])
    }
}

/// What may stand in one place of a command line.
enum Candidates {
    case files, folders, nothing
    case words([String])
}

extension Option {
    /// Nil for a flag.
    var candidates: Candidates? {
        switch valueName {
        case nil: nil
        case "FILE": .files
        case "DIR": .folders
        default: choices.isEmpty ? .nothing : .words(choices)
        }
    }
}

extension Command {
    var candidates: Candidates {
        operands.contains("PATH") ? .files : operandChoices.isEmpty ? .nothing : .words(operandChoices)
    }
}
