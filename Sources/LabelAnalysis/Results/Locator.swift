import LabelProject
import LabelResolver
import LabelRules
import LabelTree

/// Turns origins into paths, lines and columns.
package final class Locator {
    private let sources: SourceStore
    private var tables: [FileID: LineTable] = [:]

    package init(_ sources: SourceStore) { self.sources = sources }

    package func lines(of file: FileID) -> LineTable {
        tables.remembered(file) { LineTable(sources.bytes(of: file)) }
    }

    package subscript(origin: Origin) -> Location {
        let lines: LineTable = lines(of: origin.file)
        let (start, end) = (lines.position(at: Int(origin.span.start)), lines.position(at: Int(origin.span.end)))
        return Location(path: origin.file.path, start: start, end: end, excerpt: lines.excerpt(at: start))
    }

    func remark(at origin: Origin, _ message: String) -> Remark { Remark(location: self[origin], message: message) }

    func located(_ findings: [Finding]) -> [LocatedFinding] {
        let located: [LocatedFinding] = findings.compactMap { finding in
            guard let place = finding.place else { return nil }
            return LocatedFinding(
                rule: finding.rule, severity: finding.severity, location: self[place], message: finding.message,
                advice: finding.advice, appearance: finding.appearance, role: finding.role,
                platforms: finding.platforms.sorted(),
                related: Set(finding.related.map { remark(at: $0.place, $0.message) }).sorted(), remedy: finding.remedy,
                toolkit: finding.toolkit,
                place: place, relatedPlaces: finding.related.map(\.place),
                landmark: Landmark(
                    of: place.span, in: sources.bytes(of: place.file), template: sources.template(of: place.file)))
        }
        return located.sorted { ($0.location, $0.rule, $0.message) < ($1.location, $1.rule, $1.message) }
    }

    func located(_ elements: [Element]) -> [LocatedElement] {
        let located: [LocatedElement] = elements.flatMap { element -> [LocatedElement] in
            guard let place = element.place else { return [] }
            let (location, viewName) = (self[place], sources.nameOfType(around: place))
            return element.spokenStates.map {
                LocatedElement(
                    location: location, platform: element.platform, role: element.role, viewName: viewName,
                    appearance: $0, toolkit: element.toolkit)
            }
        }
        // The sort is stable, so an element's states stay in the engine's order.
        return located.sorted { ($0.location, $0.platform) < ($1.location, $1.platform) }
    }
}
