import LabelProject

/// Findings that a team has put off. Each entry stands for one finding, so a second of the same kind is new.
package struct Baseline: Sendable {
    /// What a baseline did to the results.
    package struct Outcome: Sendable {
        /// The findings that were taken out.
        package let known: [LocatedFinding]
        /// How many entries no longer have a finding.
        package let staleCount: Int

        package var staleness: String? {
            guard staleCount > 0 else { return nil }
            return "The baseline has \(staleCount) stale \(staleCount == 1 ? "entry" : "entries"); "
                + "'clearlabel baseline --prune' removes what is stale."
        }
    }

    /// Sorted.
    let entries: [FindingKey]

    package var count: Int { entries.count }

    init(entries: [FindingKey]) { self.entries = entries.sorted() }

    /// The results without the findings that the baseline knows.
    package func applied(to results: Results) -> Results {
        let match = Match(entries, with: results)
        var result = results
        result.findings = match.new.map { results.findings[$0] }
        result.baseline = Outcome(known: match.known.map { results.findings[$0] }, staleCount: match.staleCount)
        return result
    }

    /// The findings, and those entries of which the results can say nothing.
    package func renewed(by results: Results) -> Baseline {
        Baseline(entries: results.findings.map(FindingKey.init) + Match(entries, with: results).unjudged)
    }

    /// The baseline without its stale entries. Nothing is added.
    package func pruned(by results: Results) -> Baseline {
        let match = Match(entries, with: results)
        return Baseline(entries: match.known.map { FindingKey(results.findings[$0]) } + match.unjudged)
    }
}

/// Pairs entries with findings: first those that are equal, then those that differ in one facet.
private struct Match {
    /// Indices of findings, in order.
    private(set) var known: [Int] = []
    private(set) var new: [Int]
    private(set) var staleCount: Int = 0
    /// Entries without a finding, in files that the run did not report on in full, or not on every platform.
    private(set) var unjudged: [FindingKey] = []

    private let keys: [FindingKey]
    private var open: [FindingKey]

    init(_ entries: [FindingKey], with results: Results) {
        keys = results.findings.map(FindingKey.init)
        new = Array(keys.indices)
        open = entries
        pair { $0 }

        let (unseen, troubled) = (
            results.unselectedPaths, Set(results.problems.filter(\.kind.hidesFindings).map(\.path))
        )
        unjudged = open.filter { unseen.contains($0.path) }
        open.removeAll { unseen.contains($0.path) }
        for facet in FindingKey.Facet.allCases { pair { $0.ignoring(facet) } }

        let doubtful = open.filter { entry in
            !results.coversEveryContext || troubled.contains { FilePath.isWithin(entry.path, $0) }
        }
        unjudged += doubtful
        staleCount = open.count - doubtful.count
        known.sort()
    }

    private mutating func pair(by reduced: (FindingKey) -> FindingKey?) {
        var waiting = Dictionary(grouping: open, by: reduced)
        var unpaired: [Int] = []
        for index in new {
            if let key = reduced(keys[index]), waiting[key]?.popLast() != nil {
                known.append(index)
            } else {
                unpaired.append(index)
            }
        }
        new = unpaired
        open = waiting.values.joined().sorted()
    }
}
