import Foundation
import LabelProject
import LabelTree

/// One file before and after its fixes.
package struct FileChange: Sendable {
    /// From the root, without links.
    package let path: String
    let realPath: String
    /// As they are stored.
    package let old: [UInt8]
    package let new: [UInt8]

    /// Replaces the file in one step, so that it is wholly old or wholly new whatever happens meanwhile.
    package func write() throws(FileError) {
        var status = stat()
        guard stat(realPath, &status) == 0, access(realPath, W_OK) == 0 else { throw FileError(code: errno) }
        guard status.st_nlink == 1 else { throw FileError("it has other hard links, which would keep the old text") }
        var name: [CChar] = Array(FilePath.join(FilePath.parent(realPath), ".clearlabel-XXXXXX").utf8CString)
        let descriptor: Int32 = mkstemp(&name)
        guard descriptor >= 0 else { throw FileError(code: errno) }
        do throws(FileError) {
            try fill(descriptor, like: status)
            // As late as can be, since an editor may save at any moment.
            guard try FileSystem.data(of: realPath, sizeLimit: .max) == Data(old) else {
                throw FileError("it changed after it was read")
            }
            guard rename(name, realPath) == 0 else { throw FileError(code: errno) }
        } catch {
            unlink(name)
            throw error
        }
    }

    /// Closes the descriptor.
    private func fill(_ descriptor: Int32, like status: stat) throws(FileError) {
        defer { close(descriptor) }
        var rest: ArraySlice<UInt8> = new[...]
        while !rest.isEmpty {
            let count: Int = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { throw FileError(code: errno) }
            rest = rest.dropFirst(max(count, 0))
        }
        // Only the superuser may give a file away. Anyone may keep a group to which they belong.
        if fchown(descriptor, status.st_uid, status.st_gid) != 0 { _ = fchown(descriptor, uid_t.max, status.st_gid) }
        guard fchmod(descriptor, status.st_mode & 0o7777) == 0, fsync(descriptor) == 0 else {
            throw FileError(code: errno)
        }
    }
}
