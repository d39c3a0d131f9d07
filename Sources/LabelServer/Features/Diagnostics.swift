import LabelAnalysis
import LabelRules

private enum DiagnosticLevel: Int {
    case error = 1
    case warning, information, hint

    init(_ severity: Severity) {
        switch severity {
        case .error: self = .error
        case .warning: self = .warning
        case .note: self = .information
        }
    }
}

extension DocumentResults {
    /// Syntax errors are left to the editor's Swift server.
    func diagnostics(for document: Document) -> [JSONValue] {
        let problems = results.problems.filter { $0.kind != .syntax && holds(document, $0.path) }
        return findings(in: document).map(diagnostic) + problems.map(diagnostic)
    }

    func diagnostic(for finding: LocatedFinding, isKnown: Bool) -> JSONValue {
        let related: [JSONValue] = finding.related.map { remark in
            let place: JSONValue = [
                "uri": .text(uri(of: remark.location.path)), "range": range(of: remark.location).json,
            ]
            return ["location": place, "message": .text(remark.message)]
        }
        return [
            "range": underline(of: finding.location).json,
            "severity": .number((isKnown ? .hint : DiagnosticLevel(finding.severity)).rawValue),
            "code": .text(finding.rule),
            "source": .text("ClearLabel"),
            "message": .text(finding.messageWithAdvice),
            "relatedInformation": .list(related),
        ]
    }

    private func diagnostic(for problem: Problem) -> JSONValue {
        let top = TextPosition(line: 0, character: 0)
        let place = problem.position.map { range(from: $0, to: $0, in: problem.path) }
        return [
            "range": (place ?? TextRange(start: top, end: top)).json,
            "severity": .number(DiagnosticLevel.warning.rawValue),
            "source": .text("ClearLabel"),
            "message": .text(problem.message),
        ]
    }

    /// The first line alone, since a menu's expression may fill the window.
    private func underline(of location: Location) -> TextRange {
        let whole = range(of: location)
        let lineEnd = TextPosition(
            line: whole.start.line, character: whole.start.character + location.excerpt.after.utf16.count)
        return TextRange(start: whole.start, end: min(whole.end, lineEnd))
    }
}
