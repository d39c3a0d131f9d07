import LabelTemplate
import LabelTree

// What a view draws one way or another, and what a control's action sets.
extension SwiftUIFramework {
    private static let signs: [String: StateCue.Sign] = [
        (StateCue.Sign.colour, "foregroundColor foregroundStyle tint accentColor background overlay fill border"),
        (.colour, "stroke strokeBorder listRowBackground"), (.mark, "opacity"), (.icon, "symbolVariant"),
        (.turn, "rotationEffect"), (.colour, "scaleEffect"), (.type, "font fontWeight bold underline strikethrough"),
    ].reduce(into: [:]) { all, row in for name in row.1.words { all[name] = row.0 } }

    /// The tests on which the arguments of a modifier turn.
    func cues(of name: String, _ given: [Argument], in scope: Scope) -> [StateCue] {
        guard let sign = Self.signs[name] else { return [] }
        let conditions: [Condition] = given.filter { !$0.isTrailing }.flatMap { argument -> [Condition] in
            let isFlag: Bool = ["bold", "underline", "strikethrough"].contains(name) && argument.label == nil
            let tests: [Expr] = isFlag ? [argument.value] : argument.value.ternaryTests
            guard tests.isEmpty else {
                return tests.compactMap {
                    if case .maybe(let condition) = interpreter.truth(of: $0, in: scope) { condition } else { nil }
                }
            }
            // As in `.background(chipColor)`, where a property or a constant makes the choice.
            return argument.value.workedOutPart.map {
                self.conditions(in: settled(interpreter.evaluate($0, in: scope)))
            } ?? []
        }
        return conditions.flatMap(\.tests).map { StateCue(sign, test: $0) }
    }

    private func conditions(in value: Value) -> [Condition] {
        guard case .choice(let condition, let first, let second) = value.kind,
            value.weight <= EvaluatorLimits.testsPerCondition
        else { return [] }
        return [condition] + conditions(in: first) + conditions(in: second)
    }

    /// The variables that an action sets, also through the methods of its view that it calls.
    func changes(madeBy action: Value?) -> Set<String> {
        var (body, owner): ([Statement], TypeInfo?)
        if case .closure(let closure, let scope)? = action?.kind {
            (body, owner) = (closure.body, scope.frame.place.owner)
        } else if let call = action?.unknown?.call {
            (body, owner) = ([.expression(.call(callee: call.written, [], .none))], call.frame.place.owner)
        } else {
            return []
        }
        for case .call(let callee, _, _) in body.parts.expressions {
            body += callee.memberName.flatMap { owner?.members[$0]?.first?.body } ?? []
        }
        return body.changedVariables
    }
}

extension Expr {
    /// The tests of the ternaries in it, outside its closures.
    var ternaryTests: [Expr] {
        switch self {
        case .ternary(let test, let first, let second): [test] + first.ternaryTests + second.ternaryTests
        case .call(let base, let arguments, _): base.ternaryTests + arguments.flatMap(\.value.ternaryTests)
        case .tuple(let elements, _): elements.flatMap(\.value.ternaryTests)
        case .member(let base?, _, _, _): base.ternaryTests
        default: []
        }
    }

    /// A variable, a property of one, or a call of the view's own method.
    fileprivate var workedOutPart: Expr? {
        switch self {
        case .name(let name, _), .member(.name(let name, _)?, _, _, _), .call(.name(let name, _), _, _):
            name.isCapitalised ? nil : self
        case .call(.member(_, "opacity", _, _), let arguments, _): arguments.first?.value.workedOutPart
        default: nil
        }
    }

    /// `isOn` for `model.isOn`, `isOn.wrappedValue` or `isOn[index]`.
    fileprivate var variableName: String? {
        switch self {
        case .member(let base?, "wrappedValue", _, _), .subscriptAccess(let base, _, _): base.variableName
        default: memberName
        }
    }
}

extension [Statement] {
    /// The variables that the code assigns to, toggles, or adds to.
    var changedVariables: Set<String> {
        var names: Set<String> = []
        var walker = Walker { expression in
            if case .call(.member(let base?, let method, _, _), _, _) = expression,
                ["toggle", "insert", "append", "remove"].contains(method),
                let name = base.variableName
            {
                names.insert(name)
            }
            return false
        }
        walker.enters = { statement in
            if case .assignment(let target, _) = statement, let name = target.variableName { names.insert(name) }
            return true
        }
        walker.finds(in: self)
        return names
    }
}
