import Synchronization

/// One catalog, or the `.strings` files of one name in one folder's `.lproj` folders. Languages load on demand.
final class StringTable: Sendable {
    /// One language's formats, found by their key as written or by its untyped form.
    struct Entries {
        let formats: [String: String]
        private let typedKeys: [String: String]

        init(_ formats: [String: String]) {
            self.formats = formats
            let typed = formats.keys.filter { $0.utf8.contains(UInt8(ascii: "%")) }
            typedKeys = Dictionary(typed.map { (FormatString.untyped($0), $0) }, uniquingKeysWith: min)
        }

        subscript(key: String) -> String? {
            formats[key] ?? (typedKeys.isEmpty ? nil : typedKeys[FormatString.untyped(key)].flatMap { formats[$0] })
        }
    }

    struct Overview {
        let sourceLanguage: String
        let languages: Set<String>
        /// Each key, standing for itself.
        let keys: Entries
    }

    private struct State {
        var overview: Overview?
        var entries: [String: Entries] = [:]
        var faults: [String: StringFileError] = [:]
        /// What `readAhead` found. A fault counts only once its language is asked for.
        var ready: [String: Loaded] = [:]
    }

    private struct Loaded {
        let entries: Entries
        var faults: [String: StringFileError] = [:]
    }

    let folder: [Substring]
    private let files: [StringFile]
    private let catalogFile: StringFile?
    private let state: Mutex<State> = Mutex(State())

    init(files: [StringFile]) {
        self.files = files
        folder = files.first?.tableFolder ?? []
        catalogFile = files.first(where: \.isCatalog)
    }

    var overview: Overview { state.withLock { overview(&$0) } }

    /// What went wrong so far, by path.
    var faults: [String: StringFileError] { state.withLock { $0.faults } }

    func format(of key: String, language: String?) -> String? {
        let entries: Entries? = state.withLock { state in
            if let known = (language ?? state.overview?.sourceLanguage).flatMap({ state.entries[$0] }) { return known }
            let overview = overview(&state)
            let language = language ?? overview.sourceLanguage
            guard overview.languages.contains(language) else { return nil }
            if state.entries[language] == nil { load(language, sourceLanguage: overview.sourceLanguage, into: &state) }
            return state.entries[language]
        }
        return entries?[key]
    }

    /// Reads the translations without keeping others from the table, so that a later look-up need not wait.
    func readAhead() {
        guard state.withLock({ $0.ready.isEmpty && $0.entries.count < 2 }) else { return }
        var ready: [String: Loaded] = [:]
        if let catalogFile {
            guard let catalog = try? StringCatalog(bytes: catalogFile.read(), selecting: .all) else { return }
            for language in catalog.languages {
                ready[language] = Loaded(entries: Entries(catalog.formats[language] ?? [:]))
            }
        } else {
            let (source, languages) = stringsLanguages
            for language in languages where language != source {
                ready[language] = readStrings(language, withBase: false)
            }
        }
        state.withLock { [ready] in $0.ready = ready }
    }

    private var stringsLanguages: (source: String, all: Set<String>) {
        var languages = Set(files.compactMap(\.language))
        let hasBase = languages.remove("Base") != nil
        let english = languages.filter { $0 == "en" || $0.hasPrefix("en-") || $0 == "English" }.min()
        return ((hasBase ? nil : english ?? languages.min()) ?? "en", languages)
    }

    private func overview(_ state: inout State) -> Overview {
        if let overview = state.overview { return overview }
        let source: String
        var languages: Set<String>
        let keys: [String]
        if let catalog = readCatalog(.sourceLanguage, into: &state) {
            (source, languages, keys) = (catalog.sourceLanguage, catalog.languages, Array(catalog.keys))
            state.entries[source] = Entries(catalog.formats[source] ?? [:])
        } else {
            (source, languages) = stringsLanguages
            load(source, sourceLanguage: source, into: &state)
            keys = state.entries[source].map { Array($0.formats.keys) } ?? []
        }
        languages.insert(source)
        let identities = Entries(Dictionary(keys.map { ($0, $0) }, uniquingKeysWith: min))
        let overview = Overview(sourceLanguage: source, languages: languages, keys: identities)
        state.overview = overview
        return overview
    }

    private func load(_ language: String, sourceLanguage: String, into state: inout State) {
        // Each reading scans the whole catalog, and whoever asks for a third language is going through them all.
        let selection: StringCatalog.Selection = state.entries.count < 2 ? .language(language) : .all
        if state.ready[language] == nil, let catalog = readCatalog(selection, into: &state) {
            let loaded = if case .all = selection { catalog.languages } else { Set([language]) }
            for language in loaded { state.entries[language] = Entries(catalog.formats[language] ?? [:]) }
            return
        }
        let loaded = state.ready[language] ?? readStrings(language, withBase: language == sourceLanguage)
        state.entries[language] = loaded.entries
        state.faults.merge(loaded.faults) { _, later in later }
    }

    private func readStrings(_ language: String, withBase: Bool) -> Loaded {
        let bases = withBase ? files.filter { ($0.language ?? "Base") == "Base" } : []
        var formats: [String: String] = [:]
        var faults: [String: StringFileError] = [:]
        for file in bases + files.filter({ $0.language == language }) where !file.isCatalog {
            do {
                let entries = try file.readEntries()
                formats = formats.isEmpty ? entries.formats : formats.merging(entries.formats) { _, later in later }
                faults[file.path] = entries.fault
            } catch {
                faults[file.path] = error
            }
        }
        return Loaded(entries: Entries(formats), faults: faults)
    }

    private func readCatalog(_ selection: StringCatalog.Selection, into state: inout State) -> StringCatalog? {
        guard let catalogFile, state.faults[catalogFile.path] == nil else { return nil }
        do {
            return try StringCatalog(bytes: catalogFile.read(), selecting: selection)
        } catch {
            state.faults[catalogFile.path] = error
            return nil
        }
    }
}
