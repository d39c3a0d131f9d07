/// Runs recursive work where the stack holds the deepest screen: about 5 MB in a debug build.
enum RoomyStack {
    /// Used by one thread at a time, since the caller waits.
    private final class Job<Result>: @unchecked Sendable {
        let work: () -> Result
        var result: Result?

        init(_ work: @escaping () -> Result) { self.work = work }
    }

    /// Apple's platforms give other threads little. The main one is never left, since views may be bound to its actor.
    private static var isAtHand: Bool {
        #if canImport(Darwin)
        Thread.isMainThread
        #else
        true
        #endif
    }

    /// Stays on the caller's thread where it can, so that bodies see its task-local values.
    static func run<Result>(onOwnThread: Bool = !isAtHand, _ work: @escaping () -> Result) -> Result {
        guard onOwnThread else { return work() }
        let job = Job(work)
        let done = DispatchSemaphore(value: 0)
        let thread = Thread {
            job.result = job.work()
            done.signal()
        }
        thread.stackSize = 16 << 20
        thread.start()
        done.wait()
        return job.result ?? work()
    }
}
