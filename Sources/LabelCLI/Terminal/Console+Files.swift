import Foundation

extension Console {
    /// A path from the command line, as the system needs it.
    func path(_ given: String) -> String {
        given.hasPrefix("/") || workingDirectory == "." ? given : workingDirectory + "/" + given
    }

    /// Replaces the file whole or not at all, and makes its folder if need be.
    func write(_ text: String, toFile path: String) throws(CommandError) {
        let file = URL(fileURLWithPath: path).resolvingSymlinksInPath()
        var status = stat()
        let exists = stat(path, &status) == 0
        // A forgotten value, as in `--output *.swift`, must not cost a source file.
        guard !exists || status.st_size == 0 || file.pathExtension != "swift" else {
            throw CommandError("will not write over the source file \(path)")
        }
        do {
            if exists, status.st_mode & S_IFMT != S_IFREG {
                try Data(text.utf8).write(to: URL(fileURLWithPath: path))
            } else {
                try FileManager.default.createDirectory(
                    at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
                try Data(text.utf8).write(to: file, options: .atomic)
            }
        } catch {
            let code = ((error as? CocoaError)?.underlying as? POSIXError)?.code.rawValue
            let reason = code.map { String(cString: strerror($0)) } ?? error.localizedDescription
            throw CommandError("cannot write \(path): \(reason)")
        }
    }

    /// A file with content is not a stamp, so it stays.
    func removeStamp(at path: String) {
        var status = stat()
        if lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG, status.st_size == 0 { unlink(path) }
    }
}
