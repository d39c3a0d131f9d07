import LabelTemplate
import LabelTree

extension Interpreter {
    static let stringNames: NameSet = [
        "String", "AttributedString", "NSLocalizedString", "LocalizedStringResource", "#localized",
    ]

    /// Any other look-up is a library's or a macro's, whose code is not seen.
    private static let systemLookUps: NameSet = [
        "String", "AttributedString", "NSLocalizedString", "LocalizedStringResource", "localizedString",
    ]

    func phrase(
        of given: Value, written: Expr? = nil, asKey: Bool = false, table: String? = nil, bundle: KeyBundle = .unknown
    ) -> Phrase {
        let value = settled(given)
        switch value.kind {
        case .text(let phrase): return phrase
        case .number(let number): return Phrase(literal: Expr.spelling(of: number))
        case .literal(let literal):
            var key = ""
            var arguments: [Phrase] = []
            var parts: [Phrase.Part] = []
            for segment in literal.segments {
                switch segment {
                case .characters(let text):
                    key += text
                    parts.append(.literal(text))
                case .value(let value, let written):
                    var argument = phrase(of: value, written: written)
                    if argument.parts.count + parts.count > EvaluatorLimits.phraseParts {
                        argument = Phrase(unknown: written.summary)
                    }
                    key += "%@"
                    arguments.append(argument)
                    parts += argument.parts
                }
            }
            guard asKey || literal.isKey, !key.isEmpty else { return Phrase(parts) }
            return Phrase(
                LocalizedKey(
                    key: key, arguments: arguments, table: table, bundle: bundle, fallback: Phrase(parts),
                    file: literal.file))
        default:
            var summary: String { written?.summary ?? given.summary }
            return framework.generatedKey(for: value, titleIn: nil, summary: summary).map(Phrase.init)
                ?? Phrase(unknown: summary)
        }
    }

    /// The value as text if it is an accessor, and else as it is.
    /// - Parameter file: That of a use which wants a title.
    func readingAccessor(_ given: Value, titleIn file: FileID?) -> Value {
        let value: Value = settled(given)
        let key: LocalizedKey? = framework.generatedKey(for: value, titleIn: file, summary: given.summary)
        return key.map { Value(Phrase($0)).supplied(by: value.supplier) } ?? given
    }

    /// The characters, where all are known.
    func string(of value: Value?) -> String? {
        guard let value = value.map(settled) else { return nil }
        switch value.kind {
        case .literal(var literal):
            literal.isKey = false
            return phrase(of: Value(.literal(literal), id: value.id)).characters
        case .text(let phrase): return phrase.characters
        default: return nil
        }
    }

    func isBlank(_ value: Value) -> Bool {
        value.unknown == nil && string(of: value)?.allSatisfy(\.isWhitespace) == true
    }

    /// The ways to make a string, or to look one up.
    func localizedString(_ call: Call) -> Value? {
        switch call.name {
        case "NSLocalizedString", names.key, "LocalizedStringResource", "#localized", "localizedString":
            guard let key = call.positional ?? call["forKey"] ?? call["stringLiteral"] else { return nil }
            if call.name == "#localized", call.arguments.count > 1 { return formatted(key, isKey: true, call) }
            if call.name == names.key { return asKey(key, call) }
            return lookUp(key: key, in: bundle(searchedBy: call), call)
        case "String", "AttributedString", "localizedStringWithFormat":
            if let key = call["localized"] {
                return lookUp(key: localized(key, call), in: bundle(searchedBy: call), call)
            }
            if let format = call["format"] ?? (call.name == "localizedStringWithFormat" ? call.positional : nil) {
                return formatted(format, isKey: false, call)
            }
            guard call.arguments.count == 1,
                let value = call.positional ?? call["describing"] ?? call["stringLiteral"] ?? call["resource"]
            else { return nil }
            return mapWording(value) { phrase(of: $0) } ?? unknownString(call, from: value)
        default: return nil
        }
    }

    /// What is given for `localized:`, without `String.LocalizationValue(…)` around it.
    private func localized(_ given: Value, _ call: Call) -> Value {
        let known: Value = settled(given)
        if let making = known.member?.call ?? known.unknown?.call, making.arguments.count == 1,
            making.name == "LocalizationValue" || making.name == "init" && known.isUntypedMember,
            let key = making.positional ?? making["stringLiteral"]
        {
            return key.supplied(by: known.supplier)
        }
        let read: Value? = known.mappingAlternatives { readingAccessor($0, titleIn: call.origin.file) }
        return read?.unknown == nil ? read ?? given : given
    }

