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

extension StringCatalog: DecodableWithConfiguration {
    private struct Field: CodingKey, ExpressibleByStringLiteral {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init(stringLiteral: String) { stringValue = stringLiteral }
        init?(intValue: Int) { nil }
    }

    private typealias Object = KeyedDecodingContainer<Field>

    init(bytes: [UInt8], selecting selection: Selection) throws(StringFileError) {
        let decoder = JSONDecoder()
        let data = Data(DecodedText(bytes).utf8)
        if let catalog = try? decoder.decode(Self.self, from: data, configuration: selection) {
            self = catalog
            return
        }
        // Comments and trailing commas are left by people who edit a catalog as text.
        decoder.allowsJSON5 = true
        do {
            self = try decoder.decode(Self.self, from: data, configuration: selection)
        } catch DecodingError.dataCorrupted(let context) {
            let detail = (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
            throw StringFileError("it is not valid JSON" + (detail.map { ": \($0)" } ?? ""))
        } catch {
            throw StringFileError("it is not a JSON object with an object of \"strings\"")
        }
    }

    init(from decoder: any Decoder, configuration selection: Selection) throws {
        let root = try decoder.container(keyedBy: Field.self)
        if let language = try? root.decode(String.self, forKey: "sourceLanguage") { sourceLanguage = language }
        guard root.contains("strings") else { return }
        let strings = try root.nestedContainer(keyedBy: Field.self, forKey: "strings")
        for key in strings.allKeys {
            keys.insert(key.stringValue)
            guard let localizations = Self.object(key, in: strings).flatMap({ Self.object("localizations", in: $0) })
            else { continue }
            for language in localizations.allKeys {
                languages.insert(language.stringValue)
                guard isSelected(language.stringValue, by: selection),
                    let format = Self.object(language, in: localizations).flatMap(Self.format)
                else { continue }
                formats[language.stringValue, default: [:]][key.stringValue] = format
            }
        }
    }

    private func isSelected(_ language: String, by selection: Selection) -> Bool {
        switch selection {
        case .sourceLanguage: language == sourceLanguage
        case .language(let selected): language == selected
        case .all: true
        }
    }

    private static func object(_ field: Field, in parent: Object) -> Object? {
        parent.contains(field) ? try? parent.nestedContainer(keyedBy: Field.self, forKey: field) : nil
    }

    private static func format(of localization: Object) -> String? {
        guard let format = generalValue(of: localization) else { return nil }
        guard let substitutions = object("substitutions", in: localization) else { return format }
        return FormatString(format).expanding { variable, position in
            guard let substitution = object(Field(stringValue: variable), in: substitutions) else { return nil }
            let argument = (try? substitution.decode(Int.self, forKey: "argNum")) ?? position
            return generalValue(of: substitution)?.replacingOccurrences(of: "%arg", with: "%\(argument)$@")
        }
    }

    /// The plain value, or that of the variation for "other" counts and devices.
    private static func generalValue(of localization: Object) -> String? {
        if let unit = object("stringUnit", in: localization), let value = try? unit.decode(String.self, forKey: "value")
        {
            // Translation tools leave an empty value for what is still to be translated.
            let isPending = value.isEmpty && (try? unit.decode(String.self, forKey: "state")) != "translated"
            return isPending ? nil : value
        }
        guard let variations = object("variations", in: localization),
            let cases = object("plural", in: variations) ?? object("device", in: variations)
        else { return nil }
        let general = cases.contains("other") ? "other" : cases.allKeys.min { $0.stringValue < $1.stringValue }
        return general.flatMap { object($0, in: cases) }.flatMap(generalValue)
    }
}
