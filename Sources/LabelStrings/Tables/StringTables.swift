import LabelTree

/// A project's string catalogs, `.strings` and `.stringsdict` files. A file is read when a look-up first needs it.
package final class StringTables: Sendable {
    package static let empty: StringTables = StringTables(files: [])
    package static let defaultTable: String = "Localizable"

    /// By name, with those nearest to the root first.
    let tables: [String: [StringTable]]
    private let bundles: Bundles
    package let tableNames: [String]
    let accessorMatches: Locked<[Fingerprint: AccessorMatch?]> = Locked([:])
    private let rankings: Locked<[Fingerprint: [StringTable]]> = Locked([:])

    package init(files: [StringFile], bundles: Bundles = .unknown) {
        self.bundles = bundles
        let spoken: [StringFile] = files.filter { $0.language != StringTable.translatorsNotes }
        tables = Dictionary(grouping: spoken.sorted { $0.path < $1.path }, by: \.tableName).mapValues { files in
            let groups: [[StringFile]] =
                Dictionary(grouping: files) { $0.isCatalog ? $0.path : $0.tableFolder.joined(separator: "/") + "/~" }
                .sorted { $0.key < $1.key }.map(\.value)
            return groups.map { StringTable(files: $0, among: groups) }.sorted { $0.folder.count < $1.folder.count }
        }
        tableNames = tables.keys.sorted()
    }

    /// The source language of the default table that is nearest to the root.
    package var sourceLanguage: String {
        let main = tables[Self.defaultTable] ?? tables.min { $0.key < $1.key }?.value
        return main?.first?.overview.sourceLanguage ?? "en"
    }

    /// The source language, then the others in alphabetical order. This opens every table.
    package var languages: [String] {
        let source = sourceLanguage
        return [source] + Set(tables.values.joined().flatMap(\.overview.languages)).subtracting([source]).sorted()
    }

    /// Reads the source language of the default tables, so that a later look-up need not wait.
    package func readDefaultTables() {
        for table in tables[Self.defaultTable, default: []] { _ = table.overviewIgnoringFaults }
    }

    /// For workers that have nothing else to do: the default tables' translations, which the rules will want, then the
    /// other catalogs until there is no more time.
    package func readAhead(by workers: some Workers, until shouldStop: @escaping @Sendable () -> Bool) {
        _ = workers.map(tables[Self.defaultTable, default: []].flatMap(\.readingJobs)) { $0() }
        _ = workers.map(tables.values.joined().filter(\.isCatalog)) { shouldStop() ? nil : $0.overviewIgnoringFaults }
    }

    /// Lets go of the entries that were read. A later look-up reads them again.
    package func forget() { for table in tables.values.joined() { table.forget() } }

    /// The files that look-ups needed so far and that could not be read, sorted by path.
    package var problems: [(path: String, message: String, isOfTranslation: Bool)] {
        tables.values.joined().flatMap { table in
            table.faults.map { path, fault in
                (
                    path, "cannot read this string table: " + fault.reason,
                    table.overviewIgnoringFaults.source.faults[path] == nil
                )
            }
        }.sorted { $0.path < $1.path }
    }

    /// The raw format of a key, or nil if no table has a value in the language. A nil language is the source language.
    package func translation(of key: LocalizedKey, language: String?) -> String? {
        for table in candidates(in: key.scope) {
            if let format = table.format(of: key, language: language) { return format }
            if !table.overview.source.faults.isEmpty { break }
        }
        return nil
    }

    /// The format that the app finds for a key, or nil where it gives the key's fallback. Foundation turns to another
    /// language only for a whole table, so a key that the chosen table lacks is not found.
    package func format(of key: LocalizedKey, language: String?) -> String? {
        guard let language else { return translation(of: key, language: nil) }
        let holder: StringTable? = candidates(in: key.scope).first { $0.overview.keys[key.key] != nil }
        for chosen in [language, Self.base(of: language)] {
            if let format = translation(of: key, language: chosen) { return format }
            if !key.mayRetry, holder?.lacks(key.key, in: chosen) == true { return nil }
        }
        return translation(of: key, language: nil)
    }

    /// Whether a language shows the key itself, though the source language has other words for it.
    package func showsKey(_ key: LocalizedKey, in language: String?) -> Bool {
        guard language != nil, format(of: key, language: language) == nil,
            let source = translation(of: key, language: nil)
        else { return false }
        let raw: String = filling(key.key, of: key, language: language)
        return string(key.fallback, language: language) == raw && filling(source, of: key, language: language) != raw
    }

    /// Whether the project has no table of the key's name, as when a build downloads them.
    package func lacksTable(of key: LocalizedKey) -> Bool { tables[key.scope.table ?? Self.defaultTable] == nil }

    /// `pt` for `pt-BR`.
    static func base(of language: String) -> String { String(language.prefix { $0 != "-" && $0 != "_" }) }

    /// Whether the key's words may stand in a table that could not be read. It is then not missing.
    package func isUnknown(_ key: LocalizedKey) -> Bool {
        let deciding = candidates(in: key.scope).first {
            !$0.overview.source.faults.isEmpty || $0.format(of: key, language: nil) != nil
        }
        return deciding != nil && deciding?.format(of: key, language: nil) == nil
    }

    package func contains(_ key: LocalizedKey) -> Bool {
        candidates(in: key.scope).contains { $0.overview.keys[key.key] != nil }
    }

    /// The words that the table of the using file's own module has for a key that is looked up elsewhere in vain.
    package func wordsInOwnBundle(for key: LocalizedKey) -> String? {
        guard key.scope.bundle == .main, let file = key.scope.file, translation(of: key, language: nil) == nil else {
            return nil
        }
        var own: LocalizedKey = key
        own.scope.bundle = .own(file)
        // Without a manifest's word on the module, any table may answer.
        return bundles.knowsModule(of: file) ? translation(of: own, language: nil) : nil
    }

    /// The keys of all the tables of this name, sorted.
    package func keys(table: String?) -> [String] {
        Set(tables[table ?? Self.defaultTable, default: []].flatMap(\.overview.keys.values.keys)).sorted()
    }

    /// What the default tables say in the source language.
    package var sourceWordings: [String] {
        tables[Self.defaultTable, default: []].flatMap { $0.listing.entries.values.map(\.words) }
    }

    /// The wording of a phrase. What is not known is written as an interpolation: `\(user.name)`.
    package func string(_ phrase: Phrase, language: String?) -> String {
        if let key = phrase.loneKey {
            return string(key, language: language)
        }
        return phrase.parts.reduce(into: "") { result, part in
            switch part {
            case .literal(let text): result += text
            case .unknown(let expression): result += "\\(\(expression))"
            case .time(let time): result += time.wording
            case .localized(let key): result += string(key, language: language)
            }
        }
    }

    private func string(_ key: LocalizedKey, language: String?) -> String {
        guard let format = format(of: key, language: language) else {
            if isUnknown(key) { return "\\(\(key.key))" }
            return key.isMarkdown && InlineMarkdown.mayHaveMarks(key.key)
                ? withoutMarkdown(key.fallback, language: language) : string(key.fallback, language: language)
        }
        return filling(key.isMarkdown ? InlineMarkdown.plain(format) : format, of: key, language: language)
    }

    /// Marks may stand around an interpolation, as in `**\(name)**`, and none is read inside it.
    private func withoutMarkdown(_ phrase: Phrase, language: String?) -> String {
        var arguments: [Phrase] = []
        let format: String = phrase.parts.map { part in
            if case .literal(let text) = part { return text.replacing("%", with: "%%") }
            arguments.append(Phrase([part]))
            return "%\(arguments.count)$@"
        }.joined()
        return FormatString(InlineMarkdown.plain(format)).filled { string(arguments[$0 - 1], language: language) }
    }

    private func filling(_ format: String, of key: LocalizedKey, language: String?) -> String {
        guard format.utf8.contains(UInt8(ascii: "%")) else { return format }
        return FormatString(format).filled { position in
            key.arguments.indices.contains(position - 1)
                ? string(key.arguments[position - 1], language: language) : "\\(…)"
        }
    }

    /// The tables of the scope's name and bundle, with those that share most of their path with the using file first.
    func candidates(in scope: KeyScope) -> [StringTable] {
        rankings.value(for: scope.fingerprint) {
            bundles.reached(nearestFirst(tables[scope.table ?? Self.defaultTable] ?? [], to: scope.file), from: scope)
        }
    }

    private func nearestFirst(_ named: [StringTable], to file: FileID?) -> [StringTable] {
        guard named.count > 1, let path = file?.path.split(separator: "/") else { return named }
        let nearness = named.map { table in zip(table.folder, path).prefix { $0 == $1 }.count }
        return named.indices.sorted { (nearness[$1], $0) < (nearness[$0], $1) }.map { named[$0] }
    }
}
