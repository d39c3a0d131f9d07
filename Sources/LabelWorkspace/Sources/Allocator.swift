#if canImport(Glibc)
import Glibc
#endif

/// A run makes millions of small objects. With glibc's defaults much of its time goes to asking the kernel for
/// memory page by page. On other systems this does nothing.
package enum Allocator {
    /// Makes heaps grow in large steps, which cost no memory until they are used. For the start of a process.
    package static func prepareProcess() {
        #if canImport(Glibc)
        typealias SetOption = @convention(c) (_ option: Int32, _ value: Int32) -> Int32
        let topPadding: Int32 = -2
        guard let function = dlsym(nil, "mallopt") else { return }
        _ = unsafeBitCast(function, to: SetOption.self)(topPadding, Int32(heapSize))
        #endif
    }

    /// Asks for large pages in the heap of the calling thread. It is only advice, and harmless where it misses.
    static func prepareThread() {
        #if canImport(Glibc)
        // Too large for the thread's cache, whose blocks may be from any heap.
        guard let block = malloc(4096) else { return }
        defer { free(block) }
        madvise(
            UnsafeMutableRawPointer(bitPattern: UInt(bitPattern: block) & ~UInt(heapSize - 1)), heapSize, MADV_HUGEPAGE)
        #endif
    }

    /// The size of a thread's heap, to which it is also aligned.
    private static let heapSize: Int = 64 << 20
}
