/// The time that a run spends in each phase, summed over its threads, with counts of what it did there.
package final class Timings: Sendable {
    package enum Phase: String, CaseIterable, Sendable {
        case project = "find files and targets"
        case scan, parse
        case tables = "read string tables"
        case objects = "follow UIKit and AppKit"
        case evaluate, resolve
        case elements = "list elements"
        case rules, fixes, screens, draw, cache
        case other = "output and the rest"
    }

    /// One call of `measure`. The time of the calls inside it is not its own.
    package final class Interval: Sendable {
        fileprivate let timings: Timings
        fileprivate let phase: Phase?
        fileprivate let nested: Locked<Duration> = Locked(.zero)

        fileprivate init(_ phase: Phase?, of timings: Timings) { (self.phase, self.timings) = (phase, timings) }
    }

    @TaskLocal package static var current: Interval?

    private let totals: Locked<[Phase: (time: Duration, counts: [String: Int])]> = Locked([:])

    package init() {}

    package subscript(phase: Phase) -> (time: Duration, counts: [String: Int])? { totals.withLock { $0[phase] } }

    /// Runs the work, and keeps all that is measured or counted inside it.
    package func record<Value, Failure>(_ phase: Phase? = .other, _ work: () throws(Failure) -> Value) throws(Failure)
        -> Value
    {
        let (interval, start) = (Interval(phase, of: self), ContinuousClock.now)
        let result: Result<Value, Failure> = Self.$current.withValue(interval) { Result(catching: work) }
        let elapsed: Duration = start.duration(to: .now)
        Self.current?.nested.withLock { $0 += elapsed }
        let own: Duration = elapsed - interval.nested.withLock { $0 }
        if let phase { totals.withLock { $0[phase, default: (.zero, [:])].time += own } }
        return try result.get()
    }

    /// - Parameter phase: Nil for waiting, which counts towards no phase.
    package static func measure<Value, Failure>(_ phase: Phase?, _ work: () throws(Failure) -> Value) throws(Failure)
        -> Value
    {
        guard let current else { return try work() }
        return try current.timings.record(phase, work)
    }

    /// Counts work on another thread towards the phase that handed it out.
    package static func continuing<Result>(_ interval: Interval?, _ work: () -> Result) -> Result {
        guard let interval else { return work() }
        return interval.timings.record(interval.phase, work)
    }

    /// Adds to a count of the phase that is being measured.
    package static func count(_ things: String, _ number: Int = 1) {
        guard let current, let phase = current.phase else { return }
        current.timings.totals.withLock { $0[phase, default: (.zero, [:])].counts[things, default: 0] += number }
    }
}
