import Foundation
import LabelResolver
import LabelTree

extension Composer {
    /// Splits a phrase's wording around the parts that are drawn apart: unknown wording, and dates that move on.
    func runs(of phrase: Phrase, look: Look) -> [TextRun] {
        var pending = specialRuns(in: phrase, look: look)
        var rest = resolver.words(phrase).string[...]
        var runs: [TextRun] = []
        // A translation may put its arguments in any order.
        while true {
            let found = pending.indices.compactMap { index in rest.range(of: pending[index].string).map { (index, $0) }
            }
            guard let (index, range) = found.min(by: { $0.1.lowerBound < $1.1.lowerBound }) else { break }
            runs.append(TextRun(string: String(rest[..<range.lowerBound]), kind: .plain, look: look))
            runs.append(pending.remove(at: index))
            rest = rest[range.upperBound...]
        }
        runs.append(TextRun(string: String(rest), kind: .plain, look: look))
        return runs.filter { !$0.string.isEmpty }.map { run in
            TextRun(string: Placeholder.filling(run.string, for: phrase.expressions), kind: run.kind, look: run.look)
        }
    }

    private func specialRuns(in phrase: Phrase, look: Look) -> [TextRun] {
        phrase.parts.flatMap { part -> [TextRun] in
            switch part {
            case .literal: []
            case .localized(let key): key.arguments.flatMap { specialRuns(in: $0, look: look) }
            case .unknown: [TextRun(string: resolver.words(Phrase([part])).string, kind: .unknown, look: look)]
            case .time(let time): [TextRun(string: time.wording, kind: .time(time), look: look)]
            }
        }
    }
}
