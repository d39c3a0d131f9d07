import Foundation
import LabelRules
import Testing

@testable import LabelCommands

struct RuleCommandTests {
    @Test func theRulesPageIsUpToDate() throws {
        let page = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../../docs/rules.md")
        #expect(
            try String(contentsOf: page.standardized, encoding: .utf8) == Run("rules --format markdown").output,
            "run 'clearlabel rules --format markdown > docs/rules.md'")
    }

    @Test func everyRuleIsListedAndExplained() throws {
        let list = try Run("rules").output
        for rule in Rules.all {
            #expect(list.contains("\(rule.id) (\(rule.level.rawValue))"))
            let run = try Run("explain \(rule.id)")
            #expect(run.status == .success)
            let code = (rule.examples.faulty + "\n" + rule.examples.sound).split(separator: "\n")
            #expect(run.output.contains(rule.source) && code.allSatisfy(run.output.contains))
        }
    }

    @Test(arguments: [
        ("explain label-in-nam", "did you mean 'label-in-name'?"), ("explain", "takes one rule"),
        ("rules long-label", "clearlabel explain RULE"), ("rules --format xml", "use one of text, markdown"),
    ])
    func wrongUsageSaysWhatToDo(line: String, hint: String) throws {
        let run = try Run(line)
        #expect(run.status == .trouble && run.errors.contains(hint))
    }
}
