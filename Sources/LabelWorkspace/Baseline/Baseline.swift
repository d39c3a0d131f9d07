/// Findings that a team has put off. Each entry stands for one finding, so a second of the same kind is new.
package struct Baseline: Sendable {
    /// What a baseline did to a report.
    package struct Outcome: Sendable {
        /// The findings that were taken out.
        package let known: [LocatedFinding]
        /// How many entries no longer have a finding.
        package let staleCount: Int
    }

    /// Sorted.
    let entries: [FindingKey]

    package var count: Int { entries.count }

    init(entries: [FindingKey]) { self.entries = entries.sorted() }

    package init(_ findings: [LocatedFinding]) { self.init(entries: findings.map(FindingKey.init)) }

    /// The report without the findings that the baseline knows.
    package func applied(to report: Report, of workspace: Workspace) -> Report {
        let match = Match(entries, with: report, of: workspace)
        var result = report
        result.findings = match.new.map { report.findings[$0] }
        result.baseline = Outcome(known: match.known.map { report.findings[$0] }, staleCount: match.staleCount)
        return result
    }

    /// The report's findings, and those entries of which the report can say nothing.
    package func renewed(by report: Report, of workspace: Workspace) -> Baseline {
        Baseline(entries: report.findings.map(FindingKey.init) + Match(entries, with: report, of: workspace).unjudged)
    }

    /// The baseline without its stale entries. Nothing is added.
    package func pruned(by report: Report, of workspace: Workspace) -> Baseline {
        let match = Match(entries, with: report, of: workspace)
        return Baseline(entries: match.known.map { FindingKey(report.findings[$0]) } + match.unjudged)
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

    init(_ entries: [FindingKey], with report: Report, of workspace: Workspace) {
        keys = report.findings.map(FindingKey.init)
        new = Array(keys.indices)
        open = entries
        pair { $0 }

        let unselected = workspace.files.filter { !workspace.selection.contains($0.realPath) }.map(\.path)
        let (unseen, troubled) = (Set(unselected), Set(report.problems.filter(\.kind.hidesFindings).map(\.path)))
        unjudged = open.filter { unseen.contains($0.path) }
        open.removeAll { unseen.contains($0.path) }
        for facet in FindingKey.Facet.allCases { pair { $0.ignoring(facet) } }

        let doubtful = open.filter { entry in
            !report.coversEveryContext || troubled.contains { FilePath.isWithin(entry.path, $0) }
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
