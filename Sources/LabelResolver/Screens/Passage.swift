import LabelTree

/// How the stops of a screen lie, in the state in which it shows most.
package indirect enum Sketch: Sendable {
    case stop(Stop)
    /// Drawn, and not visited.
    case decoration(Resolved)
    case container(Container, [Sketch])
    /// A section's header or footer.
    case caption([Sketch])
}

/// What a view puts in one part of its screen.
struct Stretch {
    var lines: [Line] = []
    /// What is left of the lines inside another element: controls and pop-ups.
    var operable: [Line] = []
    var sketches: [Sketch] = []
    /// How many stops the sketches show.
    var drawnCount: Int = 0

    init() {}

    init(_ stop: Stop) {
        lines = [Line(.stop(stop))]
        (operable, sketches, drawnCount) = (stop.control == nil ? [] : lines, [.stop(stop)], 1)
    }

    var isEmpty: Bool { lines.isEmpty && sketches.isEmpty }

    mutating func append(_ other: Stretch) {
        lines += other.lines
        operable += other.operable
        sketches += other.sketches
        drawnCount = min(drawnCount + other.drawnCount, 1 << 30)
    }

    mutating func changeLines(_ change: ([Line]) -> [Line]) { (lines, operable) = (change(lines), change(operable)) }

    /// Heard on request, and not drawn.
    func poppingUp(as kind: Line.PopUp) -> Stretch {
        var stretch = Stretch()
        let isOpened: Bool = lines.allSatisfy { if case .popUp(kind) = $0.kind { true } else { false } }
        stretch.lines = isOpened ? lines : lines.wrapped(in: .popUp(kind))
        stretch.operable = stretch.lines
        return stretch
    }

    /// The controls and pop-ups alone, to follow an element that holds them.
    var remains: Stretch {
        var stretch = Stretch()
        (stretch.lines, stretch.operable) = (operable, operable)
        return stretch
    }

    static func either(_ first: Stretch, if condition: Condition, or second: Stretch) -> Stretch {
        let prefersFirst: Bool = (first.drawnCount, first.sketches.count) >= (second.drawnCount, second.sketches.count)
        var stretch: Stretch = prefersFirst ? first : second
        // The rows for the cases of an enumeration stand together.
        if case .test(let test) = condition, test.expression == Condition.Test.row {
            stretch = first
            stretch.append(second)
        }
        stretch.lines = .either(first.lines, if: condition, or: second.lines)
        stretch.operable = .either(first.operable, if: condition, or: second.operable)
        return stretch
    }
}

/// A way from one screen to another.
final class Exit {
    let way: ResolvedScreen.Way
    let content: Resolved
    let origin: Origin?
    /// The bar under the page of a tab.
    let tabs: Stretch?

    init(_ way: ResolvedScreen.Way, to content: Resolved, at origin: Origin?, tabs: Stretch? = nil) {
        (self.way, self.content, self.origin, self.tabs) = (way, content, origin, tabs)
    }
}

/// All that a view gives to its screen.
struct Passage {
    var parts: [ScreenPart: Stretch] = [:]
    var exits: [Exit] = []

    init(exits: [Exit] = []) { self.exits = exits }

    init(_ stretch: Stretch, in part: ScreenPart = .content) { parts = [part: stretch] }

    var content: Stretch {
        get { parts[.content] ?? Stretch() }
        set { parts[.content] = newValue }
    }

    /// Loose texts, such as one that is built to be another view's name, are not worth a fragment.
    var isInteractive: Bool { !exits.isEmpty || parts.values.contains { !$0.operable.isEmpty } }

    /// Of two titles the first counts.
    mutating func append(_ other: Passage) {
        for (part, stretch) in other.parts where part != .title || parts[part]?.isEmpty != false {
            parts[part, default: Stretch()].append(stretch)
        }
        exits += other.exits
    }

    func followed(by other: Passage) -> Passage {
        var passage: Passage = self
        passage.append(other)
        return passage
    }

    func changingContent(_ change: (inout Stretch) -> Void) -> Passage {
        var passage: Passage = self
        change(&passage.content)
        return passage
    }

    func movingContent(to part: ScreenPart) -> Passage {
        changingContent { $0 = Stretch() }.followed(by: Passage(content, in: part))
    }

    static func either(_ first: Passage, if condition: Condition, or second: Passage) -> Passage {
        var passage = Passage(exits: first.exits + second.exits)
        for part in Set(first.parts.keys).union(second.parts.keys) {
            passage.parts[part] = .either(
                first.parts[part] ?? Stretch(), if: condition, or: second.parts[part] ?? Stretch())
        }
        return passage
    }
}
