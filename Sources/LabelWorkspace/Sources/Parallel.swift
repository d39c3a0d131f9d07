import Foundation
import LabelSource
import LabelTree
import Synchronization

/// Does the work for each item on all cores, starting in order, on threads whose stacks hold deeply nested source.
///
/// The results are in the items' order. Each item and each result is touched by one thread at a time, so neither
/// need be `Sendable`, but items must not share mutable state.
package func inParallel<Item, Result>(_ items: [Item], _ work: @Sendable (Item) -> Result) -> [Result] {
    guard !items.isEmpty else { return [] }
    var results = [Result?](repeating: nil, count: items.count)
    let next = Atomic<Int>(0)
    results.withUnsafeMutableBufferPointer { buffer in
        let slots = buffer
        runOnThreads(count: min(items.count, AllCores.count)) {
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < items.count {
                slots[index] = .some(work(items[index]))
            }
        }
    }
    return results.compactMap { $0 }
}

/// Does the work on a thread whose stack holds deeply nested source, and waits for it.
package func onLargeStack<Result>(_ work: @Sendable () -> Result) -> Result { inParallel([()], work)[0] }

struct AllCores: Workers {
    /// Asking reads several files on Linux.
    static let count: Int = ProcessInfo.processInfo.activeProcessorCount

    func map<Item, Result>(_ items: [Item], _ work: @Sendable (Item) -> Result) -> [Result] { inParallel(items, work) }
}

private struct ThreadJob {
    let run: () -> Void
}

private func runOnThreads(count: Int, _ body: () -> Void) {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, SourceLimits.threadStackSize)
    withoutActuallyEscaping(body) { body in
        var job = ThreadJob(run: body)
        withUnsafeMutablePointer(to: &job) { job in
            let threads = (0..<count).compactMap { _ in startThread(job, attributes: &attributes) }
            // Where the system grants no thread, the caller's own must do.
            if threads.isEmpty { body() }
            for thread in threads { pthread_join(thread, nil) }
        }
    }
}

private func startThread(_ job: UnsafeMutablePointer<ThreadJob>, attributes: inout pthread_attr_t) -> pthread_t? {
    #if canImport(Darwin)
    var thread: pthread_t?
    #else
    var thread = pthread_t()
    #endif
    let status = pthread_create(
        &thread, &attributes,
        { job in
            Allocator.prepareThread()
            (job as UnsafeMutableRawPointer?)?.assumingMemoryBound(to: ThreadJob.self).pointee.run()
            return nil
        }, job)
    return status == 0 ? thread : nil
}
