import LabelTemplate
import LabelTree

/// One walk over a function, for one call or for all those that are not told apart.
final class Pass {
    let declaration: Declaration
    let receiver: ObjectGraph.Cell?
    let result: ObjectGraph.Cell
    /// Where it is called. Nil for the pass that all calls share.
    let call: (origin: Origin, surroundings: Surroundings)?
    /// The view or controller whose code this is, or whose code calls it. Else the one object of the type around it.
    let owner: ViewObject?
    /// The passes that lead to this one, the outermost first, without the shared one that they start from.
    var chain: [Pass] { Array(sequence(first: self) { $0.call?.surroundings.pass }.dropLast().reversed()) }
    let depth: Int
    private(set) lazy var returnsEarly: Bool =
        declaration.body?.parts.statements.contains { if case .returning = $0 { true } else { false } } ?? true
    /// The shared pass that it starts from.
    var root: Pass { call?.surroundings.pass.root ?? self }

    init(
        _ declaration: Declaration, receiver: ObjectGraph.Cell?, result: ObjectGraph.Cell,
        call: (origin: Origin, surroundings: Surroundings)?, owner: ViewObject? = nil
    ) {
        (self.declaration, self.receiver, self.result, self.call) = (declaration, receiver, result, call)
        self.owner = owner ?? call?.surroundings.pass.owner
        depth = call.map { $0.surroundings.pass.depth + 1 } ?? 0
    }
}

/// An expression whose value is worked out only if it reaches a control.
struct Term {
    let expression: Expr
    let surroundings: Surroundings

    /// The parameters and local variables that it names.
    var variables: [Variable] {
        var found: [Variable] = []
        let walker = Walker { expression in
            if case .name(let name, _) = expression, let variable = surroundings[name],
                !found.contains(where: { $0 === variable })
            {
                found.append(variable)
            }
            return false
        }
        walker.finds(in: expression)
        return found
    }
}

/// A parameter or a variable, with all that it is ever given.
final class Variable {
    let name: String
    let cell: ObjectGraph.Cell
    let type: TypeName?
    let outer: Variable?
    var terms: [Term] = []
    /// Whether it may also have a value that no term gives.
    var isOpen: Bool = false
    /// Set for a local function.
    var function: (declaration: Declaration, surroundings: Surroundings)?

    init(_ name: String, cell: ObjectGraph.Cell, type: TypeName?, outer: Variable?) {
        (self.name, self.cell, self.type, self.outer) = (name, cell, type, outer)
    }
}

/// What must hold for some code to run.
final class Branch {
    let clauses: [Clause]
    let isTaken: Bool
    /// Whether it is the code after a `guard`, which mostly runs.
    var isGuard: Bool = false
    /// Where it stands for the start of a function: the other calls that lead into the same pass.
    var otherWays: [Branch?] = []
    /// Those of the test, which hold the branches further out.
    let surroundings: Surroundings

    init(_ clauses: [Clause], isTaken: Bool, in surroundings: Surroundings) {
        (self.clauses, self.isTaken, self.surroundings) = (clauses, isTaken, surroundings)
    }
}

/// The names that some code sees, and the way to it.
struct Surroundings {
    let pass: Pass
    var innermost: Variable?
    var branch: Branch?
    /// Where a `return` leads: to the function's result, or to that of a closure in it.
    var result: ObjectGraph.Cell
    /// What `.init()` means in a `return`.
    var resultType: TypeName?
    /// What it means as a lone expression: the value of a getter, or of a branch.
    var valueType: TypeName?
    /// Whether the code may run many times for one call, as in a loop.
    var isRepeated: Bool = false

    init(_ pass: Pass) {
        (self.pass, result, resultType) = (pass, pass.result, pass.declaration.member.type)
        isRepeated = pass.call?.surroundings.isRepeated == true && pass.owner === pass.call?.surroundings.pass.owner
    }

    var place: Place { pass.declaration.place }

    subscript(name: String) -> Variable? {
        var variable: Variable? = innermost
        while let current = variable, current.name != name { variable = current.outer }
        return variable
    }

    func origin(_ span: Span) -> Origin { Origin(file: pass.declaration.origin.file, span: span) }

    func term(_ expression: Expr) -> Term { Term(expression: expression, surroundings: self) }

    /// For a closure or a loop, whose code is no part of the straight line around it.
    var apart: Surroundings { assuming([], toHold: true) }

    /// Whether a test of the app's decides if the code runs.
    var isConditional: Bool {
        var next: Branch? = branch
        while let current = next, !current.otherWays.contains(where: { $0 == nil }) {
            if !current.clauses.isEmpty, !current.isGuard { return true }
            next = current.surroundings.branch
        }
        return false
    }

    /// Whether this code runs whenever that does, which stands before it in the same function.
    func follows(_ earlier: Surroundings) -> Bool {
        var next: Branch? = earlier.branch
        while next !== branch, let current = next, !current.clauses.isEmpty { next = current.surroundings.branch }
        guard next === branch, earlier.branch !== branch else { return next === branch }
        return !pass.returnsEarly
    }

    func assuming(_ clauses: [Clause], toHold isTaken: Bool) -> Surroundings {
        var inner = self
        inner.branch = Branch(clauses, isTaken: isTaken, in: self)
        return inner
    }
}
