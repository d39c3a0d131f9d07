import LabelTemplate
import LabelTree
internal import SwiftSyntax

/// Swift's standard precedence groups, loosest first.
private enum Precedence: Comparable {
    case assignment, ternary, custom, disjunction, conjunction, comparison, coalescing, casting, range
    case addition, multiplication, shift

    init(_ symbol: String) {
        switch symbol {
        case "<<", ">>", "&<<", "&>>": self = .shift
        case "*", "/", "%", "&", "&*": self = .multiplication
        case "+", "-", "|", "^", "&+", "&-": self = .addition
        case "...", "..<": self = .range
        case "??": self = .coalescing
        case "==", "!=", "===", "!==", "<", "<=", ">", ">=", "~=": self = .comparison
        case "&&": self = .conjunction
        case "||": self = .disjunction
        default: self = symbol.hasSuffix("=") ? .assignment : .custom
        }
    }

    func bindsBefore(_ next: Precedence) -> Bool {
        self == next ? self != .assignment && self != .ternary && self != .coalescing : self > next
    }
}

extension Lowerer {
    struct Operand {
        /// Unknown for an assignment, which has no value.
        let value: Expr
        let place: Range<Int>
        var assignment: Statement?
    }

    /// An operator and its left operand, which wait for the right one.
    private struct Pending {
        let left: Operand
        let symbol: String
        let precedence: Precedence
        /// What stands between `?` and `:`.
        var middle: Expr?
    }

    /// Folds a flat list of operands and operators by precedence, without recursion.
    func fold(_ node: SequenceExprSyntax) -> Operand {
        let elements = Array(node.elements)
        let folded: Operand?? = descending(elements.count / 2, at: node) { fold(elements) }
        return folded.flatMap(\.self) ?? Operand(value: .nilLiteral, place: 0..<0)
    }

    private func fold(_ elements: [ExprSyntax]) -> Operand? {
        guard var current = elements.first.map(operand) else { return nil }
        var waiting: [Pending] = []
        func reduce(before next: Precedence) {
            while let last = waiting.last, last.precedence.bindsBefore(next) {
                current = combine(waiting.removeLast(), with: current)
            }
        }
        for index in stride(from: 1, to: elements.count - 1, by: 2) {
            let (joint, right) = (elements[index], elements[index + 1])
            switch joint.kind {
            case .unresolvedAsExpr, .unresolvedIsExpr:
                reduce(before: .casting)
                let place: Range<Int> = Self.joined(current.place, range(of: right))
                let keepsValue: Bool = ["as", "as!"].contains(text(of: joint))
                current = Operand(value: keepsValue ? current.value : unknown(place), place: place)
                continue
            case .unresolvedTernaryExpr:
                reduce(before: .ternary)
                let middle: Expr = expression(joint.cast(UnresolvedTernaryExprSyntax.self).thenExpression)
                waiting.append(Pending(left: current, symbol: "?", precedence: .ternary, middle: middle))
            default:
                let symbol: String = text(of: joint)
                let precedence = Precedence(symbol)
                reduce(before: precedence)
                waiting.append(Pending(left: current, symbol: symbol, precedence: precedence))
            }
            current = operand(right)
        }
        return waiting.reversed().reduce(current) { combine($1, with: $0) }
    }

    private func operand(_ node: ExprSyntax) -> Operand {
        Operand(value: expression(node), place: range(of: node))
    }

    private static func joined(_ left: Range<Int>, _ right: Range<Int>) -> Range<Int> {
        left.lowerBound..<max(left.upperBound, right.upperBound)
    }

    private func combine(_ pending: Pending, with right: Operand) -> Operand {
        let left: Operand = pending.left
        let place: Range<Int> = Self.joined(left.place, right.place)
        if let middle = pending.middle {
            return Operand(value: .ternary(left.value, middle, right.value), place: place)
        }
        guard pending.precedence == .assignment else {
            return Operand(value: .binary(operator: pending.symbol, left.value, right.value, span(place)), place: place)
        }
        var assigned: Expr = right.value
        if pending.symbol != "=" {
            // A target with a closure is not copied, or nested ones would double the template at each level.
            let old: Expr = bytes[left.place].contains(.leftBrace) ? unknown(left.place) : left.value
            assigned = .binary(operator: String(pending.symbol.dropLast()), old, right.value, span(place))
        }
        return Operand(value: unknown(place), place: place, assignment: .assignment(target: left.value, assigned))
    }
}
