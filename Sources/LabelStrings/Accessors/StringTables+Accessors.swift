import LabelTree

/// The key from which an accessor was generated.
struct AccessorMatch: Sendable {
    let key: String
    let tableName: String
    let tablePath: String

    func applied(to use: LocalizedKey) -> LocalizedKey {
        var result: LocalizedKey = use
        result.key = key
        result.scope.table = tableName == StringTables.defaultTable ? nil : tableName
        result.scope.bundle = .holding(table: tablePath)
        result.fallback = use.arguments.isEmpty ? Phrase(literal: key) : FormatString(key).phrase(with: use.arguments)
        return result
    }
}

extension StringTables {
    /// A table's name, and the part of an accessor's path that would then come from the key.
    private typealias Split = (table: String, names: [String])

    /// Nil where no key fits, or several do.
    func match(of accessor: KeyAccessor, in use: LocalizedKey) -> AccessorMatch? {
        let question: Fingerprint = use.scope.fingerprint.adding(accessor.spelling).adding(use.arguments.count)
        return accessorMatches.value(for: question) {
            let rounds: [[Split]] = splits(of: accessor)
            for round in rounds {
                let found: [AccessorMatch] = round.flatMap { matches(of: accessor, as: $0, in: use) }
                if !found.isEmpty { return found.count == 1 ? found.first : nil }
            }
            // The key may stand in a table that cannot be read, which is then a problem to name.
            for split in rounds.first ?? [] { _ = sources(of: accessor, named: split.table, in: use).map(\.overview) }
            return nil
        }
    }

    /// Those of a later round are tried only where the earlier ones find nothing.
    private func splits(of accessor: KeyAccessor) -> [[Split]] {
        let path: [String] = accessor.path
        let prefixed: [Split] =
            path.count > 1 ? tableNames(like: path[0]).map { ($0, Array(path.dropFirst())) } : []
        switch accessor.generator {
        case .xcode: return [path.count == 1 ? [(Self.defaultTable, path)] : prefixed]
        case .rSwift: return [prefixed]
        case .swiftGen, .script:
            // A type that is generated from one table leaves the table's name out, or bears it itself.
            let likeliest: String = tableNames(like: accessor.owner).first ?? Self.defaultTable
            return [prefixed + [(likeliest, path)], tableNames.filter { $0 != likeliest }.map { ($0, path) }]
        }
    }

    private func tableNames(like name: String) -> [String] {
        let letters: String = KeyIndex.letters(of: name)
        return tableNames.filter { KeyIndex.letters(of: $0) == letters }
    }

    /// The tables of one name from which the accessor may have been generated, the likeliest first.
    private func sources(of accessor: KeyAccessor, named name: String, in use: LocalizedKey) -> [StringTable] {
        var scope: KeyScope = use.scope
        scope.table = name
        let reached: [StringTable] = candidates(in: scope)
        if accessor.generator == .xcode { return reached.filter(\.isCatalog) }
        let owner: String = accessor.owner
        let owned: [StringTable] = reached.filter { table in
            !owner.isEmpty && table.folder.contains { KeyIndex.letters(of: $0) == owner }
        }
        return owned + reached.filter { table in !owned.contains { $0 === table } }
    }

    private func matches(of accessor: KeyAccessor, as split: Split, in use: LocalizedKey) -> [AccessorMatch] {
        for table in sources(of: accessor, named: split.table, in: use) {
            let overview: StringTable.Overview = table.overviewIgnoringFaults
            var keys: [String] = table.keyIndex[split.names]
            // Any constant may pass for a script's accessor, so it must be named after a key that is a name itself.
            if accessor.generator == .script { keys.removeAll { $0.contains(" ") } }
            if keys.isEmpty, overview.source.faults.isEmpty { continue }
            func prefer(_ test: (String) -> Bool) {
                if keys.count > 1, keys.contains(where: test) { keys = keys.filter(test) }
            }
            prefer { key in
                let format: String = overview.source.entries[key]?.format(on: nil) ?? key
                return FormatString(format).takesArguments != use.arguments.isEmpty
            }
            if accessor.generator == .xcode { prefer(overview.manualKeys.contains) }
            prefer { accessor.generator.spellings(of: $0).contains(split.names) }
            prefer { accessor.generator.spellings(of: $0).first == split.names }
            return keys.map { AccessorMatch(key: $0, tableName: split.table, tablePath: table.path) }
        }
        return []
    }
}

extension KeyAccessor {
    /// The letters of the module or table that the root is named for, as in `KitStrings` and `Kit.L10n`. May be empty.
    fileprivate var owner: String {
        guard generator == .swiftGen, let first = root.first else { return "" }
        let letters: String = KeyIndex.letters(of: first)
        guard root.count == 1 else { return letters }
        return ["strings", "l10n"].first(where: letters.hasSuffix).map { String(letters.dropLast($0.count)) } ?? ""
    }
}
