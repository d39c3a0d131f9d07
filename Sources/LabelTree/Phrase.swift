/// Text as its author wrote it, before a language is chosen.
package struct Phrase: Hashable, Sendable {
    package enum Part: Hashable, Sendable {
        case literal(String)
        case localized(LocalizedKey)
        /// Text of unknown wording, with the expression that gives it.
        case unknown(String)
        /// Only for a date that is known. From source, date and timer text is of unknown wording.
        indirect case time(TimeText)
    }

    package var parts: [Part]

    package init(_ parts: [Part]) { self.parts = parts }

    /// What a view of SwiftUI's says that speaks for itself, in words that are not known.
    package static func ownName(of type: String) -> Phrase { Phrase([.unknown(type)]) }

    /// What the library has a spinner say.
    package static let progressWords: String = "In progress"

    package init(literal: String) { parts = [.literal(literal)] }
    package init(unknown expression: String) { parts = [.unknown(expression)] }
    package init(_ key: LocalizedKey) { parts = [.localized(key)] }
}

package struct LocalizedKey: Hashable, Sendable {
    /// The key, with `%@` for each interpolation.
    package let key: String
    package var arguments: [Phrase]
    package let table: String?
    /// What is shown when no table has the key.
    package var fallback: Phrase
    /// The file that uses the key. Of several tables with one key, the nearest wins.
    package let file: FileID?

    package init(key: String, arguments: [Phrase] = [], table: String? = nil, fallback: Phrase, file: FileID?) {
        self.key = key
        self.arguments = arguments
        self.table = table
        self.fallback = fallback
        self.file = file
    }
}
