import LabelTree

extension [ResolvedScreen] {
    /// Without the screens that are empty, and those whose every stop is on a fuller use of the same view.
    var distinct: [ResolvedScreen] {
        var standIns: [Int?] = map { _ in nil }
        let onScreens = Set(filter { $0.way != .fragment }.flatMap(\.placedStops).map(\.place))
        for uses in [Int](indices).grouped(by: { self[$0].definition ?? self[$0].origin }) {
            var heard = HeardStops()
            var kept: [Int] = []
            for index in uses.sorted(by: { self[$0].rank > self[$1].rank }) where self[index].isWorthListing {
                let screen: ResolvedScreen = self[index]
                let isHeard: Bool = screen.stops.allSatisfy { $0.element.origin == nil || onScreens.contains($0.place) }
                if screen.way == .fragment, isHeard { continue }
                if heard.add(screen.stops) || kept.isEmpty { kept.append(index) }
                standIns[index] = kept.first { self[$0].title == screen.title } ?? kept.first
                if kept.last == index { standIns[index] = index }
            }
        }
        let kept: [Int] = indices.filter { standIns[$0] == $0 }
        let positions = Dictionary(uniqueKeysWithValues: zip(kept, 0...))
        let uses: [Int?: [Int]] = Dictionary(grouping: indices) { standIns[$0] }
        return kept.map { index in
            var screen: ResolvedScreen = self[index]
            var pending: [Int] = uses[index, default: []].flatMap { self[$0].leadsTo }
            var reached: Set<Int> = []
            while let next = pending.popLast() {
                // People pass through a screen with nothing on it.
                if reached.insert(next).inserted, standIns[next] == nil { pending += self[next].leadsTo }
            }
            screen.leadsTo = Set(reached.compactMap { standIns[$0] }).subtracting([index]).compactMap { positions[$0] }
                .sorted()
            return screen
        }
    }
}

extension ResolvedScreen {
    fileprivate var rank: (Int, Int) { (way == .fragment ? 0 : 1, stops.count) }

    /// A screen that could not be read is listed, so that it is not taken to be absent.
    fileprivate var isWorthListing: Bool {
        !stops.isEmpty || way != .fragment && definition != nil && parts.contains { !$0.lines.isEmpty }
    }
}

/// The known words that are heard at each place.
private struct HeardStops {
    private var wordings: [Origin?: Set<[String]>] = [:]

    /// Whether any of them is new. Words that are not known may be any that were heard there.
    mutating func add(_ stops: [Stop]) -> Bool {
        var hasNews: Bool = false
        for stop in stops {
            let known: [[String]] = stop.states.map { $0.likelyName?.phrase.knownWords ?? [] }.filter { !$0.isEmpty }
            let place: Origin? = stop.element.origin == nil ? nil : stop.place
            hasNews = hasNews || wordings[place]?.isSuperset(of: known) != true
            wordings[place, default: []].formUnion(known)
        }
        return hasNews
    }
}

extension Phrase {
    fileprivate var knownWords: [String] {
        parts.flatMap { part -> [String] in
            switch part {
            case .literal(let text): [text]
            case .localized(let key): [key.key] + key.arguments.flatMap(\.knownWords)
            case .unknown, .time: []
            }
        }
    }
}
