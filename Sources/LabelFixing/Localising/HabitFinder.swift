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
    private let reach: LookUpReach
    private var uses: [FileID: StringUses?] = [:]
    private var known: [FileID: [Habit]] = [:]

    init(_ code: ProjectCode, accessors: DeclaredAccessors, reach: LookUpReach) {
        (self.code, self.accessors, self.reach) = (code, accessors, reach)
    }

    private var strings: StringTables { code.evidence.strings }

    /// Those that can be written in a file, the most usual first. The last is always a bare key.
    func habits(for file: FileID) -> [Habit] { known.remembered(file) { find(for: file) } }

    private func find(for file: FileID) -> [Habit] {
        var found: [(habit: Habit, weight: Int)] = []
        var users: [String?: Set<FileID>] = [:]
        let plain: LookUp = reach.hasOwnText(file) ? .throughText : .bare
        for (index, donor) in neighbours(of: file).enumerated() {
            if index > 3, found.count(where: { $0.weight > 0 }) >= Self.enoughUses { break }
            guard let own = uses.remembered(donor, { code.stringUses(in: donor) }) else { continue }
            let weight: Int = donor == file ? 4 : 1
            for (key, lookUp) in own.keys where reach.mayLookUp(lookUp) && reach.canCarry(lookUp, from: donor, to: file)
            {
                let habit: Habit = reach.habit(lookUp == .bare ? plain : lookUp, holding: key, in: file)
                if lookUp.needsProof, habit.table?.entries[key]?.isKeyedByWords != false { continue }
                found.append((habit, habit.table?.entries[key] == nil ? 0 : weight))
                users[lookUp.table, default: []].insert(donor)
            }
            for key in own.unwritableKeys {
                let table = strings.listings(named: nil, in: .unknown, from: donor).first { $0.entries[key] != nil }
                if let table { found.append((Habit(spelling: .unwritable, table: table), weight)) }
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
        func unseen(_ lookUp: LookUp) -> Habit {
            var habit: Habit = reach.habit(lookUp, holding: "", in: file)
            habit.isSeen = false
            return habit
        }
        let inPackage: [Habit] = reach.isInPackageWithTable(file) ? [unseen(.inPackage)] : []
        let usual: [Habit] = ranked.filter { $0.weight > 0 }.map(\.habit)
        return usual + usual.prefix(1).flatMap { habits(behind: $0, in: file) } + inPackage
            + ranked.filter { $0.weight == 0 }.map(\.habit)
            + [unseen(plain)]
    }

    /// How the app's own accessors look their keys up, which is how to write a key that has no accessor.
    private func habits(behind accessors: Habit, in file: FileID) -> [Habit] {
        guard case .declared(let type, _) = accessors.spelling else { return [] }
        return code.declarations(of: type).map(\.file).filter { code.isInModules(of: $0, file) }.prefix(1).compactMap {
            home in
            uses.remembered(home) { code.stringUses(in: home) }?.keys.first {
                !$0.lookUp.needsProof && reach.canCarry($0.lookUp, from: home, to: file)
            }
        }.map { reach.habit($0.lookUp, holding: $0.key, in: file) }.filter { $0.table === accessors.table }
    }

    private static func name(of habit: Habit) -> String {
        switch habit.spelling {
        case .literal(let lookUp): lookUp.code(key: "", words: "", comment: "?").code
        case .generated(_, let start, let templates): "\(start) \(templates)"
        case .declared(let type, _): type
        case .unwritable: ""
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
            root.isEmpty ? .xcode : root == "R" ? .rSwift : isUnderscored ? .script : .swiftGen
        let rootCount: Int = generator == .rSwift ? 2 : 1
        let accessor = KeyAccessor(
            generator, root: root.isEmpty ? [] : Array(names.prefix(rootCount)), path: Array(names.dropFirst(rootCount))
        )
        guard root.first?.isUppercase != false, let (key, table) = strings.source(of: accessor, in: donor) else {
            return []
        }
        // `Theme.title` meets the key "Title" by chance, so either the type or the key has to be telling.
        let isTelling: Bool = !key.contains(" ") && Wordlist.words(in: key).count > 1
        guard isTelling || ["", "R"].contains(root) || root.isNamedLikeAccessorType else { return [] }
        let fitting = generator.spellings(of: key).enumerated().filter { Array(names.suffix($1.count)) == $1 }
        guard let count = fitting.first?.element.count, count < names.count else { return [] }
        let templates: [Int] = fitting.filter { $1.count == count }.map(\.offset)
        return [
            Habit(spelling: .generated(generator, start: names.dropLast(count), templates: templates), table: table)
        ]
    }
}
