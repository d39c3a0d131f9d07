import LabelResolver
import LabelRules
import LabelTree

extension Workspace {
    /// Runs the engine over the whole project and reports on the selected part.
    /// - Parameters:
    ///   - platforms: By default those that the project states.
    ///   - typeSize: The Dynamic Type size that views see.
    ///   - progress: Told how far the run has come.
    package func analyse(
        platforms: [Platform]? = nil, typeSize: TypeSize = .large, progress: ProgressHandler = { _ in }
    ) -> Report {
        AnalysisSession().analyse(self, platforms: platforms, typeSize: typeSize, progress: progress)
    }

    func engine(
        sources: SourceStore, strings: StringTables, platforms: [Platform], typeSize: TypeSize,
        project: ProjectPlatforms
    ) -> Engine {
        var engine = Engine(source: sources, strings: strings, platforms: platforms, typeSize: typeSize)
        engine.configuration = configuration
        engine.purpose = purpose
        engine.deploymentTargets = project.deploymentTargets
        return engine
    }

    /// - Parameter observe: Is given the resolved views, which a report does not keep.
    func report(
        sources: SourceStore, strings: StringTables, platforms: [Platform]?, typeSize: TypeSize,
        project: ProjectPlatforms, effort: Effort, observe: (EngineResult) -> Void = { _ in }
    ) -> Report {
        let platforms = Set(platforms ?? project.platforms).sorted()
        let builder = ReportBuilder(sources: sources, selection: selection, filter: configuration.paths)
        var engine = engine(
            sources: sources, strings: strings, platforms: platforms, typeSize: typeSize, project: project)
        engine.effort = effort
        var result = engine.run()
        observe(result)
        let verdicts = Verdicts(on: result, sources: sources, configuration: configuration)
        result.findings = verdicts.findings
        if purpose.listsElements, effort.focus == nil { result.omissions = engine.omissions(from: result) }
        var report = builder.report(on: result, listingElements: purpose.listsElements)
        report.platforms = platforms
        report.coversEveryContext = typeSize == .large && Set(platforms).isSuperset(of: project.platforms)
        report.excludedFileCount += excludedCount
        report.problems += walkProblems
        report.problems += strings.problems.map {
            Problem(path: $0.path, message: $0.message, kind: $0.isSyntaxError ? .syntax : .incomplete)
        }
        // A comment that silences nothing in a partial run may be needed in a full one.
        let isFullRun =
            effort.focus == nil && report.coversEveryContext && !report.problems.contains(where: \.kind.hidesFindings)
        report.problems += builder.problems(
            verdicts.suppressions.faults + (isFullRun ? verdicts.suppressions.unused : []))
        report.problems = Set(report.problems).sorted {
            ($0.path, $0.position?.line ?? 0, $0.position?.column ?? 0, $0.message)
                < ($1.path, $1.position?.line ?? 0, $1.position?.column ?? 0, $1.message)
        }
        purpose.discard((result, sources, strings))
        guard purpose.offersFixes else { return report }
        report.evidence = Evidence(
            workspace: self, sources: sources, strings: strings, platforms: platforms,
            records: ControlRecord.byPlace(in: result))
        return report
    }
}

/// Selects, locates and sorts what the engine found.
private struct ReportBuilder {
    private let sources: SourceStore
    private let selectedFiles: Set<FileID>
    private let excludedCount: Int

    init(sources: SourceStore, selection: Selection, filter: PathFilter) {
        self.sources = sources
        let selected = sources.files(in: selection)
        selectedFiles = Set(selected.filter { filter.includes(sources.path(of: $0)) })
        excludedCount = selected.count - selectedFiles.count
    }

    func problems(_ complaints: [Suppressions.Complaint]) -> [Problem] {
        let selected = complaints.filter { isSelected($0.place) }
        let locator = Locator(selected.map(\.place), in: sources)
        return selected.map {
            Problem(
                path: sources.path(of: $0.place.file), position: locator[$0.place]?.start, message: $0.message,
                kind: .suppression)
        }
    }

    func report(on result: EngineResult, listingElements: Bool) -> Report {
        let findings = result.findings.filter { isSelected($0.place) || $0.related.contains { isSelected($0.place) } }
        let elements = result.elements.filter { isSelected($0.place) || isSelected($0.origin) }
        let undetermined = result.undetermined.filter { isSelected($0.place) }
        let cuts = result.cuts.filter { isSelected($0.place) }
        let faults = sources.faults(where: selectedFiles.contains)
        var origins: [Origin] = findings.compactMap(\.place) + findings.flatMap(\.related).map(\.place)
        let listed = listingElements ? elements : []
        origins += listed.compactMap(\.place) + undetermined.map(\.place) + cuts.map(\.place)
        let omissions = result.omissions.filter { isSelected($0.place) }
        origins += omissions.map(\.place)
        let locator = Locator(origins, in: sources)
        var report = Report()
        report.findings = located(findings, by: locator)
        report.elements = located(listed, by: locator)
        report.undetermined = Set(undetermined.compactMap { locator.remark($0.reason, at: $0.place) }).sorted()
        report.omissions = omissions.compactMap { locator.remark($0.reason, at: $0.place) }.sorted()
        report.problems = cuts.map {
            Problem(
                path: sources.path(of: $0.place.file), position: locator[$0.place]?.start, message: $0.message,
                kind: .incomplete)
        }
        report.problems += faults.map { file, fault, kind in
            let position = (try? sources.text(of: file)).map { LineTable($0.decoded.utf8).position(at: fault.offset) }
            return Problem(path: sources.path(of: file), position: position, message: fault.message, kind: kind)
        }
        report.fileCount = selectedFiles.subtracting(faults.filter { $0.kind == .incomplete }.map(\.file)).count
        report.excludedFileCount = excludedCount
        report.controlCount = Set(elements.filter { $0.role != .label }.compactMap(\.place)).count
        return report
    }

    private func isSelected(_ origin: Origin?) -> Bool { origin.map { selectedFiles.contains($0.file) } ?? false }

    private func located(_ findings: [Finding], by locator: Locator) -> [LocatedFinding] {
        let anchors = sources.anchors(of: findings.compactMap(\.place))
        let located: [LocatedFinding] = findings.compactMap { finding in
            guard let place = finding.place, let location = locator[place] else { return nil }
            return LocatedFinding(
                rule: finding.rule, severity: finding.severity, location: location, message: finding.message,
                advice: finding.advice, appearance: finding.appearance, role: finding.role,
                platforms: finding.platforms.sorted(),
                related: Set(finding.related.compactMap { locator.remark($0.message, at: $0.place) }).sorted(),
                place: place, relatedPlaces: finding.related.map(\.place), anchor: anchors[place] ?? Anchor())
        }
        return located.sorted { ($0.location, $0.rule, $0.message) < ($1.location, $1.rule, $1.message) }
    }

    private func located(_ elements: [Element], by locator: Locator) -> [LocatedElement] {
        let located: [LocatedElement] = elements.filter { !$0.isHidden }.flatMap { element -> [LocatedElement] in
            guard let location = locator[element.place] else { return [] }
            return element.appearances.map {
                LocatedElement(
                    location: location, platform: element.platform, role: element.role, viewName: element.viewName,
                    appearance: $0)
            }
        }
        // The sort is stable, so an element's states stay in the engine's order.
        return located.sorted { ($0.location, $0.platform) < ($1.location, $1.platform) }
    }
}
