import Foundation

/// A value that several threads may use, one at a time. `Mutex` would need macOS 15.
///
/// Each look-up in a string table takes several locks, so other targets may specialise all of it.
@usableFromInline
package final class Locked<Value: Sendable>: @unchecked Sendable {
    @usableFromInline let lock: NSLock = NSLock()
    @usableFromInline var value: Value

    package init(_ value: Value) { self.value = value }

    @inlinable
    package func withLock<Result, Failure>(_ work: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return try work(&value)
    }

    /// What was made the first time. Other threads wait meanwhile, so `make` must not ask for it again.
    @inlinable
    package func once<Made>(_ make: () -> Made) -> Made where Value == Made? {
        withLock { known in
            let made: Made = known ?? make()
            known = made
            return made
        }
    }

    /// What was first stored for the key. Two threads may both make it, so that neither waits.
    @inlinable
    package func value<Key, Made>(for key: Key, _ make: () -> Made) -> Made where Value == [Key: Made] {
        if let known = withLock({ $0[key] }) { return known }
        let made: Made = make()
        return withLock { $0.remembered(key) { made } }
    }
}
