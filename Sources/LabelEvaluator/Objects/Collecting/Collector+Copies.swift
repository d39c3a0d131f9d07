import LabelTemplate

extension Collector {
    /// Whether this is the end of `var copy = button.configuration ?? .plain(); …; button.configuration = copy`.
    ///
    /// What was written to the copy has reached each button's own configuration already. To assign it as well would
    /// give each button those of all the others that run this code, and one more for each pass.
    func putsBack(_ value: Expr, into target: Expr, _ surroundings: Surroundings) -> Bool {
        guard case .name(let name, _) = value, let owner = ownerOfConfiguration(target, surroundings),
            let terms = surroundings[name]?.terms, terms.count == 1, let first = terms.first,
            first.surroundings.pass === surroundings.pass, first.surroundings[owner] === surroundings[owner]
        else { return false }
        var source: Expr = first.expression
        if case .binary("??", let left, .call(.member(let base, let maker, _, _), let arguments, _), _) = source,
            arguments.isEmpty, code.byName[maker] == nil, isMakingConfiguration(maker, on: base)
        {
            source = left
        }
        return ownerOfConfiguration(source, first.surroundings) == owner
    }

    private func ownerOfConfiguration(_ expression: Expr, _ surroundings: Surroundings) -> String? {
        switch expression {
        case .name(let name, _) where name == "configuration" && surroundings[name] == nil: "self"
        case .member(.name(let owner, _)?, let name, _, _) where name == "configuration": owner
        default: nil
        }
    }
}
