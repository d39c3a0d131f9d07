import LabelTree

/// A screen as a person would read it out: as it first appears, and then each other state, menu and alert once.
package struct Readout: Sendable {
    package enum Entry: Sendable {
        /// With the conditions that it needs and that may not hold at first.
        case stop(Stop, onlyIf: [Condition], isAlternative: Bool)
        case unread(reason: String)
        /// So many stops that were told before.
        case again(Int)
        /// Where the entries after it stand, in a state that changes several places.
        case place(Anchor)
        case block(Block, [Entry])

        fileprivate var repeatedCount: Int? { if case .again(let count) = self { count } else { nil } }
    }

    package enum Block: Sendable {
        case repeated
        case group(Words)
        case only(Condition)
    }

    package enum Anchor: Sendable {
        case start
        case after(Stop)
        case insteadOf(Stop)
    }

    package enum Cause: Sendable {
        /// Nil for the last of several branches, which has no test of its own.
        case state(Condition?)
        case popUp(Line.PopUp)
    }

    package struct Section: Sendable {
        package let cause: Cause
        package let anchor: Anchor
        package fileprivate(set) var entries: [Entry] = []
    }

    package private(set) var first: [Entry] = []
    package private(set) var others: [Section] = []
    /// By a stop's own number: its position in this telling, from 1.
    package private(set) var numbers: [Int: Int] = [:]

    /// Lines that wait for a section of their own.
    private typealias Postponed = (cause: Cause, anchor: Anchor, line: Line)

    private var postponed: [Postponed] = []
    private var told: Set<Fingerprint> = []
    private var anchor: Anchor = .start

    init(_ parts: [(part: ScreenPart, lines: [Line])]) {
        for (part, lines) in parts {
            let previous: Anchor = anchor
            // Neither belongs to the element before it.
            if part == .overflow || part == .dialogs { anchor = .start }
            var entries: [Entry] = []
            add(lines, to: &entries, amid: Around())
            first += entries
            if part == .overflow { anchor = previous }
        }
        tellPostponed()
    }

    /// What holds for a line because of those above it.
    private struct Around {
        var conditions: [Condition] = []
        var isInConditionalBlock: Bool = false
    }

    /// The branches of one condition make one section. What they hold in turn follows it directly.
    private mutating func tellPostponed() {
        let waiting: [Postponed] = postponed.filter { told.insert($0.line.signature.adding($0.line.callers)).inserted }
        for alike in waiting.grouped(by: { if case .state(let test) = $0.cause { test?.fingerprint } else { nil } }) {
            var section = Section(cause: alike[0].cause, anchor: alike[0].anchor)
            postponed = []
            for (index, part) in alike.enumerated() {
                var entries: [Entry] = []
                anchor = part.anchor
                add(part.line.lines, to: &entries, amid: Around())
                if !entries.isEmpty { section.entries += (index == 0 ? [] : [.place(part.anchor)]) + entries }
            }
            if !section.entries.isEmpty { others.append(section) }
            tellPostponed()
        }
    }

    private mutating func add(_ lines: [Line], to entries: inout [Entry], amid around: Around) {
        for line in lines {
            switch line.kind {
            case .stop(let stop): add(stop, to: &entries, onlyIf: around.conditions)
            case .unread(let reason): entries.append(.unread(reason: reason))
            case .group(_, let name?): add(line.lines, as: .group(name), to: &entries, amid: around)
            case .repeated: add(line.lines, as: .repeated, to: &entries, amid: around)
            case .group, .rows, .branch: add(line.lines, to: &entries, amid: around)
            case .alternatives: add(branches: line.lines, to: &entries, amid: around)
            case .popUp(let kind): postponed.append((.popUp(kind), anchor, line))
            case .again(_, let said, _):
                if let stop = said.shownStops.first, numbers[stop.number] == nil {
                    add(said, to: &entries, amid: around)
                } else if said.shownCount > 0, entries.last?.repeatedCount != said.shownCount {
                    entries.append(.again(said.shownCount))
                }
            }
        }
    }

    private mutating func add(
        _ stop: Stop, to entries: inout [Entry], onlyIf conditions: [Condition], isAlternative: Bool = false
    ) {
        anchor = .after(stop)
        if numbers[stop.number] == nil {
            numbers[stop.number] = numbers.count + 1
            entries.append(.stop(stop, onlyIf: conditions, isAlternative: isAlternative))
        } else if let count = entries.last?.repeatedCount {
            entries[entries.count - 1] = .again(count + 1)
        } else {
            entries.append(.again(1))
        }
    }

    private mutating func add(_ lines: [Line], as block: Block, to entries: inout [Entry], amid around: Around) {
        var inner: [Entry] = []
        add(lines, to: &inner, amid: around)
        if !inner.isEmpty { entries.append(.block(block, inner)) }
    }

    private mutating func add(branches: [Line], to entries: inout [Entry], amid around: Around) {
        let leading: Line? = branches.firstBranch
        if branches.count == 1, let condition = leading?.condition, condition.holdsAtFirst == nil {
            return add(branches[0], perhapsHolding: condition, to: &entries, amid: around)
        }
        let rest: [Line] = branches.filter { $0.signature != leading?.signature || $0.condition != leading?.condition }
        let stops: [Stop] = ([leading].compactMap(\.self) + rest).compactMap {
            $0.lines.count == 1 ? $0.lines[0].stop : nil
        }
        if leading != nil, stops.count == branches.count {
            for (index, stop) in stops.enumerated() {
                add(stop, to: &entries, onlyIf: index == 0 ? around.conditions : [], isAlternative: index > 0)
            }
            return
        }
        let place: Anchor = leading?.lines.shownStops.first.map(Anchor.insteadOf) ?? anchor
        add(leading?.lines ?? [], to: &entries, amid: around)
        for branch in rest {
            let condition: Condition? = branch.condition ?? (branches.count == 2 ? branches[0].condition?.negated : nil)
            postponed.append((.state(condition), place, branch))
        }
    }

    /// Nothing tells whether the branch is there at first, so it keeps its place, with its condition.
    private mutating func add(
        _ branch: Line, perhapsHolding condition: Condition, to entries: inout [Entry], amid around: Around
    ) {
        var inner: Around = around
        if branch.shownCount <= ResolverLimits.stopsToldInPlace {
            inner.conditions.append(condition)
            add(branch.lines, to: &entries, amid: inner)
        } else if around.isInConditionalBlock {
            postponed.append((.state(condition), anchor, branch))
        } else {
            inner.isInConditionalBlock = true
            add(branch.lines, as: .only(condition), to: &entries, amid: inner)
        }
    }
}
