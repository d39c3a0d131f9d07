import LabelAnalysis
import LabelFixing

extension DocumentResults {
    /// The fixes of the findings in a range, the innermost finding first and its best fix first.
    /// - Parameters:
    ///   - request: The range, and the kinds of action that are wanted.
    ///   - document: The document that the request is about.
    ///   - namesVersions: Whether the editor takes edits that name a version, and so refuses those that come late.
    func quickFixes(for request: CodeActionParameters, in document: Document, namesVersions: Bool) -> JSONValue {
        guard request.context?.only?.contains(where: ["", "quickfix"].contains) != false else { return .list([]) }
        let all = findings(in: document)
        let around = all.filter { range(of: $0.finding.location).touches(request.range) }
        let touched =
            (around.isEmpty
            ? all.filter { range(of: $0.finding.location).withIndentation.touches(request.range) } : around)
            .sorted { $0.finding.location > $1.finding.location }
        let fixes = Fixes(for: results, only: touched.map(\.finding))
        let actions = touched.flatMap { finding, isKnown in
            fixes[finding].enumerated().map { rank, fix -> JSONValue in
                let edits = fix.edits.map { edit -> JSONValue in
                    let place = range(from: edit.start, to: edit.end, in: finding.location.path)
                    return ["range": place.json, "newText": .text(edit.text)]
                }
                return [
                    "title": .text(fix.title + (fix.source.map { " (\($0))" } ?? "")),
                    "kind": .text("quickfix"),
                    "diagnostics": .list([diagnostic(for: finding, isKnown: isKnown)]),
                    "isPreferred": .flag(rank == 0 && fix.isRecommended),
                    "edit": workspaceEdit(.list(edits), in: document, namesVersions: namesVersions),
                ]
            }
        }
        return .list(actions)
    }

    private func workspaceEdit(_ edits: JSONValue, in document: Document, namesVersions: Bool) -> JSONValue {
        guard namesVersions else { return ["changes": [document.uri: edits]] }
        let reference: JSONValue = ["uri": .text(document.uri), "version": .number(document.version)]
        return ["documentChanges": .list([["textDocument": reference, "edits": edits]])]
    }
}
