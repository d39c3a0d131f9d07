import Foundation
import LabelResolver
import LabelTree

/// Words that stand for text which is known only when the app runs: `[user name]` for `viewModel.user.name`.
package enum Placeholder {
    /// They say how a value is reached or converted, and not what it is.
    private static let plumbing: Set<String> = Set(
        """
        self Self viewModel vm model state viewState context configuration store shared wrappedValue rawValue String Text
        Int Double init formatted localized localizedDescription localizedString string stringValue capitalized uppercased
        lowercased LocalizedStringKey LocalizedStringResource NSLocalizedString AttributedString NSAttributedString nil true
        false first last map joined format
        """.split(whereSeparator: \.isWhitespace).map(String.init))

    /// By expression, and by whole text. Screens share many of their texts, and a page has each in every language.
    private static let known: Locked<[String: String]> = Locked([:])
    private static let filled: Locked<[[String]: String]> = Locked([:])

    package static func words(for expression: String) -> String {
        known.value(for: expression) { describe(expression) }
    }

    private static func isPlumbing(_ name: String) -> Bool {
        plumbing.contains(name) || name.identifierWords.first == "as"
            || ["formatter", "formatted"].contains(name.identifierWords.last)
    }

    private static func describe(_ expression: String) -> String {
        // Literals and the labels of arguments are no part of the value's name.
        let code: String = expression.replacing(/"[^"]*"|\w+:|\$\d+/, with: " ")
        // What is outside all brackets comes first.
        let outer: String = code.replacing(/\([^()]*\)|\[[^\[\]]*\]/, with: "")
        let chains: [[String]] = "\(outer) \(code)".split { !$0.isLetter && !$0.isNumber && !"._?!$".contains($0) }.map
        { chain in
            chain.split { ".?!$".contains($0) }.map(String.init).filter {
                !isPlumbing($0) && $0.contains(where: \.isLetter)
            }
        }
        let names: [[String]] = (chains.first { !$0.isEmpty } ?? []).suffix(2).map(\.identifierWords)
        // A long name needs no owner to make sense.
        let words: [String] = (names.last?.count ?? 0) > 2 ? names.last ?? [] : names.flatMap(\.self)
        let distinct: [String] = words.grouped { $0 }.map { $0[0] }
        return "[\(distinct.isEmpty ? "text" : distinct.joined(separator: " "))]"
    }

    /// - Parameter text: Holds the expressions as interpolations.
    package static func filling(_ text: String, for expressions: [String]) -> String {
        guard text.utf8.contains(UInt8(ascii: "\\")) else { return text }
        // The last stands for an argument that a format asks for and the call does not give.
        return filled.value(for: expressions + [text]) {
            (expressions + ["…"]).reduce(text) {
                $0.replacingOccurrences(of: "\\(\($1))", with: words(for: $1), options: .literal)
            }
        }
    }
}

extension Words {
    /// With a placeholder for each part of unknown wording.
    package var readable: String { Placeholder.filling(string, for: phrase.expressions) }
}
