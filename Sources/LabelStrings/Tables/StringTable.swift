import LabelTree

/// One catalog, or the `.strings` and `.stringsdict` files of one name in one folder's `.lproj` folders. Languages load
/// on demand.
final class StringTable: Sendable {
    /// Values that are found by their key as written or by its untyped form.
    struct Keyed<Value: Sendable> {
        let values: [String: Value]
        private let typedKeys: [String: String]

        init(_ values: [String: Value]) {
            self.values = values
            let typed = values.keys.filter { $0.utf8.contains(UInt8(ascii: "%")) }
            typedKeys = Dictionary(typed.map { (FormatString.untyped($0), $0) }, uniquingKeysWith: min)
        }

        subscript(key: String) -> Value? {
            values[key]
                ?? (key.utf8.contains(UInt8(ascii: "%"))
                    ? typedKeys[FormatString.untyped(key)].flatMap { values[$0] } : nil)
        }
    }

    /// One language's formats.
    typealias Entries = Keyed<TableEntry>

    /// One language, and the files of it that could not be read.
    struct Loaded {
        var entries: Entries = Entries([:])
        var faults: [String: FileError] = [:]
    }

    /// What any look-up needs. A catalog is one file, so its translations come along.
    final class Overview: Sendable {
        let sourceLanguage: String
        let languages: Set<String>
        let source: Loaded
        /// For each key, whether its wording depends on the device.
        let keys: Keyed<Bool>
        let manualKeys: Set<String>
        let translations: [String: Entries]

        init(
            _ language: String, of all: Set<String>, source: Loaded, keys: [String], manualKeys: Set<String> = [],
            translations: [String: Entries] = [:]
        ) {
            (sourceLanguage, languages) = (language, all.union([language]))
            (self.source, self.manualKeys, self.translations) = (source, manualKeys, translations)
            let varying = Set(
                ([source.entries] + translations.values).flatMap { entries in
                    entries.values.compactMap { $0.value.byDevice.isEmpty ? nil : $0.key }
                })
            self.keys = Keyed(Dictionary(keys.map { ($0, varying.contains($0)) }) { first, _ in first })
        }
    }

    /// The code under which translatewiki.net stores notes for translators. Nobody's device is set to it.
    static let translatorsNotes: String = "qqq"

    let folder: [Substring]
    private let files: [StringFile]
    /// Of the files that are no catalog.
    private let stringsLanguages: (source: String, all: Set<String>)
    private let knownOverview: Locked<Overview?> = Locked(nil)
    private let knownKeyIndex: Locked<KeyIndex?> = Locked(nil)
    private let knownListing: Locked<TableListing?> = Locked(nil)
    private let knownPluralKeys: Locked<Set<String>?> = Locked(nil)
    /// Of the files that are no catalog, by language.
    private let loaded: Locked<[String: Locked<Loaded?>]> = Locked([:])
    /// By path. A fault counts only once its language is asked for, so that reading ahead changes no result.
    private let faultsMet: Locked<[String: FileError]> = Locked([:])

    /// - Parameter namesakes: The files of all the app's tables of this name.
    init(files: [StringFile], among namesakes: [[StringFile]]) {
        self.files = files
        folder = files.first?.tableFolder ?? []
        let own: Set<String> = Self.languages(of: files)
        // Where the keys are the words, the source language needs no file. A table that lies deeper may be a library's.
        let depth: Int = folder.count
        let model: String? = namesakes.lazy.filter { $0[0].tableFolder.count <= depth }.map(Self.languages)
            .filter { !$0.isDisjoint(with: own) }.compactMap(Self.evidentSource).first
        stringsLanguages = (Self.evidentSource(among: own) ?? model ?? own.min() ?? "en", own.subtracting(["Base"]))
    }

    var overview: Overview {
        let overview: Overview = overviewIgnoringFaults
        _ = noting(overview.source)
        return overview
    }

    /// For reading ahead and for guesses. A file that cannot be read is reported only once `overview` is asked for.
    var overviewIgnoringFaults: Overview { knownOverview.once(readOverview) }

    var keyIndex: KeyIndex { knownKeyIndex.once { KeyIndex(overviewIgnoringFaults.keys.values.keys) } }

    var listing: TableListing { knownListing.once { TableListing(self) } }

    var isCatalog: Bool { files.contains(where: \.isCatalog) }

    var name: String { files.first?.tableName ?? "" }

    /// That of one of its files.
    var path: String { files.first?.path ?? "" }

    var faults: [String: FileError] { faultsMet.withLock { $0 } }

    func forget() {
        knownOverview.withLock { $0 = nil }
        loaded.withLock { $0 = [:] }
    }

