/// A range of UTF-8 bytes in one source file.
package struct Span: Hashable, Sendable {
    package let start: Int32
    package let end: Int32

    package init(start: Int, end: Int) {
        self.start = Int32(clamping: start)
        self.end = Int32(clamping: end)
    }
}

/// A file's position in its project's list of sources, which is sorted by path.
package typealias FileIndex = Int

/// Where something was written. Views that run in the library have no origin.
package struct Origin: Hashable, Comparable, Sendable {
    package let file: FileIndex
    package let span: Span

    package init(file: FileIndex, span: Span) {
        self.file = file
        self.span = span
    }

    package static func < (left: Origin, right: Origin) -> Bool {
        (left.file, left.span.start, left.span.end) < (right.file, right.span.start, right.span.end)
    }
}
