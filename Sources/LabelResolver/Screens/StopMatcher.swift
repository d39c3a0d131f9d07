import LabelTree

/// Finds the numbered stop for each one in a screen's sketches, which are made before the screen is numbered.
package struct StopMatcher {
    private let byOrigin: [Origin?: [Stop]]
    private var taken: Set<Int> = []
    private var last: Int = 0

    package init(_ screen: ResolvedScreen) { byOrigin = Dictionary(grouping: screen.stops, by: \.origin) }

    /// Nil for one that is drawn and not visited. Ask in the order of drawing.
    package mutating func stop(for drawn: Stop) -> Stop? {
        let name: String? = drawn.states.first?.likelyName?.string
        let alike: [Stop] = byOrigin[drawn.origin, default: []].filter { stop in
            stop.states.contains { $0.likelyName?.string == name }
        }
        let free: [Stop] = alike.filter { !taken.contains($0.number) }
        guard let stop = free.first(where: { $0.number > last }) ?? free.first ?? alike.first else { return nil }
        taken.insert(stop.number)
        last = stop.number
        return stop
    }
}
