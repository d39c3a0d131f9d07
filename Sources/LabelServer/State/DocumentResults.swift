import LabelAnalysis
import LabelOutput
import LabelProject

/// The results for a project's open documents, with the means to name its places to the editor.
struct DocumentResults {
    let results: Results
    let paths: PathNames
    let documents: [Document]

    /// Those that the baseline knows come last.
    func findings(in document: Document) -> [(finding: LocatedFinding, isKnown: Bool)] {
        let all = results.findings.map { ($0, false) } + (results.baseline?.known ?? []).map { ($0, true) }
        return all.filter { holds(document, $0.0.location.path) }
    }

    func holds(_ document: Document, _ path: String) -> Bool { paths.absolute(path) == document.realPath }

    func document(at path: String) -> Document? { documents.first { holds($0, path) } }

    /// An open file keeps the spelling that the editor gave it.
    func uri(of path: String) -> String {
        document(at: path)?.uri ?? "file://" + PathNames.percentEncoded(paths.absolute(path))
    }

    func range(of location: Location) -> TextRange { range(from: location.start, to: location.end, in: location.path) }

    func range(from start: Position, to end: Position, in path: String) -> TextRange {
        func converted(_ position: Position) -> TextPosition {
            let followsMark = position.line == 1 && document(at: path)?.startsWithMark == true
            return TextPosition(line: position.line - 1, character: position.utf16Column - (followsMark ? 0 : 1))
        }
        return TextRange(start: converted(start), end: converted(end))
    }
}
