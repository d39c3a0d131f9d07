import LabelAnalysis
import LabelFixing
import LabelTree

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
                return [
                    "title": .text(fix.title + (fix.source.map { " (\($0))" } ?? "")),
                    "kind": .text("quickfix"),
                    "diagnostics": .list([diagnostic(for: finding, isKnown: isKnown)]),
                    "isPreferred": .flag(rank == 0 && fix.isRecommended),
                    "edit": workspaceEdit(of: fix, in: finding.location.path, document, namesVersions: namesVersions),
                ]
            }
        }
        return .list(actions)
    }

    private func workspaceEdit(of fix: Fix, in path: String, _ document: Document, namesVersions: Bool) -> JSONValue {
        func json(_ edits: [Fix.Edit], in path: String) -> JSONValue {
            .list(edits.map { ["range": range(from: $0.start, to: $0.end, in: path).json, "newText": .text($0.text)] })
        }
        let files: [(uri: String, version: Int?, edits: JSONValue)] =
            (fix.edits.isEmpty ? [] : [(document.uri, document.version, json(fix.edits, in: path))])
            + fix.otherEdits.grouped(by: \.path).map { own in
                (uri(of: own[0].path), self.document(at: own[0].path)?.version, json(own.map(\.edit), in: own[0].path))
            }
        guard namesVersions else { return ["changes": .object(files.map { ($0.uri, $0.edits) })] }
        let changes: [JSONValue] = files.map {
            ["textDocument": ["uri": .text($0.uri), "version": .number($0.version)], "edits": $0.edits]
        }
        return ["documentChanges": .list(changes)]
    }
}
