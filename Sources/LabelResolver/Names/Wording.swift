import LabelStrings
import LabelTree

/// Puts phrases into the words of one language.
package struct Wording: Sendable {
    package let strings: StringTables
    /// Nil for the source language.
    package let language: String?

    package init(strings: StringTables = .empty, language: String?) {
        (self.strings, self.language) = (strings, language)
    }

    package func callAsFunction(_ phrase: Phrase) -> Words {
        Words(phrase: phrase, string: strings.string(phrase, language: language).withoutInflection)
    }
}

extension String {
    /// `^[3 crate](inflect: true)` asks the system to make the words agree, and is neither shown nor spoken.
    fileprivate var withoutInflection: String {
        guard utf8.contains(UInt8(ascii: "^")), let opening = firstRange(of: "^["),
            let closing = self[opening.upperBound...].firstRange(of: "](inflect: true)")
        else { return self }
        return self[..<opening.lowerBound] + self[opening.upperBound..<closing.lowerBound]
            + String(self[closing.upperBound...]).withoutInflection
    }
}
