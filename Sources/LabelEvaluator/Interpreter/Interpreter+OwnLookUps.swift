import LabelTemplate
import LabelTree

// The functions through which an app looks its keys up.
extension Interpreter {
    /// An app may declare its own `NSLocalizedString`, which then hides Foundation's.
    func ownFunction(_ call: Call) -> Value? {
        guard index.isDeclared(call.name) else { return nil }
        let globals: [Declaration] = index.globals(named: call.name, from: call.frame.place.file)
        return use(globals.filter { $0.member.kind == .function }, for: call, on: .nothing)
    }

    /// A look-up function may give the key itself as a last resort, which is what a key that no table holds says anyway.
    func withoutBareKey(_ value: Value, givenAs type: TypeName) -> Value {
        guard value.weight > 1, type.isString else { return value }
        var lookUps: [String: Value] = [:]
        _ = value.mappingAlternatives { alternative in
            if let key = alternative.loneKey { lookUps[key.key] = alternative }
            return alternative
        }
        guard lookUps.count == 1 else { return value }
        return value.mappingAlternatives { $0.unknown == nil ? string(of: $0).flatMap { lookUps[$0] } ?? $0 : $0 }
            ?? value
    }

    /// Marks the key that a function was given, if the function does not settle for what the system finds.
    func notingRetry(in value: Value, of function: Application) -> Value {
        guard function.declaration.member.type?.isString == true else { return value }
        let declaration: Declaration = function.declaration
        func noted(_ alternative: Value) -> Value {
            guard var key = alternative.loneKey, !key.mayRetry, declaration.mayRetry != false,
                ([function.receiver] + function.arguments).contains(where: { string(of: $0) == key.key })
            else { return alternative }
            declaration.mayRetry =
                declaration.mayRetry
                ?? (index.source.template(of: declaration.origin.file).retry(of: declaration.member) != .never)
            key.mayRetry = declaration.mayRetry == true
            return key.mayRetry ? Value(Phrase(key)).supplied(by: alternative.supplier) : alternative
        }
        return value.weight > 1 && value.unknown == nil ? value.mappingAlternatives(noted) ?? value : noted(value)
    }

    /// An app's own look-up function often ends in code that cannot be followed, but its key is plain to see.
    func wording(lookedUpBy function: Declaration, on receiver: Value, at call: Call) -> Value? {
        guard function.isNamedLikeLookUp, let type = function.member.type, type.isString || names.isKey(type) else {
            return nil
        }
        let literals = ([receiver] + call.arguments.filter { $0.label == nil || $0.label == "key" }.map(\.value))
            .prefix(3)
            .compactMap { $0.unknown == nil ? string(of: $0) : nil }
        guard let key = literals.first else { return nil }
        let generated: LocalizedKey? = framework.generatedKey(lookedUpBy: function, literals: literals, at: call)
        // A generated function treats all keys alike, and an app calls it for each of its thousands of strings.
        if generated != nil { unfollowedLookUps.insert(function.id) }
        var found: LocalizedKey =
            generated
            ?? LocalizedKey(
                key: key, fallback: call["fallback"].map { phrase(of: $0) } ?? Phrase(literal: key),
                file: call.origin.file)
        (found.isExplicit, found.mayRetry) = (true, true)
        return Value(Phrase(found))
    }
}

extension Value {
    fileprivate var loneKey: LocalizedKey? {
        if case .text(let phrase) = kind { phrase.loneKey } else { nil }
    }
}
