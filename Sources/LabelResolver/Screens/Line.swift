import LabelTree

/// One entry of a screen's reading, with those under it.
package struct Line: Sendable {
    package enum Kind: Sendable {
        indirect case stop(Stop)
        /// A view that may hold stops.
        case unread(reason: String)
        /// Only a container with a name is heard, and so left on a finished screen.
        indirect case group(Group, name: Words? = nil)
        /// Its lines are branches, of which one or none is heard.
        case alternatives
        /// Without a condition, it is heard where those before it are not.
        case branch(Condition?)
        case repeated
        /// One row for each case of an enumeration, of which the app may leave some out.
        case rows
        case popUp(PopUp)
        /// The stops with these numbers come once more. Those that then stand at another caller are given.
        case again(ClosedRange<Int>, said: [Line], moved: [Stop])
    }

    /// What is heard only once someone asks for it.
    package enum PopUp: String, Sendable {
        case menu, contextMenu, swipeActions, options, alert
    }

    package enum Group: Sendable {
        case container, list, controlGroup, tabView
        /// Lines that are kept as one, such as those of a long body.
        case run
        /// In an outline: what the control before it opens, and a sheet.
        case opened, sheet
        case part(ScreenPart)
    }

    package let kind: Kind
    package let lines: [Line]
    /// How many stops it has, up to a bound that keeps sums from overflowing.
    let weight: Int
    /// How many of those are there when the screen first appears.
    let shownCount: Int
    /// Equal for lines that sound alike.
    private(set) var signature: Fingerprint
    /// Differs where its controls stand at other callers, since a finding may hold at one and not at the other.
    private(set) var callers: Fingerprint
    private(set) var priority: Double?
    /// They lead to all its stops. The innermost comes first.
    var calls: [Origin] = []

    init(_ kind: Kind, _ lines: [Line] = []) {
        (self.kind, self.lines) = (kind, lines)
        var (own, count): (Fingerprint, Int) = (Fingerprint(), lines.weight)
        shownCount =
            switch kind {
            case .stop: 1
            case .popUp: 0
            case .again(_, let said, _): said.shownCount
            case .alternatives: lines.firstBranch?.shownCount ?? 0
            default: lines.shownCount
            }
        callers = lines.reduce(Fingerprint()) { $0.adding($1.callers) }
        switch kind {
        case .stop(let stop): (own, count) = (stop.signature, 1)
        case .unread(let reason): own = Fingerprint(reason)
        case .group(_, let name): own = Fingerprint(name?.string ?? "")
        case .popUp(let popUp): own = Fingerprint(popUp.rawValue)
        case .alternatives, .branch, .repeated, .rows:
            own = own.adding(lines.count)
            priority = lines.compactMap(\.priority).max()
        case .again: break
        }
        (weight, signature) = (count, lines.reduce(own) { $0.adding($1.signature) })
    }

    /// The innermost priority holds.
    func with(priority number: Double) -> Line {
        var line: Line = self
        (line.priority, line.signature) = (priority ?? number, signature.adding(number.hashValue))
        return line
    }

    func called(at call: Origin, whereControlsStand isPlace: Bool) -> Line {
        var line: Line = self
        line.calls.append(call)
        if isPlace { line.callers = callers.adding(call) }
        return line
    }

    fileprivate func isLike(_ other: Line) -> Bool { signature == other.signature && callers == other.callers }

    fileprivate func joining(_ other: Line, unless condition: Condition) -> Line? {
        guard priority == other.priority, calls == other.calls, let second = other.stop,
            let joined = stop?.joining(second, unless: condition)
        else { return nil }
        var line = Line(.stop(joined))
        (line.priority, line.calls) = (priority, calls)
        return line
    }

    var condition: Condition? { if case .branch(let condition) = kind { condition } else { nil } }

    package var stop: Stop? { if case .stop(let stop) = kind { stop } else { nil } }
}

extension [Line] {
    var weight: Int { Swift.min(reduce(0) { $0 + $1.weight }, 1 << 30) }
    var shownCount: Int { Swift.min(reduce(0) { $0 + $1.shownCount }, 1 << 30) }

