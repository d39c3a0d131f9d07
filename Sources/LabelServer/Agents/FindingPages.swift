import LabelAnalysis
import LabelFixing
import LabelOutput
import LabelRender

/// The answer of the tool `check`: problems, then findings with errors first. Each page is a whole JSON object.
struct FindingPages {
    static let usualLimit: Int = 50

    private let results: Results
    private let ids: [LocatedFinding.Identity: String]
    /// The most findings on one page.
    private let limit: Int

    init(_ results: Results, limit: Int?) {
        (self.results, ids, self.limit) = (results, results.findingIDs, max(0, limit ?? Self.usualLimit))
    }

    var first: AnswerPage { page(results.problems[...], results.findings.sorted { $0.severity > $1.severity }[...]) }

    private func page(_ problems: ArraySlice<Problem>, _ findings: ArraySlice<LocatedFinding>) -> AnswerPage {
        var room: Int = AnswerPage.sizeLimit
        // The first entry of a page always fits, or a long one would never be given.
        func fitting(_ entries: some Sequence<JSONValue>) -> [JSONValue] {
            entries.prefix { entry in
                let isFirst: Bool = room == AnswerPage.sizeLimit
                room -= entry.line.utf8.count + 2
                return isFirst || room >= 0
            }
        }
        let offered: [LocatedFinding] = Array(findings.prefix(limit))
        let fixes = Fixes(for: results, only: offered)
        let contexts: [LocatedFinding.Identity: NamingContext] = results.contexts(of: offered)
        let told: [JSONValue] = fitting(problems.lazy.map { .text($0.line(style: .plain)) })
        let listed: [JSONValue] = fitting(offered.map { json(of: $0, fixes, contexts[$0.identity]) })
        let (laterProblems, laterFindings) = (problems.dropFirst(told.count), findings.dropFirst(listed.count))
        let isLast: Bool = laterProblems.isEmpty && (laterFindings.isEmpty || limit == 0)
        return AnswerPage(
            text: { cursor in
                let answer: JSONValue = [
                    "findings": .list(listed), "unlisted": .number(laterFindings.count),
                    "errors": .number(results.count(of: .error)), "warnings": .number(results.count(of: .warning)),
                    "undetermined": .number(results.undetermined.count), "unchecked": .text(results.uncheckedLine),
                    "problems": .list(told), "cursor": .text(cursor),
                ]
                return answer.line
            }, next: isLast ? nil : { page(laterProblems, laterFindings) })
    }

    private func json(of finding: LocatedFinding, _ fixes: Fixes, _ context: NamingContext?) -> JSONValue {
        func text(_ lines: [(number: Int, text: String)]?) -> JSONValue {
            .texts(lines?.map { "\($0.number): \($0.text.drop(while: \.isWhitespace))" } ?? [])
        }
        return [
            "id": .text(ids[finding.identity]), "rule": .text(finding.rule),
            "severity": .text(finding.severity.rawValue),
            "path": .text(finding.location.path), "line": .number(finding.location.start.line),
            "message": .text(finding.messageWithAdvice), "seen": .text(finding.appearance.map(Narration.seen)),
            "spoken": .text(finding.spoken),
            "suggestions": .texts(fixes[finding].map { $0.line(style: .plain) }),
            "noFixReason": .text(fixes.reasonForLeaving(finding)), "source": text(context?.lines),
            "action": text(context?.action),
            "keys": .list(context?.keys.map { $0.json(languages: 3) } ?? []),
        ]
    }
}

extension KnownString {
    func json(languages: Int) -> JSONValue {
        [
            "key": .text(key), "table": .text(table),
            "words": .object(wordings.prefix(languages).map { ($0.language, .text($0.words)) }), "uses": .texts(uses),
        ]
    }
}
