import Foundation

/// A value that several threads may use, one at a time. `Mutex` would need macOS 15.
package final class Locked<Value: Sendable>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var value: Value

    package init(_ value: Value) { self.value = value }

    package func withLock<Result, Failure>(_ work: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return try work(&value)
    }

    /// What was made the first time. Other threads wait meanwhile, so `make` must not ask for it again.
    package func once<Made>(_ make: () -> Made) -> Made where Value == Made? {
        withLock { known in
            let made: Made = known ?? make()
            known = made
            return made
        }
    }

    /// What was first stored for the key. Two threads may both make it, so that neither waits.
    package func value<Key, Made>(for key: Key, _ make: () -> Made) -> Made where Value == [Key: Made] {
        if let known = withLock({ $0[key] }) { return known }
        let made: Made = make()
        return withLock { $0.remembered(key) { made } }
    }
}
