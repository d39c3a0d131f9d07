import LabelTemplate
import LabelTree

// String accessors whose generated code is absent. Only their path is read here: the tables find the key.
extension SwiftUIFramework {
    private static let resourceType: String = "LocalizedStringResource"
    private static let longestPath: Int = 12

    func generatedKey(for value: Value, titleIn file: FileID?, summary: @autoclosure () -> String) -> LocalizedKey? {
        guard let call = value.member?.call ?? value.unknown?.call else {
            return file.flatMap { symbolKey(calledAs: value, in: $0, summary: summary()) }
        }
        guard let names = accessorPath(of: value, isTitle: file != nil, depth: 0), let accessor = Self.accessor(names)
        else { return nil }
        let given: [Given] = call.arguments.filter { $0.label != "preferredLanguages" }
        // Xcode's symbols are internal to their module. Other accessors are often another module's.
        return key(
            for: accessor, arguments: given.map { accessorArgument($0.value, of: call) },
            bundle: accessor.generator == .xcode ? .own(call.origin.file) : .unknown, file: call.origin.file,
            summary: summary())
    }

    /// SwiftGen writes `tr("Table", "key", arguments, fallback: "Words")`.
    func generatedKey(lookedUpBy function: Declaration, literals: [String], at call: Call) -> LocalizedKey? {
        guard function.member.name.lowercased() == "tr", let key = literals.prefix(2).last else { return nil }
        let table: String? = literals.count > 1 ? literals.first : nil
        let arguments: [Given] = table == nil ? [] : call.arguments.dropFirst(2).filter { $0.label == nil }
        let fallback: Phrase =
            call["fallback"].map { interpreter.phrase(of: $0) }
            ?? Phrase(unknown: call.frame.declaration?.member.name ?? key)
        return LocalizedKey(
            key: key, arguments: arguments.map { interpreter.phrase(of: $0.value) }, table: table, fallback: fallback,
            file: call.origin.file)
    }

    private func key(for accessor: KeyAccessor, arguments: [Phrase], bundle: KeyBundle, file: FileID, summary: String)
        -> LocalizedKey
    {
        var key = LocalizedKey(
            key: accessor.spelling, arguments: arguments, bundle: bundle, fallback: Phrase(unknown: summary), file: file
        )
        // Whether the absent code has default values depends on the generator's version and template.
        (key.accessor, key.mayRetry) = (accessor, true)
        return key
    }

    /// Constants may be each other's arguments.
    private func accessorArgument(_ argument: Value, of call: Call) -> Phrase {
        interpreter.stepCount += 1
        let words: Value? = interpreter.entering(call.signature.adding(call.origin), at: call.origin) {
            Value(interpreter.phrase(of: argument))
        }
        guard case .text(let phrase)? = words?.kind else { return Phrase(unknown: argument.summary) }
        return phrase
    }

    /// Of `.Table.name(argument)` the interpreter keeps only how it was written.
    private func symbolKey(calledAs value: Value, in file: FileID, summary: @autoclosure () -> String) -> LocalizedKey?
    {
        guard let unknown = value.unknown, [nil, Self.resourceType].contains(unknown.type?.name.simpleName),
            case .call(.member(.member(nil, let table, _, _)?, let name, _, _), let given, _) = unknown.written,
            let accessor = Self.accessor([Self.resourceType, table, name])
        else { return nil }
        let arguments: [Phrase] = given.map { argument in
            switch argument.value {
            case .number(let number): return Phrase(literal: Expr.spelling(of: number))
            case .string(let segments, _):
                return Phrase(
                    segments.map { segment in
                        switch segment {
                        case .literal(let text): .literal(text)
                        case .interpolation(let expression): .unknown(expression.summary)
                        }
                    })
            default: return Phrase(unknown: argument.value.summary)
            }
        }
        return key(for: accessor, arguments: arguments, bundle: .unknown, file: file, summary: summary())
    }

    /// The names that lead to the value from a type that the project does not declare. Only the last may be called.
    private func accessorPath(of value: Value, isTitle: Bool, depth: Int) -> [String]? {
        guard depth < Self.longestPath else { return nil }
        if let member = value.member {
            guard depth == 0 || !member.call.isCalled else { return nil }
            return typePath(of: member, isTitle: isTitle).map { $0 + [member.name] }
        }
        guard let unknown = value.unknown, unknown.isConstant, let call = unknown.call, depth == 0 || !call.isCalled
        else { return nil }
        switch unknown.source {
        case .member(let base, _)?:
            // A constant may hold the start of the path, as in `let words = R.string.localizable`.
            let start: Value = base.unknown?.call?.name.startsInLowerCase == true ? settled(base) : base
            return accessorPath(of: start, isTitle: isTitle, depth: depth + 1).map { $0 + [call.name] }
        case .global? where call.name.isCapitalised: return outsidePath(of: call.name, from: call.frame.place)
        default: return nil
        }
    }

    private func typePath(of member: ImplicitMember, isTitle: Bool) -> [String]? {
        guard let type = member.enumeration else {
            let isResource: Bool = member.type.map { $0.bound.simpleName == Self.resourceType } ?? isTitle
            return isResource ? [Self.resourceType] : nil
        }
        guard type.kind == nil else { return nil }
        var written: Expr = member.call.written
        if case .call(let callee, _, _) = written { written = callee }
        guard case .member(.name(let name, _)?, _, _, _) = written, name.isCapitalised, name != "Self" else {
            return type.path
        }
        return outsidePath(of: name, from: member.call.frame.place)
    }

    /// The name, or all that it is an alias of. Nil where that starts from one of the project's types.
    private func outsidePath(of name: String, from place: Place) -> [String]? {
        guard case .named(let path, _) = index.expanded(DeclaredType([name], at: place)), let first = path.first,
            index.resolve(first, from: place)?.kind == nil
        else { return nil }
        return path
    }

    private static func accessor(_ names: [String]) -> KeyAccessor? {
        guard let last = names.last, !last.isCapitalised, last != "init", names.count > 1 else { return nil }
        func split(after count: Int, _ generator: KeyAccessor.Generator) -> KeyAccessor {
            KeyAccessor(generator, root: Array(names.prefix(count)), path: Array(names.dropFirst(count)))
        }
        if names.count > 3, Array(names.dropLast(2).suffix(2)) == ["R", "string"] {
            return split(after: names.count - 2, .rSwift)
        }
        // All but the last are types, so `L10n.title.capitalized` is none.
        guard names.dropLast().allSatisfy({ !$0.startsInLowerCase }) else { return nil }
        if names[0] == resourceType {
            return names.count <= 3 ? KeyAccessor(.xcode, root: [], path: Array(names.dropFirst())) : nil
        }
        // The name of a module may come first.
        if let root = names.dropLast().prefix(2).firstIndex(where: \.isNamedLikeAccessorType) {
            return split(after: root + 1, .swiftGen)
        }
        // A script may call its type anything. A short name such as `Theme.title` could meet a key by chance.
        let isLong: Bool = last.dropFirst().contains("_") || last.count(where: \.isUppercase) > 1
        return isLong && names.count == 2 ? split(after: 1, .script) : nil
    }
}
