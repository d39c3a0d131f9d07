import LabelAnalysis
import LabelProject
import LabelStrings
import LabelTemplate
import LabelTree

/// Learns from a file and its neighbours how their module gets its wording.
final class HabitFinder {
    /// Uses that agree in these are one habit.
    private struct Kind: Hashable {
        let spelling: String
        let table: String?
    }

    private static let neighbourLimit: Int = 24
    /// After this many uses of keys that a table holds, more files would tell nothing new.
    private static let enoughUses: Int = 16
    /// So many literals that no table holds are slips or signs, and no habit.
    private static let strayUses: Int = 4

    private let code: ProjectCode
    private let accessors: DeclaredAccessors
    private var uses: [FileID: StringUses?] = [:]
    private var knownHomes: [String: [FileID]] = [:]
    private var givesString: [String: Bool] = [:]
    private var known: [FileID: [Habit]] = [:]
    private lazy var packageSources: [String] = code.evidence.project.files(of: .manifest).map {
        FilePath.join(FilePath.parent($0.path), "Sources")
    }

    init(_ code: ProjectCode, accessors: DeclaredAccessors) { (self.code, self.accessors) = (code, accessors) }

    private var strings: StringTables { code.evidence.strings }

    /// Those that can be written in a file, the most usual first. The last is always a bare key.
    func habits(for file: FileID) -> [Habit] { known.remembered(file) { find(for: file) } }

    private func find(for file: FileID) -> [Habit] {
        var found: [(habit: Habit, weight: Int)] = []
        var users: [String?: Set<FileID>] = [:]
        for (index, donor) in neighbours(of: file).enumerated() {
            if index > 3, found.count(where: { $0.weight > 0 }) >= Self.enoughUses { break }
            guard let own = uses.remembered(donor, { code.stringUses(in: donor) }) else { continue }
            let weight: Int = donor == file ? 4 : 1
            for (key, lookUp) in own.keys where mayLookUp(lookUp) && canCarry(lookUp, from: donor, to: file) {
                let habit: Habit = habit(lookUp, holding: key, in: file)
                if lookUp.needsProof, habit.table?.entries[key]?.isKeyedByWords != false { continue }
                found.append((habit, habit.table?.entries[key] == nil ? 0 : weight))
                users[lookUp.table, default: []].insert(donor)
            }
            // A project that has accessors wants them used, however many stray literals it has.
            found += own.accessors.flatMap { habits(of: $0, from: donor, to: file) }.map { ($0, 4 * weight) }
            found += habits(calling: own.calledTables, from: donor).map { ($0, weight) }
        }
        for index in found.indices {
            guard let name = found[index].habit.lookUp?.table, let files = users[name] else { continue }
            found[index].habit.isAnotherScreens = files.count == 1 && !files.contains(file)
        }
        let ranked: [(habit: Habit, weight: Int)] = found.grouped {
            Kind(spelling: Self.name(of: $0.habit), table: $0.habit.table?.path)
        }
        .map { uses in
            var habit: Habit = uses[0].habit
            let weight: Int = uses.reduce(0) { $0 + $1.weight }
            habit.isSeen = weight > 0 || uses.count > Self.strayUses
            return (habit, weight)
        }.sorted { $0.weight > $1.weight }
        var bare: Habit = habit(.bare, holding: "", in: file)
        bare.isSeen = false
        let inPackage: [Habit] = isInPackageWithTable(file) ? [habit(.inPackage, holding: "", in: file)] : []
        let usual: [Habit] = ranked.filter { $0.weight > 0 }.map(\.habit)
        return usual + usual.prefix(1).flatMap { habits(behind: $0, in: file) } + inPackage
            + ranked.filter { $0.weight == 0 }.map(\.habit)
            + [bare]
    }

    /// How the app's own accessors look their keys up, which is how to write a key that has no accessor.
    private func habits(behind accessors: Habit, in file: FileID) -> [Habit] {
        guard case .declared(let type, _) = accessors.spelling else { return [] }
        return code.declarations(of: type).map(\.file).filter { code.isInModules(of: $0, file) }.prefix(1).compactMap {
            home in
            uses.remembered(home) { code.stringUses(in: home) }?.keys.first { $0.lookUp.helper == nil }
        }.map { habit($0.lookUp, holding: $0.key, in: file) }.filter { $0.table === accessors.table }
    }

    private static func name(of habit: Habit) -> String {
        switch habit.spelling {
        case .literal(let lookUp): lookUp.code(key: "", words: "", comment: "?").code
        case .generated(_, let start, let templates): "\(start) \(templates)"
        case .declared(let type, _): type
        }
    }

    /// The file, then those of its module that are nearest in the sorted list.
    private func neighbours(of file: FileID) -> [FileID] {
        let all: [ProjectFile] = code.sources.files
        guard !strings.tableNames.isEmpty, let own = all.firstIndex(where: { $0.id == file }) else { return [file] }
        let others = (1...all.count).lazy.flatMap { [own - $0, own + $0] }.filter(all.indices.contains).map {
            all[$0].id
        }
        return [file] + others.filter { self.code.isInModules(of: $0, file) }.prefix(Self.neighbourLimit)
    }

