import LabelTree

extension Phrase {
    /// The text, where none of it is unknown or depends on the language.
    var characters: String? {
        var result = ""
        for part in parts {
            guard case .literal(let text) = part else { return nil }
            result += text
        }
        return result
    }

    /// The text with 0 for each part that is not known. Nil where none is.
    var pattern: String? {
        isWhollyUnknown ? nil : parts.map { Phrase([$0]).characters ?? "0" }.joined()
    }

    var isWhollyUnknown: Bool { if parts.count == 1, case .unknown = parts[0] { true } else { false } }

    /// Puts the arguments in place of `%@` and `%d`. Nil for any format that does more than that.
    func filling(_ arguments: [Phrase]) -> Phrase? {
        guard let format = characters else { return nil }
        var pieces = format.split(separator: "%", omittingEmptySubsequences: false)[...]
        var parts: [Part] = [.literal(String(pieces.popFirst() ?? ""))]
        guard pieces.count == arguments.count else { return nil }
        for (piece, argument) in zip(pieces, arguments) {
            guard let specifier = ["@", "d", "ld", "lld"].first(where: piece.hasPrefix) else { return nil }
            parts += argument.parts + [.literal(String(piece.dropFirst(specifier.count)))]
        }
        return Phrase(parts)
    }
}
