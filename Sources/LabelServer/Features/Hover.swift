import LabelAnalysis
import LabelRender

extension DocumentResults {
    /// What the innermost element at the position shows and says. It is plain text, since it quotes the project.
    func hover(at position: TextPosition, in document: Document) -> JSONValue {
        let around = results.elements.filter { element in
            guard holds(document, element.location.path) else { return false }
            let place = range(of: element.location)
            return place.start <= position && position < place.end
        }
        guard let start = around.last?.location.start,
            let location = around.first(where: { $0.location.start == start })?.location
        else { return .null }
        let text = Narration.states(of: around.filter { $0.location == location }, among: results.platforms)
        return ["contents": ["kind": .text("plaintext"), "value": .text(text)], "range": range(of: location).json]
    }
}
