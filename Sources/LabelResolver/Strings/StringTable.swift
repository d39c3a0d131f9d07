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
            formats[key] ?? typedKeys[FormatString.untyped(key)].flatMap { formats[$0] }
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
        state.withLock { state in
            let overview = overview(&state)
            let language = language ?? overview.sourceLanguage
            guard overview.languages.contains(language) else { return nil }
            if state.entries[language] == nil { load(language, sourceLanguage: overview.sourceLanguage, into: &state) }
            return state.entries[language]?[key]
        }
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
            languages = Set(files.compactMap(\.language))
            let hasBase = languages.remove("Base") != nil
            let english = languages.filter { $0 == "en" || $0.hasPrefix("en-") || $0 == "English" }.min()
            source = (hasBase ? nil : english ?? languages.min()) ?? "en"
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
        if let catalog = readCatalog(selection, into: &state) {
            let loaded = if case .all = selection { catalog.languages } else { Set([language]) }
            for language in loaded { state.entries[language] = Entries(catalog.formats[language] ?? [:]) }
            return
        }
        let bases = language == sourceLanguage ? files.filter { ($0.language ?? "Base") == "Base" } : []
        var formats: [String: String] = [:]
        for file in bases + files.filter({ $0.language == language }) where !file.isCatalog {
            do {
                let entries = try file.readEntries()
                formats.merge(entries.formats) { _, later in later }
                state.faults[file.path] = entries.fault
            } catch {
                state.faults[file.path] = error
            }
        }
        state.entries[language] = Entries(formats)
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
