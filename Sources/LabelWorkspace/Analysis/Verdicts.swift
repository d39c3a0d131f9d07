import LabelResolver
import LabelRules
import LabelTree

/// The engine's findings as the team wants them: at its levels, and without those that its comments silence.
struct Verdicts {
    private(set) var findings: [Finding] = []
    private(set) var suppressions: Suppressions

    init(on result: EngineResult, sources: SourceStore, configuration: Configuration) {
        suppressions = Suppressions(sources.toolComments)
        let elements = Dictionary(grouping: result.elements, by: \.place)
        for var finding in result.findings {
            guard let place = finding.place else { continue }
            // Other related places, such as a control with the same name, are not what the finding is about.
            let origins = Set(elements[place, default: []].compactMap(\.origin))
            let related = origins.intersection(finding.related.map(\.place))
            let path = sources.path(of: place.file)
            guard !suppressions.silences(finding.rule, at: place, builtAt: Array(related.isEmpty ? origins : related)),
                configuration.paths.includes(path),
                let severity = configuration.levels.severity(of: finding.rule, found: finding.severity, at: path)
            else { continue }
            finding.severity = severity
            findings.append(finding)
        }
    }
}
