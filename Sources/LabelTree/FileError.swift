import Foundation

/// Why a file or folder could not be read or written, as the end of a sentence.
package struct FileError: Error, Equatable {
    package static let encoding: FileError = FileError("its encoding is not UTF-8; save it as UTF-8")

    package let reason: String

    package var isDenial: Bool { [EPERM, EACCES].map(FileError.init(code:)).contains(self) }

    package init(_ reason: String) { self.reason = reason }

    package init(code: Int32) {
        let text = String(cString: strerror(code))
        reason = text.prefix(1).lowercased() + text.dropFirst()
    }

    /// Foundation's own descriptions are vague. The cause, often with its line, lies in an error below.
    package init(_ error: any Error) {
        let details: [String: Any] = (error as NSError).userInfo
        if let error = error as? FileError {
            self = error
        } else if let cause = details["kCFPropertyListOldStyleParsingError"] {
            // On Linux only its description can be had, with the message in quotes.
            self.init(String("\(cause)".split(separator: "\"").dropFirst().first ?? "it is not a property list"))
        } else if let cause = details[NSUnderlyingErrorKey] as? any Error {
            self.init(cause)
        } else if (error as NSError).domain == NSPOSIXErrorDomain {
            self.init(code: Int32(clamping: (error as NSError).code))
        } else {
            self.init(details[NSDebugDescriptionErrorKey] as? String ?? error.localizedDescription)
        }
    }

    /// Only on Apple's systems does the decoder say where the fault lies.
    package init(decoding data: Data, _ context: DecodingError.Context) {
        let hasConflict: Bool = data.range(of: Data("<<<<<<< ".utf8)) != nil
        let detail: String = context.underlyingError.map { ": " + FileError($0).reason } ?? ""
        self.init(hasConflict ? "it holds a merge conflict" : "it is not valid JSON" + detail)
    }
}
