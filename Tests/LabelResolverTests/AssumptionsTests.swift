import LabelTree
import Mutation
import Testing

@testable import LabelResolver

/// Holds `Assumptions` to a truth table: three subjects, each of which equals "x", "y" or neither.
struct AssumptionsTests {
    private typealias World = [Fingerprint: String]

    /// The first two share their bit in the filter of subjects.
    private static let subjects = [0, 64, 1].map { Fingerprint(bits: $0) }
    private static let worlds: [World] = subjects.reduce([[:]]) { worlds, subject in
        worlds.flatMap { world in ["x", "y", "neither"].map { world.merging([subject: $0]) { $1 } } }
    }
    private static let tests: [Condition] = subjects.flatMap { subject in
        ["x", "y"].map { .test(Condition.Test(subject: subject, constant: $0, expression: "s\(subject.bits)")) }
    }

    private func holds(_ condition: Condition, in world: World) -> Bool {
        switch condition {
        case .test(let test): world[test.subject] == test.constant
        case .not(let inner): !holds(inner, in: world)
        case .both(let first, let second): holds(first, in: world) && holds(second, in: world)
        }
    }

    private func worlds(where conditions: [Condition]) -> [World] {
        Self.worlds.filter { world in conditions.allSatisfy { holds($0, in: world) } }
    }

    private func condition(_ random: inout Mutator, depth: Int = 3) -> Condition {
        switch depth == 0 ? 0 : random.number(below: 4) {
        case 0: Self.tests[random.number(below: Self.tests.count)]
        case 1, 2: .not(condition(&random, depth: depth - 1))
        default: .both(condition(&random, depth: depth - 1), condition(&random, depth: depth - 1))
        }
    }

    @Test func plainTestsAreDecidedExactly() {
        let literals = Self.tests + Self.tests.map(\.negated)
        for facts in literals.flatMap({ first in literals.map { [first, $0] } }) {
            let (assumed, possible) = (Assumptions.none.adding(contentsOf: facts), worlds(where: facts))
            #expect((assumed == nil) == possible.isEmpty, "\(facts)")
            for question in literals where assumed != nil {
                let answers = Set(possible.map { holds(question, in: $0) })
                #expect(
                    assumed?.outcome(of: question) == (answers.count == 1 ? answers.first : nil),
                    "\(facts): \(question)")
            }
        }
    }

    /// It may fail to see a contradiction, which only keeps a state. It must never rule out one that is possible.
    @Test func compoundConditionsLoseNoWorldAndInventNoOutcome() {
        var random = Mutator()
        for _ in 0..<10 * Mutator.rounds {
            let facts = (0...random.number(below: 4)).map { _ in condition(&random) }
            let possible = worlds(where: facts)
            let halves = [facts.prefix(2), facts.dropFirst(2)].map { Assumptions.none.adding(contentsOf: Array($0)) }
            let joined = halves[0].flatMap { first in halves[1].flatMap { first.adding($0) } }
            for assumed in [Assumptions.none.adding(contentsOf: facts), joined] {
                #expect(assumed.map { worlds(where: $0.conditions) } ?? [] == possible, "\(facts)")
                let question = condition(&random)
                guard let outcome = assumed?.outcome(of: question) else { continue }
                #expect(possible.allSatisfy { holds(question, in: $0) == outcome }, "\(facts): \(question)")
            }
        }
    }
}
