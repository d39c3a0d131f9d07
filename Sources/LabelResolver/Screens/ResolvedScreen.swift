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
    /// Whether UIKit or AppKit draws it.
    package let isOfObjects: Bool
    /// What it draws, apart from the bar of its tab view.
    package let root: AccessibilityNode
    /// In the order in which they are read, without the empty ones.
    package let parts: [(part: ScreenPart, lines: [Line])]
    package let stops: [Stop]
    /// The positions among `stops` of those at each place in the tree.
    private let stopsByID: [Stop.ID: [Int]]
    /// For each choice, the positions of the branches that are drawn.
    package let drawnBranches: [AccessibilityNode: [Int]]
    /// Positions among the screens of its platform.
    package internal(set) var leadsTo: [Int]

    /// Also those that are heard again at another caller.
    package var placedStops: [Stop] { stops + parts.flatMap(\.lines.movedStops) }

    /// The same, told state by state.
    package var readout: Readout { Readout(parts) }

    package var title: Words? { self[.title].stops.first?.states.first?.name }

    package subscript(part: ScreenPart) -> [Line] { parts.first { $0.part == part }?.lines ?? [] }

    /// A run of stops that is heard again keeps the numbers of its first time.
    /// - Parameter calls: Those that lead to the node, the innermost first.
    /// - Parameter previous: The number of the stop before it. It tells apart the rows that one call makes.
    package func stop(at node: AccessibilityNode, calledBy calls: [Origin], after previous: Int) -> Stop? {
        let positions: [Int] =
            stopsByID[Stop.ID(node, calledBy: calls)] ?? stops.indices.filter { stops[$0].element.view.node === node }
        return (positions.first { $0 >= previous } ?? positions.first).map { stops[$0] }
    }

    init(_ draft: ScreenDraft, on platform: Platform, places: ControlPlaces, drawnBranches: [AccessibilityNode: [Int]])
    {
        (self.drawnBranches, leadsTo, isOfObjects) = (drawnBranches, draft.leadsTo, draft.isOfObjects)
        (way, definition, origin, isOrdered, root) = (
            draft.way, draft.definition, draft.origin, draft.content.isOrdered, draft.root
        )
        var numbering = Numbering(places: places, fallback: definition ?? origin)
        parts = draft.content.order(on: platform).compactMap { part in
            draft.content.parts[part].map { (part, numbering.finish($0.inReadingOrder)) }
        }
        (stops, stopsByID) = (numbering.stops, numbering.positions)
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

/// Gives each stop its number and its place, and says a long run of stops only once.
private struct Numbering {
    let places: ControlPlaces
    let fallback: Origin?
    var stops: [Stop] = []
    var positions: [Stop.ID: [Int]] = [:]
    var said: [Fingerprint: [Line]] = [:]

    mutating func finish(_ lines: [Line], calls: [Origin] = []) -> [Line] {
        var finished: [Line] = []
        for (index, line) in lines.enumerated() {
            if case .unread = line.kind, index > 0, lines[index - 1].signature == line.signature { continue }
            finished += finish(line, calls: line.calls + calls)
        }
        return finished
    }

    /// The stop at the caller among these at which its control stands too.
    private func moved(_ stop: Stop, by calls: [Origin]) -> Stop? {
        guard stop.element.control != nil,
            let place = calls.first(where: { places.origins[$0]?.contains(stop.element.origin) == true }),
            place != stop.place
        else { return nil }
        var moved: Stop = stop
        moved.place = place
        return moved
    }

    private mutating func finish(_ line: Line, calls: [Origin]) -> [Line] {
        if var stop = line.stop {
            positions[Stop.ID(stop.element.view.node, calledBy: calls), default: []].append(stops.count)
            stop.number = stops.count + 1
            let known: [Origin] = stop.element.control.flatMap { places.byControl[ObjectIdentifier($0)] } ?? []
            let own: Origin? =
                known.first { $0 == stop.place || $0 == stop.element.control?.facts.supplier } ?? known.first
            let place: Origin? = calls.first(where: known.contains) ?? own ?? stop.place ?? calls.first ?? fallback
            // The back button is written nowhere, and must not be taken for the link that leads to its screen.
            if !stop.states[0].details.traits.contains(.backButton) { stop.place = place }
            stops.append(stop)
            return [Line(.stop(stop))]
        }
        var isLong: Bool = max(line.weight, line.lines.count) >= ResolverLimits.stopsSaidOnce
        if case .branch = line.kind { isLong = false }
        if isLong, let lines = said[line.signature], case let stops = lines.stops {
            guard let first = stops.first, let last = stops.last else { return [] }
            return [
                Line(.again(first.number...last.number, said: lines, moved: stops.compactMap { moved($0, by: calls) }))
            ]
        }
        let inner: [Line] = finish(line.lines, calls: calls)
        if isLong { said[line.signature] = inner }
        if case .group(_, nil) = line.kind { return inner }
        return inner.isEmpty && !line.lines.isEmpty ? [] : [Line(line.kind, inner)]
    }
}
