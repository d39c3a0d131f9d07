import LabelTree

extension Condition {
    private static let longest: Int = 90

    /// As the end of a sentence that starts with "when": `!cart.items.isEmpty` gives "cart items is not empty".
    /// Nil where that would be no help.
    var words: String? { words(holds: true).flatMap { $0.count <= Self.longest ? $0 : nil } }

    private func words(holds: Bool) -> String? {
        switch self {
        case .not(let inner): return inner.words(holds: !holds)
        case .test(let test): return test.words(holds: holds)
        case .both(let first, let second):
            guard let left = first.words(holds: holds), let right = second.words(holds: holds) else { return nil }
            return left + (holds ? " and " : " or ") + right
        }
    }
}

extension Condition.Test {
    fileprivate func words(holds: Bool) -> String? {
        let not: String = holds ? "" : "not "
        if expression.isProse {
            guard constant == "true", expression.contains(" is ") || expression.contains(" has ") else { return nil }
            return holds
                ? expression : expression.contains(" is ") ? expression.replacing(" is ", with: " is not ") : nil
        }
        if expression.hasPrefix("#available") { return holds ? "the system is recent" : "the system is older" }
        for (symbol, verb) in [(" == ", "is \(not)"), (" < ", "is \(not)less than ")] {
            let sides: [String?] = expression.split(separator: symbol).map { Self.operand(String($0)) }
            if sides.count == 2, let left = sides[0], let right = sides[1] { return "\(left) \(verb)\(right)" }
        }
        if constant == "true" { return flag(holds: holds) }
        guard let subject = Placeholder.subject(of: expression), !constant.hasPrefix("#") else { return nil }
        if constant == "nil" { return "there is \(holds ? "no" : "some") \(subject)" }
        let value: String = constant.hasPrefix(".") ? constant.identifierWords.joined(separator: " ") : constant
        return "\(subject) is \(not)\(value)"
    }

    private static func operand(_ expression: String) -> String? {
        Double(expression) == nil ? Placeholder.subject(of: expression) : expression
    }

    /// `player.isMuted` gives "player is muted", and `showsGrid` gives "“shows grid” is on".
    private func flag(holds: Bool) -> String? {
        let chain: [Substring] = expression.prefix { $0 != "(" }.split(separator: ".")
        let words: [String] = chain.last?.identifierWords ?? []
        guard let verb = words.first, !expression.contains("…"), !expression.contains(" is "),
            !Placeholder.isPlumbing(String(chain.last ?? ""))
        else { return nil }
        let owner: String = Placeholder.subject(of: chain.dropLast().joined(separator: ".")) ?? "it"
        let rest: String = words.dropFirst().joined(separator: " ")
        if verb == "contains",
            let item = Placeholder.subject(of: String(expression.drop { $0 != "(" }.dropFirst().dropLast()))
        {
            return "\(owner) \(holds ? "contains" : "does not contain") \(item)"
        }
        guard let denial = ["is": "is not", "has": "has no", "can": "cannot", "should": "should not"][verb],
            !rest.isEmpty
        else {
            return "“\(words.joined(separator: " "))” is \(holds ? "on" : "off")"
        }
        return "\(owner) \(holds ? verb : denial) \(rest)"
    }
}