    private func isInPackageWithTable(_ file: FileID) -> Bool {
        let app: App = code.evidence.app
        guard app.tablesOfModule(of: file)?.isEmpty == false,
            app.owners(of: file).allSatisfy({ app.targets[$0].kind == .library }),
            let table = strings.listings(named: nil, in: .own(file), from: file).first,
            app.owners(of: FileID(table.path)) == app.owners(of: file)
        else { return false }
        return code.evidence.project.files(of: .manifest).contains {
            FilePath.isWithin(file.path, FilePath.parent($0.path))
        }
    }

    private func habit(_ lookUp: LookUp, holding key: String, in file: FileID) -> Habit {
        let bundle: KeyBundle = lookUp.bundle == .main ? .main : lookUp.bundle == .own ? .own(file) : .unknown
        var tables: [TableListing] = strings.listings(named: lookUp.table, in: bundle, from: file)
        if lookUp.bundle == .main { tables.removeAll(where: isInPackage) }
        if let helper = lookUp.helper, lookUp.bundle == .unknown, tables.count > 1 {
            // Some other module's table may hold the same key by chance.
            let bundles: [KeyBundle] = [.own(file), .main] + homes(of: helper).map(KeyBundle.own)
            let likely: [TableListing] = bundles.flatMap { strings.listings(named: lookUp.table, in: $0, from: file) }
            tables = tables.filter { table in likely.contains { $0 === table } }
        }
        let table: TableListing? = tables.first { $0.entries[key] != nil } ?? tables.first
        return Habit(spelling: .literal(table?.entries[key]?.words == key ? lookUp.keepingWords : lookUp), table: table)
    }

    /// Such a table is not in the main bundle, even where the manifests could not be read in full.
    private func isInPackage(_ table: TableListing) -> Bool {
        code.targets(of: FileID(table.path)).allSatisfy { $0.kind == .library || $0.isGuessed }
            && packageSources.contains { FilePath.isWithin(table.path, $0) }
    }

    private func mayLookUp(_ lookUp: LookUp) -> Bool {
        guard lookUp.needsProof, let helper = lookUp.helper else { return true }
        return givesString.remembered(helper) {
            code.sources.files(declaring: helper).flatMap { code.sources.template(of: $0).globals }.contains {
                $0.name == helper && $0.type == .named(["String"], arguments: [])
            }
        }
    }

    /// The files that declare a look-up function.
    private func homes(of helper: String) -> [FileID] {
        knownHomes.remembered(helper) {
            (code.sources.files(declaring: helper) + code.sources.files(declaring: "String")).filter { file in
                let template: FileTemplate = code.sources.template(of: file)
                return (template.globals + template.types.flatMap(\.members)).contains { $0.name == helper }
            }
        }
    }

    private func canCarry(_ lookUp: LookUp, from donor: FileID, to file: FileID) -> Bool {
        guard let helper = lookUp.helper else { return true }
        let template: FileTemplate = code.sources.template(of: donor)
        let isMethod: Bool = template.types.contains {
            $0.path != ["String"] && $0.members.contains { $0.name == helper }
        }
        let isPrivate: Bool = (template.globals + template.types.flatMap(\.members)).contains {
            $0.name == helper && $0.isFilePrivate
        }
        return !isMethod && (donor == file || !isPrivate && code.hasImports(of: donor, file))
    }

    /// These can spell no key. They tell that a bare literal is not how the module gets its wording.
    private func habits(calling called: Set<String>, from donor: FileID) -> [Habit] {
        strings.tableNames.filter { called.contains($0.lowercased()) }.sorted().compactMap { name in
            strings.listings(named: name, in: .unknown, from: donor).first.map {
                Habit(spelling: .declared(type: name, [:]), table: $0)
            }
        }
    }

    private func habits(of names: [String], from donor: FileID, to file: FileID) -> [Habit] {
        let root: String = names[0]
        if !root.isEmpty, !code.sources.files(declaring: root).isEmpty,
            case let declared = accessors.habits(of: root, in: file),
            !declared.isEmpty || !code.declarations(of: root).isEmpty
        {
            return declared
        }
        guard root.isEmpty || code.hasImports(of: donor, file) || code.mentions(root + ".", in: file) else { return [] }
        let isUnderscored: Bool = names.count == 2 && names[1].dropFirst().contains("_")
        let generator: KeyAccessor.Generator =
            root.isEmpty ? .xcode : root == "R" ? .rSwift : isUnderscored ? .underscored : .swiftGen
        let rootCount: Int = generator == .rSwift ? 2 : 1
        let accessor = KeyAccessor(
            generator, root: root.isEmpty ? [] : Array(names.prefix(rootCount)), path: Array(names.dropFirst(rootCount))
        )
        guard root.first?.isLowercase != true, let (key, table) = strings.source(of: accessor, in: donor) else {
            return []
        }
        let fitting = generator.spellings(of: key).enumerated().filter { Array(names.suffix($1.count)) == $1 }
        guard let count = fitting.first?.element.count, count < names.count else { return [] }
        let templates: [Int] = fitting.filter { $1.count == count }.map(\.offset)
        return [
            Habit(spelling: .generated(generator, start: names.dropLast(count), templates: templates), table: table)
        ]
    }
}
