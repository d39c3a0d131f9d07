import LabelAnalysis
import LabelRules

extension OutputFormat {
    /// A Code Quality results.
    package static let gitlab: OutputFormat = OutputFormat(
        name: "gitlab",
        findings: { results, options in
            let issues = zip(results.findings, results.fingerprints).map { finding, fingerprint -> JSONValue in
                let location = finding.location
                let lines: JSONValue = ["begin": .number(location.start.line), "end": .number(location.end.line)]
                return [
                    "check_name": .text(finding.rule),
                    "description": .text(finding.messageWithAdvice),
                    "severity": .text(finding.severity.codeQualityName),
                    "fingerprint": .text(fingerprint),
                    "location": ["path": .text(options.paths.inRepository(location.path)), "lines": lines],
                ]
            }
            return JSONValue.list(issues).document
        })
}

extension Severity {
    fileprivate var codeQualityName: String {
        switch self {
        case .error: "major"
        case .warning: "minor"
        case .note: "info"
        }
    }
}
