/// Text as its author wrote it, before a language is chosen.
package struct Phrase: Hashable, Codable, Sendable {
    package enum Part: Hashable, Codable, Sendable {
        case literal(String)
        case localized(LocalizedKey)
        /// Text of unknown wording, with the expression that gives it.
        case unknown(String)
        /// Only for a date that is known. From source, date and timer text is of unknown wording.
        indirect case time(TimeText)
    }

    package var parts: [Part]
    /// Whether it is one number and nothing else, where its parts do not show that.
    package var isNumber: Bool = false

    package init(_ parts: [Part]) { self.parts = parts }

    /// What a view of SwiftUI's says that speaks for itself, in words that are not known.
    package static func ownName(of type: String) -> Phrase { Phrase([.unknown(type)]) }

    /// What the library has a spinner say.
    package static let progressWords: String = "In progress"

    package init(literal: String) { parts = [.literal(literal)] }
    package init(unknown expression: String) { parts = [.unknown(expression)] }
    package init(_ key: LocalizedKey) { parts = [.localized(key)] }

    package var keys: [LocalizedKey] { parts.compactMap { if case .localized(let key) = $0 { key } else { nil } } }

    /// The key, where that is all of it.
    package var loneKey: LocalizedKey? { if parts.count == 1, case .localized(let key) = parts[0] { key } else { nil } }

    /// As SwiftUI shows it when it is given the key.
    package var readingMarkdown: Phrase {
        guard var key = loneKey else { return self }
        key.isMarkdown = true
        return Phrase(key)
    }

    /// Those that give its parts of unknown wording.
    package var expressions: [String] {
        parts.flatMap { part -> [String] in
            switch part {
            case .unknown(let expression): [expression]
            case .localized(let key): key.arguments.flatMap(\.expressions)
            case .literal, .time: []
            }
        }
    }
}

package struct LocalizedKey: Hashable, Codable, Sendable {
    /// The key, with `%@` for each interpolation.
    package var key: String
    package var arguments: [Phrase]
    package var scope: KeyScope
    /// What is shown when the table of the chosen language lacks the key: a default value, or the key itself.
    package var fallback: Phrase
    /// Whether the app's own look-up may try the source language first. The system's never does.
    package var mayRetry: Bool = false
    /// Whether code asks for the look-up. Any title is a key too, but most titles are meant as words.
    package var isExplicit: Bool = false
    /// Whether SwiftUI shows it, and so reads Markdown in its wording.
    package var isMarkdown: Bool = false
    /// The generated code that stands for the key. The resolver has the tables find the key itself.
    package var accessor: KeyAccessor?

    package init(
        key: String, arguments: [Phrase] = [], table: String? = nil, bundle: KeyBundle = .unknown, fallback: Phrase,
        file: FileID?
    ) {
        self.key = key
        self.arguments = arguments
        scope = KeyScope(table: table, bundle: bundle, file: file)
        self.fallback = fallback
    }
}

/// Where a key is looked up.
package struct KeyScope: Hashable, Codable, Sendable {
    /// Nil for the default table.
    package var table: String?
    package var bundle: KeyBundle
    /// The file that uses the key. Of several tables with one key, the nearest wins.
    package let file: FileID?
    /// Set by the resolver, and only where the wording depends on it.
    package var device: Platform?

    /// Covers what decides which tables are reached.
    package var fingerprint: Fingerprint {
        let place: Fingerprint = Fingerprint(table ?? "").adding(file ?? .nowhere)
        return switch bundle {
        case .main: place.adding(0)
        case .own(let owner): place.adding(owner)
        case .holding(let table): place.adding(table).adding(2)
        case .unknown: place.adding(1)
        }
    }
}

/// The bundle that the look-up of a key names.
package enum KeyBundle: Hashable, Codable, Sendable {
    /// That of the running product, also for a package's code.
    case main
    /// That of this file's module.
    case own(FileID)
    /// That of the table file at this path, from which an accessor was generated.
    case holding(table: String)
    case unknown
}

/// A name that a tool generates for a key, as the source spells it.
package struct KeyAccessor: Hashable, Codable, Sendable {
    package enum Generator: Int, Codable, Sendable {
        /// `.foldOnce` or `.Table.foldOnce`.
        case xcode
        /// `L10n.Dough.foldOnce`. Tuist uses SwiftGen's templates.
        case swiftGen
        /// `R.string.localizable.foldOnce()`.
        case rSwift
        /// `Words.dough_fold_once` or `Words.doughFoldOnce`, as the scripts of some apps write it.
        case script
    }

    package let generator: Generator
    /// The names that all of the generator's accessors start with, such as `L10n`.
    package let root: [String]
    /// The names that come from the table and the key.
    package let path: [String]

    package init(_ generator: Generator, root: [String], path: [String]) {
        self.generator = generator
        self.root = root
        self.path = path
    }

    /// Without arguments.
    package var spelling: String { ((root.isEmpty ? [""] : root) + path).joined(separator: ".") }
}
