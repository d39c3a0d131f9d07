import Foundation

/// Why a file or folder could not be read.
package struct FileError: Error, Equatable {
    package let reason: String

    init(_ reason: String) { self.reason = reason }

    init(code: Int32) {
        let text = String(cString: strerror(code))
        reason = text.prefix(1).lowercased() + text.dropFirst()
    }

    init(size: Int, limit: Int) { reason = "its \(size) bytes exceed the size limit of \(limit >> 20) MiB" }
}

/// The system calls that finding and reading files needs. `FileManager` is several times slower at walking.
enum FileSystem {
    struct Entry {
        enum Kind { case folder, link, file }

        let name: String
        let kind: Kind
    }

    /// Sorted by name.
    static func entries(of folder: String) throws(FileError) -> [Entry] {
        guard let stream = opendir(folder) else { throw FileError(code: errno) }
        defer { closedir(stream) }
        var entries: [Entry] = []
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while let record = readdir(stream) {
            let name = String(cString: (UnsafeRawPointer(record) + nameOffset).assumingMemoryBound(to: CChar.self))
            guard name != ".", name != ".." else { continue }
            switch Int(record.pointee.d_type) {
            case Int(DT_DIR): entries.append(Entry(name: name, kind: .folder))
            case Int(DT_REG): entries.append(Entry(name: name, kind: .file))
            default: entries.append(Entry(name: name, kind: kind(of: FilePath.join(folder, name)) ?? .file))
            }
        }
        return entries.sorted { $0.name < $1.name }
    }

    /// Nil if nothing is there. A link is not followed.
    static func kind(of path: String) -> Entry.Kind? {
        var status = stat()
        guard lstat(path, &status) == 0 else { return nil }
        switch status.st_mode & S_IFMT {
        case S_IFDIR: return .folder
        case S_IFLNK: return .link
        default: return .file
        }
    }

    /// The date is that of the last change to the contents.
    static func sizeAndDate(of path: String) -> (size: Int, date: Date)? {
        var status = stat()
        guard lstat(path, &status) == 0 else { return nil }
        #if canImport(Darwin)
        let time = status.st_mtimespec
        #else
        let time = status.st_mtim
        #endif
        return (Int(status.st_size), Date(timeIntervalSince1970: Double(time.tv_sec) + Double(time.tv_nsec) / 1e9))
    }

    /// The absolute path without links.
    static func resolve(_ path: String) throws(FileError) -> String {
        guard let resolved = realpath(path, nil) else { throw FileError(code: errno) }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    static func contents(of path: String, sizeLimit: Int) throws(FileError) -> [UInt8] {
        // Opening a named pipe would otherwise wait for a writer.
        let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(code: errno) }
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0 else { throw FileError(code: errno) }
        guard status.st_mode & S_IFMT == S_IFREG else { throw FileError("it is not a regular file") }
        let size = Int(status.st_size)
        guard size <= sizeLimit else { throw FileError(size: size, limit: sizeLimit) }
        var bytes = [UInt8](repeating: 0, count: size)
        var filled = 0
        while filled < size {
            let count = bytes.withUnsafeMutableBytes {
                read(descriptor, $0.baseAddress?.advanced(by: filled), size - filled)
            }
            if count == 0 { break }
            if count > 0 { filled += count } else if errno != EINTR { throw FileError(code: errno) }
        }
        bytes.removeLast(size - filled)
        return bytes
    }

    /// Every Swift file at or below a path, whatever its folder is called. Links are not followed.
    static func swiftFiles(under path: String) -> [String] {
        var files: [String] = []
        var pending = [(path: path, isFolder: kind(of: path) == .folder)]
        while let (path, isFolder) = pending.popLast() {
            if isFolder {
                pending += ((try? entries(of: path)) ?? []).map { (FilePath.join(path, $0.name), $0.kind == .folder) }
            } else if path.hasSuffix(".swift") {
                files.append(path)
            }
        }
        return files
    }
}
