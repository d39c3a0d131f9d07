import Foundation

/// The part of an `.xcstrings` file that was asked for. Whatever is missing or of an unexpected type is skipped.
struct StringCatalog {
    enum Selection {
        case sourceLanguage
        case language(String)
        case all
    }

    var sourceLanguage: String = "en"
    var keys: Set<String> = []
    /// Every language of the file, whether or not it was selected.
    var languages: Set<String> = []
    /// By language, then by key.
    var formats: [String: [String: String]] = [:]
}

extension StringCatalog {
    init(bytes: [UInt8], selecting selection: Selection) throws(StringFileError) {
        let misshapen = StringFileError("it is not a JSON object with an object of \"strings\"")
        var scanner = JSONScanner(bytes)
        var isWellShaped = scanner.peek() == .object
        do {
            // The source language may come last, and then the strings are read after it.
            var hasSourceLanguage = false
            var postponed: JSONScanner?
            try scanner.readObject { field, scanner throws(JSONScanner.Fault) in
                if field == "sourceLanguage" {
                    sourceLanguage = try scanner.readString().flatMap { $0.isEmpty ? nil : $0 } ?? sourceLanguage
                    hasSourceLanguage = true
                    return
                }
                guard field == "strings" else { return try scanner.skipValue() }
                if scanner.peek() != .object { isWellShaped = false }
                if hasSourceLanguage { return try readStrings(&scanner, selection) }
                postponed = scanner
                try scanner.skipValue()
            }
            try scanner.finish()
            if var postponed { try readStrings(&postponed, selection) }
        } catch {
            throw StringFileError("it is not valid JSON: line \(error.line): \(error.reason)")
        }
        guard isWellShaped else { throw misshapen }
    }

    private mutating func readStrings(_ scanner: inout JSONScanner, _ selection: Selection) throws(JSONScanner.Fault) {
        try scanner.readObject { key, scanner throws(JSONScanner.Fault) in
            keys.insert(key)
            try scanner.readObject { field, scanner throws(JSONScanner.Fault) in
                guard field == "localizations" else { return try scanner.skipValue() }
                try scanner.readObject { language, scanner throws(JSONScanner.Fault) in
                    if languages.insert(language).inserted, Self.tag(language) == Self.tag(sourceLanguage) {
                        sourceLanguage = language
                    }
                    guard isSelected(language, by: selection) else { return try scanner.skipValue() }
                    if let format = try Localization(&scanner).format { formats[language, default: [:]][key] = format }
                }
            }
        }
    }

    /// Language tags are equal whatever their case and separator: `pt_br` is `pt-BR`.
    private static func tag(_ language: String) -> String {
        language.lowercased().filter { $0.isLetter || $0.isNumber }
    }

    private func isSelected(_ language: String, by selection: Selection) -> Bool {
        switch selection {
        case .sourceLanguage: language == sourceLanguage
        case .language(let selected): language == selected
        case .all: true
        }
    }
}

/// One language's entry for a key. A variation and a substitution have the same shape.
private struct Localization {
    private var value: String?
    private var isTranslated: Bool = false
    /// By kind, then by case.
    private var variations: [String: [String: Localization]] = [:]
    private var substitutions: [String: Localization] = [:]
    private var argument: Int?

    init(_ scanner: inout JSONScanner) throws(JSONScanner.Fault) {
        try scanner.readObject { field, scanner throws(JSONScanner.Fault) in try read(field, from: &scanner) }
    }

    var format: String? {
        guard let format = generalValue, !substitutions.isEmpty else { return generalValue }
        return FormatString(format).expanding { variable, position in
            guard let substitution = substitutions[variable] else { return nil }
            let specifier = "%\(substitution.argument ?? position)$@"
            return substitution.generalValue?.replacingOccurrences(of: "%arg", with: specifier)
        }
    }

    /// The plain value, or that of the variation for "other" counts and devices.
    private var generalValue: String? {
        // Translation tools leave an empty value for what is still to be translated.
        if let value { return value.isEmpty && !isTranslated ? nil : value }
        guard let cases = variations["plural"] ?? variations["device"] else { return nil }
        return (cases["other"] ?? cases.min { $0.key < $1.key }?.value)?.generalValue
    }

    private mutating func read(_ field: String, from scanner: inout JSONScanner) throws(JSONScanner.Fault) {
        switch field {
        case "stringUnit":
            try scanner.readObject { field, scanner throws(JSONScanner.Fault) in
                let text = try scanner.readString()
                if field == "value" { value = text } else if field == "state" { isTranslated = text == "translated" }
            }
        case "variations":
            try scanner.readObject { kind, scanner throws(JSONScanner.Fault) in
                variations[kind] = try Self.named(in: &scanner)
            }
        case "substitutions": substitutions = try Self.named(in: &scanner)
        case "argNum": argument = try scanner.readWord().flatMap { Int($0) }
        default: try scanner.skipValue()
        }
    }

    private static func named(in scanner: inout JSONScanner) throws(JSONScanner.Fault) -> [String: Localization] {
        var named: [String: Localization] = [:]
        try scanner.readObject { name, scanner throws(JSONScanner.Fault) in named[name] = try Localization(&scanner) }
        return named
    }
}
