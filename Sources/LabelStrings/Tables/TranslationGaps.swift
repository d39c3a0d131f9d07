import LabelTree

/// Tells in which of an app's languages a phrase stays in the source language.
package struct TranslationGaps: Sendable {
    /// Without the source language's regional forms, which fall back on it on purpose.
    package let languages: [String]
    private let strings: StringTables

    package init(_ strings: StringTables) {
        self.strings = strings
        languages = strings.languages.filter { Self.base(of: $0) != Self.base(of: strings.sourceLanguage) }
    }

    package func languages(lacking phrase: Phrase) -> [String] {
        languages.filter { language in phrase.parts.contains { lacks($0, in: language) } }
    }

    private func lacks(_ part: Phrase.Part, in language: String) -> Bool {
        switch part {
        case .unknown, .time: return false
        case .literal(let text): return text.contains(where: \.isLetter)
        case .localized(let key):
            let isTranslated: Bool = [language, Self.base(of: language)].contains {
                strings.translation(of: key, language: $0) != nil
            }
            guard !isTranslated, !strings.isUnknown(key) else { return false }
            return FormatString(strings.translation(of: key, language: nil) ?? key.key).filled { _ in "" }
                .contains(where: \.isLetter)
        }
    }

    private static func base(of language: String) -> String { String(language.prefix { $0 != "-" && $0 != "_" }) }
}
