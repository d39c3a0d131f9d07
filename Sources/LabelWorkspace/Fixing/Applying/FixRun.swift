import LabelRules
import LabelSource
import LabelTree

/// A fix that was made, in the text as it stood just before.
package struct AppliedFix: Sendable {
    package let finding: LocatedFinding
    package let fix: Fix
    /// That of its `FileChange`.
    package let path: String
}

/// What `fix` would do to a project. Nothing has been written.
package struct FixPlan: Sendable {
    /// Sorted by path.
    package var changes: [FileChange] = []
    package var applied: [AppliedFix] = []
    /// Those that would not have mended their finding, or would have caused another.
    package var withdrawn: [AppliedFix] = []
    /// The selected files as they would be, with the fixes that are left.
    package var remaining: Report
    package var isSafeOnly: Bool = false
}

/// Makes fixes in memory, and keeps only those that a new analysis bears out.
package struct FixRun: Sendable {
    package enum Choice: Sendable {
        case safe, unsafe
        /// Each finding is offered once.
        case asking(@Sendable (FixQuestion) -> Fix?)
    }

    /// Each attempt analyses the project. Real ones settle within five.
    private static let attemptLimit: Int = 40

    private let original: Workspace
    private let platforms: [Platform]?
    private let typeSize: TypeSize
    private let session: AnalysisSession = AnalysisSession()

    package init(_ workspace: Workspace, platforms: [Platform]? = nil, typeSize: TypeSize = .large) {
        original = workspace
        self.platforms = platforms
        self.typeSize = typeSize
    }

    /// New names are precedents for other controls, so it goes on until nothing more can be done.
    package func plan(_ choice: Choice, progress: ProgressHandler = { _ in }) -> FixPlan {
        onLargeStack {
            var state = FixState(report: analyse([:], progress))
            var plan = FixPlan(remaining: state.report)
            if case .safe = choice { plan.isSafeOnly = true }
            let broken: [Problem] = hiddenSyntaxErrors(in: state.report)
            let barred = Set(broken.map(\.path))
            var attempts: Int = 0
            var pending: [AppliedFix] = choose(choice, in: state.report, except: [], outside: barred)
            var batchSize: Int = .max
            while !pending.isEmpty, attempts < Self.attemptLimit {
                attempts += 1
                let batch: [AppliedFix] = Array(FixState.compatible(pending).prefix(batchSize))
                switch state.trying(batch, analyse: { analyse($0, progress) }) {
                case .sound(let next):
                    plan.applied += batch
                    (state, batchSize) = (next, .max)
                    if case .asking = choice {
                        plan.withdrawn += pending.filter { !batch.contains(where: $0.isSame) }
                        pending = []
                    } else {
                        pending = choose(choice, in: state.report, except: plan.withdrawn, outside: barred)
                    }
                case .faulty(let culprits) where !culprits.isEmpty || batch.count == 1:
                    let dropped: [AppliedFix] = culprits.isEmpty ? batch : culprits
                    plan.withdrawn += dropped
                    pending.removeAll { dropped.contains(where: $0.isSame) }
                    batchSize = .max
                case .faulty: batchSize = batch.count / 2
                }
            }
            plan.withdrawn += pending
            plan.changes = state.changes.values.sorted { $0.path < $1.path }
            plan.remaining = selected(from: state.report).addingFixes { !barred.contains($0.location.path) }
            plan.remaining.problems += broken
            return plan
        }
    }

    /// A fix can do harm anywhere, so the whole project is reported.
    private func analyse(_ changes: [FileID: FileChange], _ progress: ProgressHandler) -> Report {
        let texts = changes.values.map { ($0.realPath, String(decoding: $0.new.decoded.utf8, as: UTF8.self)) }
        let edited: Workspace = original.replacing(Dictionary(texts) { first, _ in first })
        return session.analyse(edited.selecting([""]), platforms: platforms, typeSize: typeSize, progress: progress)
    }

    /// An analysis skips code that builds no view, so the files that might be edited are parsed in full.
    private func hiddenSyntaxErrors(in report: Report) -> [Problem] {
        guard let sources = report.evidence?.sources else { return [] }
        let files: [FileID] = Set(report.findings.filter { Fixer.rules.contains($0.rule) }.map(\.place.file))
            .sorted().filter {
                original.selection.contains(sources.files[$0].realPath) && sources.template(of: $0).syntaxError == nil
            }
        return inParallel(files) { file -> Problem? in
            guard let utf8 = sources.analysedText(of: file)?.decoded.utf8, !Lowering.parses(utf8),
                let error = Lowering.lower(utf8).syntaxError
            else { return nil }
            return Problem(
                path: sources.path(of: file), position: LineTable(utf8).position(at: error.offset),
                message: error.message, kind: .syntax)
        }.compactMap { $0 }
    }

    private func selected(from whole: Report) -> Report {
        // A string table bears on every file, wherever it lies.
        let paths = Set(
            original.files.filter { $0.kind == .stringTable || original.selection.contains($0.realPath) }.map(\.path))
        var report: Report = whole
        report.findings.removeAll {
            !paths.contains($0.location.path) && !$0.related.contains { paths.contains($0.location.path) }
        }
        report.problems.removeAll { !paths.contains($0.path) && !original.walkProblems.contains($0) }
        report.problems += original.walkProblems.filter { !report.problems.contains($0) }
        return report
    }

    private func choose(
        _ choice: Choice, in report: Report, except withdrawn: [AppliedFix], outside barred: Set<String>
    ) -> [AppliedFix] {
        guard let evidence = report.evidence else { return [] }
        let fixer = Fixer(evidence)
        let files: [ProjectFile] = evidence.sources.files
        var findings = report.findings.filter {
            original.selection.contains(files[$0.place.file].realPath) && !barred.contains($0.location.path)
        }
        for index in findings.indices { findings[index].fixes = fixer.fixes(for: findings[index]) }
        let picks: [(LocatedFinding, Fix?)] =
            switch choice {
            case .safe: findings.map { ($0, $0.fixes.first { $0.safety == .safe }) }
            case .unsafe: findings.map { ($0, $0.fixes.first(where: \.isRecommended)) }
            case .asking(let ask): FixQuestion.all(for: findings, fixer: fixer).map { ($0.finding, ask($0)) }
            }
        return picks.compactMap { finding, fix in
            let realPath: String = files[finding.place.file].realPath
            let path: String = FilePath.relative(realPath, to: original.root) ?? realPath
            return fix.map { AppliedFix(finding: finding, fix: $0, path: path) }
        }.filter { !withdrawn.contains(where: $0.repeats) }
    }
}

extension AppliedFix {
    func isSame(as other: AppliedFix) -> Bool {
        finding.place == other.finding.place && finding.rule == other.finding.rule
    }

    /// Whether it is another's edits again, though other fixes may have moved it down the file since.
    fileprivate func repeats(_ other: AppliedFix) -> Bool {
        let (place, otherPlace) = (finding.place, other.finding.place)
        return place.file == otherPlace.file
            && place.span.end - place.span.start == otherPlace.span.end - otherPlace.span.start
            && finding.message == other.finding.message && fix.edits.map(\.text) == other.fix.edits.map(\.text)
    }
}