    /// A key is not looked up yet: whatever shows it names the table and the bundle.
    private func asKey(_ given: Value, _ call: Call) -> Value {
        let known: Value = settled(readingAccessor(given, titleIn: nil))
        guard known.unknown == nil else { return unknownString(call, from: given) }
        let keys: Value? = known.mappingAlternatives { value in
            var literal: Literal
            if case .literal(let written) = value.kind {
                literal = written
            } else if let name = string(of: value) {
                literal = Literal(segments: [.characters(name)], file: call.origin.file)
            } else {
                return Value(phrase(of: value)).supplied(by: value.supplier)
            }
            literal.isKey = true
            return Value(.literal(literal), id: value.id.adding(literal.file).adding(1)).supplied(by: value.supplier)
        }
        return keys ?? unknownString(call, from: given)
    }

    private func lookUp(key: Value, in bundle: KeyBundle, _ call: Call) -> Value {
        let table = string(of: call["table"] ?? call["tableName"])
        let fallback = (call["defaultValue"] ?? call["value"]).flatMap {
            isBlank($0) || isNull($0) == .yes ? nil : phrase(of: $0)
        }
        let found = mapWording(key) { key in
            let own = phrase(of: key, asKey: true, table: table, bundle: bundle)
            guard let name = string(of: key), !name.isEmpty else { return fallback ?? own }
            let file = if case .literal(let literal) = key.kind { literal.file } else { call.origin.file }
            var found = LocalizedKey(
                key: name, table: table, bundle: bundle, fallback: fallback ?? Phrase(literal: name), file: file)
            (found.isExplicit, found.mayRetry) = (true, !Self.systemLookUps.contains(call.name))
            return Phrase(found)
        }
        return found ?? unknownString(call, from: key)
    }

    private func formatted(_ format: Value, isKey: Bool, _ call: Call) -> Value {
        var values = call.arguments.dropFirst().filter { $0.label == nil }.map(\.value)
        if case .array(let elements)? = call["arguments"]?.kind { values = elements }
        let arguments = values.map { phrase(of: $0) }
        let found = mapWording(format) { format in
            let pattern = phrase(of: format, asKey: isKey)
            guard var key = pattern.loneKey else {
                return pattern.filling(arguments) ?? Phrase(unknown: call.written.summary)
            }
            (key.arguments, key.fallback) = (arguments, key.fallback.filling(arguments) ?? key.fallback)
            key.mayRetry = key.mayRetry || isKey
            return Phrase(key)
        }
        return found ?? unknownString(call, from: format)
    }

    /// Nil where the value is no text.
    private func mapWording(_ value: Value, _ transform: (Value) -> Phrase) -> Value? {
        let known = settled(readingAccessor(value, titleIn: nil))
        guard known.unknown == nil else { return nil }
        return known.mappingAlternatives { Value(transform($0)).supplied(by: $0.supplier) }
    }

    private func unknownString(_ call: Call, from value: Value) -> Value {
        let type = DeclaredType(["String"], at: call.frame.place)
        return Value(Unknown(call.signature, written: value.unknown?.written ?? call.written, type: type)).supplied(
            by: value.supplier)
    }

    func stringMember(_ call: Call, of base: Value) -> Value? {
        switch call.name {
        case "isEmpty": return Value(isEmpty(base))
        case "localized", "localised", "localize", "localizedString": return lookUp(key: base, in: .unknown, call)
        case "uppercased": return string(of: base).map { Value(Phrase(literal: $0.uppercased())) }
        case "lowercased": return string(of: base).map { Value(Phrase(literal: $0.lowercased())) }
        case "description", "key": return coerce(base, to: nil)
        default: return optionalMember(call, of: base)
        }
    }

    /// `guard … else { return "" }` covers a case that its author does not expect, and shows no empty title.
    func withoutGuardedBlanks(_ value: Value, of body: [Statement], at call: Call) -> Value {
        let hasGuard = value.weight > 1 && body.contains { if case .guarding = $0 { true } else { false } }
        guard hasGuard else { return value }
        return value.mappingAlternatives { isBlank($0) ? unknownString(call, from: $0) : $0 } ?? value
    }

}