    func isAmong(_ paths: Set<String>) -> Bool { files.contains { paths.contains($0.path) } }

    func format(of key: LocalizedKey, language: String?) -> String? {
        entries(in: language)?[key.key]?.format(on: key.scope.device)
    }

    /// Whether the language has the file in which the key belongs, and the key is not in it.
    func lacks(_ key: String, in language: String) -> Bool {
        let overview: Overview = overviewIgnoringFaults
        guard language != overview.sourceLanguage, overview.languages.contains(language) else { return false }
        if let entries = overview.translations[language] { return !entries.values.isEmpty && entries[key] == nil }
        let own: Loaded = translation(into: language)
        return own.faults.isEmpty && own.entries[key] == nil
            && files.contains {
                $0.language == language && $0.isDictionary == pluralKeys.contains(FormatString.untyped(key))
            }
    }

    /// Those of the source language's `.stringsdict` file.
    private var pluralKeys: Set<String> {
        knownPluralKeys.once {
            let source = files.filter {
                $0.isDictionary && ["Base", stringsLanguages.source].contains($0.language ?? "Base")
            }
            return Set(Loaded(source).entries.values.keys.map(FormatString.untyped))
        }
    }

    private func entries(in language: String?) -> Entries? {
        let overview: Overview = overview
        guard let language, language != overview.sourceLanguage else { return overview.source.entries }
        guard overview.languages.contains(language) else { return nil }
        return overview.translations[language] ?? noting(translation(into: language)).entries
    }

    /// The jobs that read each language, so that a later look-up need not wait.
    var readingJobs: [@Sendable () -> Void] {
        let (source, all) = stringsLanguages
        let others: Set<String> = isCatalog ? [] : all.subtracting([source])
        let first: @Sendable () -> Void = { _ = self.overviewIgnoringFaults }
        return [first] + others.map { language in { @Sendable in _ = self.translation(into: language) } }
    }

    /// The keys that some other language has words for.
    var translatedKeys: Set<String> {
        let overview: Overview = overviewIgnoringFaults
        return overview.languages.subtracting([overview.sourceLanguage]).reduce(into: []) { keys, language in
            keys.formUnion((overview.translations[language] ?? translation(into: language).entries).values.keys)
        }
    }

    /// The catalog, or the `.strings` file of the source language.
    var sourceFile: StringFile? {
        let plain: [StringFile] = files.filter { !$0.isDictionary }
        return plain.first { $0.language == overviewIgnoringFaults.sourceLanguage }
            ?? plain.first { $0.isCatalog || $0.language ?? "Base" == "Base" }
    }

    private static func languages(of files: [StringFile]) -> Set<String> { Set(files.compactMap(\.language)) }

    private static func evidentSource(among languages: Set<String>) -> String? {
        languages.contains("Base")
            ? "en" : languages.filter { $0 == "en" || $0.hasPrefix("en-") || $0 == "English" }.min()
    }

    private func readOverview() -> Overview {
        guard let file = files.first(where: \.isCatalog) else {
            let (language, all) = stringsLanguages
            let bases = files.filter { ($0.language ?? "Base") == "Base" }
            let source = Loaded(bases + files.filter { $0.language == language })
            return Overview(language, of: all, source: source, keys: Array(source.entries.values.keys))
        }
        do {
            let catalog = try file.readCatalog()
            let all = catalog.formats.filter { $0.key != Self.translatorsNotes }.mapValues(Entries.init)
            let source = Loaded(entries: all[catalog.sourceLanguage] ?? Entries([:]))
            return Overview(
                catalog.sourceLanguage, of: Set(all.keys), source: source, keys: catalog.keys,
                manualKeys: catalog.manualKeys, translations: all)
        } catch {
            return Overview("en", of: [], source: Loaded(faults: [file.path: error]), keys: [])
        }
    }

    private func translation(into language: String) -> Loaded {
        loaded.value(for: language) { Locked(nil) }.once { Loaded(files.filter { $0.language == language }) }
    }

    private func noting(_ loaded: Loaded) -> Loaded {
        if !loaded.faults.isEmpty { faultsMet.withLock { $0.merge(loaded.faults) { first, _ in first } } }
        return loaded
    }
}

extension StringTable.Loaded {
    /// Later files win.
    fileprivate init(_ files: [StringFile]) {
        var formats: [String: TableEntry] = [:]
        for file in files {
            do {
                let own: [String: TableEntry] = try file.readEntries()
                formats = formats.isEmpty ? own : formats.merging(own) { $1.overriding($0) }
            } catch {
                faults[file.path] = error
            }
        }
        entries = StringTable.Entries(formats)
    }
}