    /// The lines of one container: those with a higher sort priority first, and otherwise as they stand.
    var inReadingOrder: [Line] {
        contains { $0.priority != nil } ? sorted { $0.priority ?? 0 > $1.priority ?? 0 } : self
    }

    /// All of a finished screen's, in order.
    package var stops: [Stop] { flatMap { line in line.stop.map { [$0] } ?? line.lines.stops } }

    /// Of the branches of one choice: the one that is there at first. Where the source does not tell, it is the fullest.
    package var firstBranch: Line? {
        var open: [Line] = []
        for branch in self {
            let holds: Bool? = branch.condition == nil ? true : branch.condition?.holdsAtFirst
            if holds != false { open.append(branch) }
            if holds == true { break }
        }
        return open.max { $0.shownCount < $1.shownCount }
    }

    /// Those that are there when the screen first appears.
    package var shownStops: [Stop] {
        flatMap { line -> [Stop] in
            switch line.kind {
            case .stop(let stop): [stop]
            case .popUp: []
            case .alternatives: line.lines.firstBranch?.lines.shownStops ?? []
            default: line.lines.shownStops
            }
        }
    }

    /// The controls of a finished screen that are not written out again, at their other callers.
    package var movedStops: [Stop] {
        flatMap { if case .again(_, _, let moved) = $0.kind { moved } else { $0.lines.movedStops } }
    }

    func wrapped(in kind: Line.Kind) -> [Line] { isEmpty ? [] : [Line(kind, inReadingOrder)] }

    /// What both branches start and end with is said once, by the lines of the branch that is drawn.
    static func either(_ first: [Line], if condition: Condition, or second: [Line], drawsFirst: Bool) -> [Line] {
        let drawn: [Line] = drawsFirst ? first : second
        let shared: Int = zip(first, second).prefix { $0.isLike($1) }.count
        var (one, other) = ([Line](first.dropFirst(shared)), [Line](second.dropFirst(shared)))
        let ending: Int = zip(one.reversed(), other.reversed()).prefix { $0.isLike($1) }.count
        one.removeLast(ending)
        other.removeLast(ending)
        if one.count == 1, other.count == 1,
            let joined = drawsFirst
                ? one[0].joining(other[0], unless: condition) : other[0].joining(one[0], unless: condition.negated)
        {
            return drawn.prefix(shared) + [joined] + drawn.suffix(ending)
        }
        var branches: [Line] = one.branch(if: condition) + other.branch(if: one.isEmpty ? condition.negated : nil)
        if !one.isEmpty, let rest = other.onlyBranches {
            branches = rest.preceded(by: one, if: condition, isDrawn: drawsFirst)
        }
        return drawn.prefix(shared) + (branches.isEmpty ? [] : [Line(.alternatives, branches)]) + drawn.suffix(ending)
    }

    /// These branches and one more. Two that sound alike are one.
    private func preceded(by lines: [Line], if condition: Condition, isDrawn: Bool) -> [Line] {
        guard let twin = firstIndex(where: { $0.lines.elementsEqual(lines) { $0.isLike($1) } }) else {
            return lines.branch(if: condition) + self
        }
        var others: [Line] = self
        others.remove(at: twin)
        guard case .branch(let other?) = self[twin].kind else { return isDrawn ? others + lines.branch(if: nil) : self }
        return lines.branch(if: Condition.both(condition.negated, other.negated).negated) + others
    }

    private var onlyBranches: [Line]? {
        guard count == 1, case .alternatives = self[0].kind else { return nil }
        return self[0].lines.map { branch in
            var called: Line = branch
            called.calls += self[0].calls
            return called
        }
    }

    private func branch(if condition: Condition?) -> [Line] {
        guard let condition, let inner = onlyBranches, inner.count == 1, case .branch(let other?) = inner[0].kind else {
            return wrapped(in: .branch(condition))
        }
        var joined = Line(.branch(.both(condition, other)), inner[0].lines)
        joined.calls = inner[0].calls
        return [joined]
    }
}
