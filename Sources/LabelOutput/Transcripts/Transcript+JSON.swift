import LabelAnalysis
import LabelResolver
import LabelTree

extension Transcript {
    package var json: String { JSONFormat.document(results, [("screens", .list(screens.map(\.json)))]) }
}

extension LocatedScreen {
    /// What holds for a stop because of the lines above it.
    private struct StopPlace {
        let part: ScreenPart
        var conditions: [Condition] = []
        var isAlternative: Bool = false
        var isRepeated: Bool = false
        var popUp: Line.PopUp?
        var group: Words?
    }

    fileprivate var json: JSONValue {
        var (stops, unread): ([JSONValue], [String]) = ([], [])
        func add(_ line: Line, amid outer: StopPlace) {
            var inner: StopPlace = outer
            switch line.kind {
            case .stop(let stop): stops += stop.states.map { json(of: stop, in: $0, amid: outer) }
            case .unread(let reason): if !unread.contains(reason) { unread.append(reason) }
            case .group(_, let name): inner.group = name
            case .branch(let condition): inner.conditions += [condition].compactMap(\.self)
            case .alternatives: inner.isAlternative = true
            case .repeated, .rows: inner.isRepeated = true
            case .popUp(let kind): inner.popUp = kind
            case .again(_, _, let moved):
                for stop in moved { stops += stop.states.map { json(of: stop, in: $0, amid: outer) } }
            }
            for child in line.lines {
                add(child, amid: inner)
                if case .branch(let condition?) = child.kind { inner.conditions.append(condition.negated) }
            }
        }
        for (part, lines) in screen.parts { for line in lines { add(line, amid: StopPlace(part: part)) } }
        return [
            "id": .text(id), "name": .text(name), "title": .text(screen.title?.string), "path": .text(location.path),
            "line": .number(location.start.line), "platform": .text(platform.rawValue),
            "isOrdered": .flag(screen.isOrdered), "isFragment": .flag(isFragment), "leadsTo": .texts(leadsTo),
            "stops": .list(stops), "unread": .texts(unread),
        ]
    }

    private func json(of stop: Stop, in state: Appearance, amid around: StopPlace) -> JSONValue {
        let place: Location = location(of: stop)
        let conditions: [Condition] = around.conditions + (stop.states.count > 1 ? state.conditions : [])
        let identity: [JSONValue.Field] = [
            ("number", .number(stop.number)), ("role", .text(stop.element.kind.name)),
            ("name", .text(state.likelyName?.string)), ("nameSource", .text(state.nameSource.rawValue)),
        ]
        let position: [JSONValue.Field] = [
            ("path", .text(place.path)), ("line", .number(place.start.line)), ("column", .number(place.start.column)),
            ("part", .text(around.part.rawValue)), ("popUp", .text(around.popUp?.rawValue)),
            ("group", .text(around.group?.string)), ("isRepeated", .flag(around.isRepeated)),
            ("isAlternative", .flag(around.isAlternative || stop.states.count > 1)),
            ("conditions", .texts(conditions.filter(\.isQuotable).map(\.description))),
        ]
        return .object(identity + JSONFormat.fields(of: state.details) + position)
    }
}
