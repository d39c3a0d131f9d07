#if canImport(Glibc)
import Glibc
#endif

enum Allocator {
    /// glibc grows a thread's heap page by page, with a system call for each. This makes it take large steps, which
    /// cost no memory until they are used.
    static func prepare() {
        #if canImport(Glibc)
        typealias SetOption = @convention(c) (_ option: Int32, _ value: Int32) -> Int32
        let topPadding: Int32 = -2
        guard let function = dlsym(nil, "mallopt") else { return }
        _ = unsafeBitCast(function, to: SetOption.self)(topPadding, 16 << 20)
        #endif
    }
}
