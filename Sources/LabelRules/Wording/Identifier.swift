import LabelStrings
import LabelTree

/// Tells a programmer's names for things from words for people.
enum Identifier {
    static let domainEndings: Set<Substring> = [
        "com", "org", "net", "io", "dev", "edu", "gov", "co", "social", "fm", "tv", "me", "ai", "de", "uk",
    ]

    private static let imageExtensions: Set<Substring> = ["png", "jpg", "jpeg", "svg", "pdf", "gif", "heic", "webp"]
    private static let assetWords: Set<Substring> = ["ic", "icn", "icon", "img", "btn"]
    private static let symbolWords: Set<Substring> = [
        "fill", "circle", "square", "rectangle", "slash", "badge", "arrow", "chevron", "xmark", "checkmark", "ellipsis",
        "magnifyingglass",
    ]

    /// What the text is the name of, with its article. Nil for words.
    static func kind(of text: String, beside icons: [ImageContent]) -> String? {
        guard isOneWord(text) else { return nil }
        let dotted = text.lowercased().split(separator: ".")
        if dotted.count > 1, let ending = dotted.last {
            if imageExtensions.contains(ending) { return "a file" }
            if domainEndings.contains(ending) { return nil }
            if !text.contains(where: \.isUppercase), dotted.contains(where: symbolWords.contains) { return "a symbol" }
        }
        let joined = text.split { $0 == "_" || $0 == "-" }
        if joined.count > 1, joined.contains(where: assetWords.contains) { return "an image" }
        guard let icon = icons.first(where: { $0.name == text }) else { return nil }
        if icon.kind == .symbol { return dotted.count > 1 || symbolWords.contains(text[...]) ? "a symbol" : nil }
        let isHyphenated = joined.count > 1 && text.first?.isLowercase == true
        return text.contains("_") || isHyphenated || isCamelCase(text) ? "an image" : nil
    }

    private static let fileExtensions: Set<Substring> = [
        "json", "txt", "md", "csv", "xml", "yml", "yaml", "zip", "log", "plist", "swift", "js", "html", "app", "conf",
    ]

    /// "player.close" or "close_player", but not an address, a file's name, "e.g" or a version.
    static func isKeyShaped(_ text: String) -> Bool {
        guard isOneWord(text), text.first?.isLowercase == true else { return false }
        let parts: [Substring] = text.split { $0 == "." || $0 == "_" }
        guard parts.count > 1, let last = parts.last else { return false }
        return parts.allSatisfy { $0.count > 1 && $0.first?.isLetter == true }
            && !domainEndings.contains(last) && !fileExtensions.contains(last) && !imageExtensions.contains(last)
    }

    /// "player.close", "CLOSE_PLAYER" or "closePlayer".
    static func isIdentifier(_ text: String) -> Bool {
        isKeyShaped(text.prefix(1).lowercased() + text.dropFirst()) || isOneWord(text) && isCamelCase(text)
    }

    /// "closeIcon", but not "iCloud" or "macOS".
    static func isCamelCase(_ text: String) -> Bool {
        text.prefix(3).allSatisfy(\.isLowercase) && text.contains(where: \.isUppercase)
            && text.last?.isLowercase == true
    }

    /// Only ASCII letters and digits, with dots, underscores and hyphens between them.
    static func isOneWord(_ text: String) -> Bool {
        func isLetter(_ byte: UInt8) -> Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte | 0x20) }
        return text.utf8.allSatisfy { isLetter($0) || "0123456789._-".utf8.contains($0) }
            && text.utf8.contains(where: isLetter) && text.utf8.last != UInt8(ascii: ".")
    }
}

/// How each string table spells its keys.
struct KeyStyles {
    private let strings: StringTables
    private var separators: [String?: Set<Character>] = [:]

    init(_ strings: StringTables) { self.strings = strings }

    /// Whether the key is spelled like its table's other keys, has no words there, and so is shown as it is.
    mutating func isMissing(_ key: LocalizedKey) -> Bool {
        let used = Self.separators(in: key.key)
        guard !used.isEmpty, isShownAsItIs(key),
            !Identifier.domainEndings.contains(key.key.lowercased().split(separator: ".").last ?? "")
        else { return false }
        let usual = separators[key.scope.table] ?? usualSeparators(of: key)
        separators[key.scope.table] = usual
        return !usual.isDisjoint(with: used)
    }

    /// Whether the key can be nothing but a key, and a table that is there lacks it. A checkout may lack whole tables.
    func isMissingByShape(_ key: LocalizedKey) -> Bool {
        Identifier.isKeyShaped(key.key) && Identifier.kind(of: key.key, beside: []) == nil
            && isShownAsItIs(key)
            && !strings.keys(table: key.scope.table).isEmpty
    }

    /// An app's default value may be a second look-up of the same key, as in an English bundle.
    private func isShownAsItIs(_ key: LocalizedKey) -> Bool {
        let endsInKey: Bool =
            key.fallback.loneKey.map { $0.key == key.key && isShownAsItIs($0) }
            ?? (key.fallback == Phrase(literal: key.key))
        return endsInKey && strings.translation(of: key, language: nil) == nil
    }

    /// Whether a programmer's name is shown as it is, though the table of its own module has words for it.
    func isOnlyInOwnBundle(_ key: LocalizedKey) -> Bool {
        let name: String = key.arguments.isEmpty ? key.key : String(key.key.prefix { $0 != " " })
        let isCamelCase: Bool = Identifier.isOneWord(name) && Identifier.isCamelCase(name)
        guard isCamelCase || !Self.separators(in: name).isEmpty,
            key.fallback.parts.first == .literal(String(key.key.prefix { $0 != "%" })),
            let words = strings.wordsInOwnBundle(for: key)
        else { return false }
        return !words.hasPrefix(name)
    }

    func isInAnyBundle(_ key: LocalizedKey) -> Bool {
        var anywhere: LocalizedKey = key
        anywhere.scope.bundle = .unknown
        return strings.translation(of: anywhere, language: nil) != nil
    }

    /// Those of at least a tenth of the keys that have words. A table keyed by its English text has a few by chance.
    private func usualSeparators(of sample: LocalizedKey) -> Set<Character> {
        let keys = strings.keys(table: sample.scope.table)
        let used = keys.flatMap { name -> [Character] in
            let found = Self.separators(in: name)
            let key = LocalizedKey(
                key: name, table: sample.scope.table, fallback: sample.fallback, file: sample.scope.file)
            return found.isEmpty || strings.translation(of: key, language: nil) ?? name == name ? [] : found
        }
        return Set(used).filter { separator in used.count { $0 == separator } * 10 >= keys.count }
    }

    private static func separators(in key: String) -> [Character] {
        guard Identifier.isOneWord(key), key.first?.isLetter == true else { return [] }
        return [".", "_"].filter(key.contains)
    }
}
