import LabelAnalysis
import LabelRules
import Testing

struct RuleExampleTests {
    @Test(arguments: Rules.all.map(\.id))
    func theFaultyExampleIsReportedAndTheSoundOneIsNot(id: String) throws {
        let rule = try #require(Rules.all.first { $0.id == id })
        func check(_ code: String) -> Results {
            analyse(view(code, members: rule.examples.properties), on: [rule.examples.platform])
        }
        let (faulty, sound) = (check(rule.examples.faulty), check(rule.examples.sound))
        #expect(faulty.findings.filter { $0.rule == id }.map(\.severity) == [rule.level])
        #expect(!sound.findings.contains { $0.rule == id || $0.severity != .note })
        #expect(faulty.problems.isEmpty && sound.problems.isEmpty)
        expectFixesSettle(
            ["Sample.swift": view(rule.examples.faulty, members: rule.examples.properties)],
            on: [rule.examples.platform])
    }

    @Test func idsAreDistinct() {
        #expect(Set(Rules.all.map(\.id)).count == Rules.all.count)
    }
}
