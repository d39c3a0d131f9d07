import Foundation

/// An `.xcstrings` file. The format has no published schema, so what is missing or of an unexpected type is skipped.
struct StringCatalog: Decodable {
    private enum CodingKeys: CodingKey { case sourceLanguage, strings }

    private struct Entry: Decodable {
        let localizations: Lenient<[String: Lenient<Localization>]>?
        let extractionState: Lenient<String>?
    }

    private(set) var sourceLanguage: String
    let keys: [String]
    /// Those that were added by hand, for which Xcode generates symbols.
    let manualKeys: Set<String>
    /// By language, then by key.
    private(set) var formats: [String: [String: TableEntry]] = [:]

    init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        let entries = try fields.decodeIfPresent([String: Lenient<Entry>].self, forKey: .strings) ?? [:]
        let stated = try fields.decodeIfPresent(Lenient<String>.self, forKey: .sourceLanguage)?.value
        sourceLanguage = stated.flatMap { $0.isEmpty ? nil : $0 } ?? "en"
        keys = Array(entries.keys)
        manualKeys = Set(entries.lazy.filter { $0.value.value?.extractionState?.value == "manual" }.map(\.key))
        for (key, entry) in entries {
            for (language, localization) in entry.value?.localizations?.value ?? [:] {
                formats[language, default: [:]][key] = localization.value?.entry
            }
        }
        guard formats[sourceLanguage] == nil else { return }
        sourceLanguage = formats.keys.filter { Self.tag($0) == Self.tag(sourceLanguage) }.min() ?? sourceLanguage
    }

    /// The source language and all the languages, the keys, the manual keys, and then the rows of each language.
    var rows: [[String]] {
        [[sourceLanguage] + formats.keys, keys, Array(manualKeys)] + formats.values.flatMap(\.rows)
    }

    init?(rows: [[String]]) {
        guard rows.count >= 3, let source = rows[0].first else { return nil }
        (sourceLanguage, keys, manualKeys) = (source, rows[1], Set(rows[2]))
        for (position, language) in rows[0].dropFirst().enumerated() {
            formats[language] = [String: TableEntry](rows: rows.dropFirst(3 + position * [String: TableEntry].rowCount))
        }
    }

    /// Language tags are equal whatever their case and separator: `pt_br` is `pt-BR`.
    private static func tag(_ language: String) -> String {
        language.lowercased().filter { $0.isLetter || $0.isNumber }
    }
}

/// Nil where the value is of another type. Text that cannot be read is still a fault.
private struct Lenient<Value: Decodable>: Decodable {
    private(set) var value: Value?

    init(from decoder: any Decoder) throws {
        do { value = try Value?(from: decoder) } catch DecodingError.typeMismatch { value = nil }
    }
}

/// One language's entry for a key. A variation and a substitution have the same shape.
private struct Localization: Decodable {
    struct Unit: Decodable {
        let value: String?
        let state: Lenient<String>?
    }

    let stringUnit: Unit?
    /// By kind, then by case.
    let variations: Lenient<[String: [String: Localization]]>?
    let substitutions: Lenient<[String: Localization]>?
    let argNum: Lenient<Int>?

    var entry: TableEntry? { TableEntry(variesByDevice: variesByDevice) { format(on: $0, substituting: [:]) } }

    private var variesByDevice: Bool {
        variations?.value?.contains { $0.key == "device" || $0.value.values.contains(where: \.variesByDevice) } == true
            || substitutions?.value?.values.contains(where: \.variesByDevice) == true
    }

    /// The plain value, or that of the variation for the device and for "other" counts.
    /// - Parameter outer: The substitutions that stand beside the variations around this one.
    private func format(on device: String?, substituting outer: [String: Localization]) -> String? {
        let substitutions: [String: Localization] = substitutions?.value ?? outer
        guard let value = stringUnit?.value else {
            return variation(for: device)?.format(on: device, substituting: substitutions)
        }
        // Translation tools leave an empty value for what is still to be translated.
        if value.isEmpty, stringUnit?.state?.value != "translated" { return nil }
        guard !substitutions.isEmpty else { return value }
        return FormatString(value).expanding { variable, position in
            guard let substitution = substitutions[variable] else { return nil }
            let specifier = "%\(substitution.argNum?.value ?? position)$@"
            return substitution.format(on: device, substituting: [:])?.replacingOccurrences(of: "%arg", with: specifier)
        }
    }

    private func variation(for device: String?) -> Localization? {
        let plurals: [String: Localization]? = variations?.value?["plural"]
        guard let cases = plurals ?? variations?.value?["device"] else { return nil }
        return device.flatMap { cases[$0] } ?? cases["other"] ?? cases.min { $0.key < $1.key }?.value
    }
}
