import LabelTree

/// What one window, tab page, destination, sheet or view controller holds, on one platform.
package struct ResolvedScreen: Sendable {
    /// How people come to it.
    package enum Way: String, Sendable {
        case window, tab, destination, sheet, controller
        /// No screen was seen to reach it.
        case fragment
    }

    package let way: Way
    /// A place in the type that it is. Nil where it is written out in another view.
    package let definition: Origin?
    /// Where it is presented or built.
    package let origin: Origin?
    package let isOrdered: Bool
    /// In the order in which they are read, without the empty ones.
    package let parts: [(part: ScreenPart, lines: [Line], sketches: [Sketch])]
    package let stops: [Stop]
    /// Positions among the screens of its platform.
    package internal(set) var leadsTo: [Int] = []

    /// Also those that are heard again at another caller.
    package var placedStops: [Stop] { stops + parts.flatMap(\.lines.movedStops) }

    package var title: Words? { parts.first { $0.part == .title }?.lines.stops.first?.states.first?.name }

    init(
        _ passage: Passage, way: Way, definition: Origin?, origin: Origin?, isOrdered: Bool = true,
        places: ControlPlaces
    ) {
        (self.way, self.definition, self.origin, self.isOrdered) = (way, definition, origin, isOrdered)
        var numbering = Numbering(places: places, fallback: definition ?? origin)
        parts = ScreenPart.allCases.compactMap { part in
            guard let stretch = passage.parts[part], !stretch.isEmpty else { return nil }
            return (part, numbering.finish(stretch.lines.inReadingOrder(priority: \.priority)), stretch.sketches)
        }
        stops = parts.flatMap(\.lines.stops)
    }
}

/// Where each control may stand, by the calls that lead to it.
struct ControlPlaces {
    private(set) var byControl: [ObjectIdentifier: [Origin]] = [:]
    /// Where the controls that stand at each place are written.
    private(set) var origins: [Origin: Set<Origin?>] = [:]

    init(of elements: [Element]) {
        for element in elements {
            guard let place = element.place else { continue }
            origins[place, default: []].insert(element.origin)
            for use in element.uses where byControl[ObjectIdentifier(use.control)]?.last != place {
                byControl[ObjectIdentifier(use.control), default: []].append(place)
            }
        }
    }
}

/// Gives each stop its number, its place and the details from around it, and says a long run of stops only once.
private struct Numbering {
    let places: ControlPlaces
    let fallback: Origin?
    var count: Int = 0
    var said: [Fingerprint: [Line]] = [:]

    mutating func finish(_ lines: [Line], details: [Line.Detail] = [], calls: [Origin] = []) -> [Line] {
        var finished: [Line] = []
        for (index, line) in lines.enumerated() {
            if case .unread = line.kind, index > 0, lines[index - 1].signature == line.signature { continue }
            finished += finish(line, details: line.details + details, calls: line.calls + calls)
        }
        return finished
    }

    /// The stop at the caller among these at which its control stands too.
    private func moved(_ stop: Stop, by calls: [Origin]) -> Stop? {
        guard stop.control != nil,
            let place = calls.first(where: { places.origins[$0]?.contains(stop.origin) == true }),
            place != stop.place
        else { return nil }
        var moved: Stop = stop
        moved.place = place
        return moved
    }

    private mutating func finish(_ line: Line, details: [Line.Detail], calls: [Origin]) -> [Line] {
        if var stop = line.stop {
            count += 1
            stop.number = count
            for detail in details { stop.apply(detail) }
            let known: [Origin] = stop.control.flatMap { places.byControl[ObjectIdentifier($0)] } ?? []
            let own: Origin? = known.first { $0 == stop.place || $0 == stop.control?.facts.supplier } ?? known.first
            stop.place = calls.first(where: known.contains) ?? own ?? stop.place ?? calls.first ?? fallback
            return [Line(.stop(stop))]
        }
        var isLong: Bool = max(line.weight, line.lines.count) >= ResolverLimits.stopsSaidOnce
        if case .branch = line.kind { isLong = false }
        if isLong, let stops = said[line.signature]?.stops {
            guard let first = stops.first, let last = stops.last else { return [] }
            return [Line(.again(first.number...last.number, moved: stops.compactMap { moved($0, by: calls) }))]
        }
        let isPopUp: Bool = if case .popUp = line.kind { true } else { false }
        let inner: [Line] = finish(line.lines, details: isPopUp ? [] : details, calls: calls)
        if isLong { said[line.signature] = inner }
        if case .group(let name) = line.kind, name?.likelyName == nil { return inner }
        return inner.isEmpty && !line.lines.isEmpty ? [] : [Line(line.kind, inner)]
    }
}
