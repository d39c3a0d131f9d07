/// A file with the bodies blanked that build no views, so that the parser sees little more than its declarations.
///
/// It only guesses at the file's structure. The lowering checks each guess against the tree.
struct Abridgement {
    /// What has been seen of the declaration that the next brace belongs to.
    private struct Header {
        var start: Int = 0
        var isType: Bool = false
        var isFunction: Bool = false
        var isOpaque: Bool = false
        var isPreview: Bool = false
    }

    /// Below this many bytes, parsing a body later would cost more than is saved.
    private static let smallestBody: Int = 24

    /// As long as the original, so that offsets hold.
    private(set) var bytes: [UInt8]
    /// In order.
    private var gaps: [Range<Int>] = []

    /// Nil where there is nothing to leave out, or where brackets and literals do not pair up.
    init?(_ source: UnsafeBufferPointer<UInt8>, survey: SourceSurvey) {
        bytes = Array(source)
        var scanner = ByteScanner(source)
        var header = Header()
        // For each open type, whether it is a view. A view's properties are needed at once.
        var types: [Bool] = []
        var followsEquals: Bool = false
        while let token = scanner.next() {
            let byte: UInt8 = source[token.start]
            defer { followsEquals = byte == .equals }
            if token.kind == .word { Self.read(token, in: scanner, of: source, into: &header) }
            if token.kind == .close, byte != .rightBrace || types.popLast() == nil { return nil }
            guard token.kind == .open else { continue }
            if byte == .leftBrace, header.isType, !header.isPreview {
                types.append(survey.hasViewMarker(in: header.start..<token.end))
                header = Header(start: token.end)
                continue
            }
            guard let (end, shapesDeclarations) = Self.skipGroup(in: &scanner, of: source) else { return nil }
            guard byte == .leftBrace || byte == .leftBracket && followsEquals else { continue }
            let isNeeded: Bool =
                shapesDeclarations || header.isOpaque || types.last == true && !header.isFunction
                || survey.hasViewMarker(in: header.start..<end)
            if header.isPreview || !isNeeded { blank(token.end..<end) }
            (header.isType, header.isPreview) = (false, false)
        }
        guard types.isEmpty, !scanner.isInDoubt, !gaps.isEmpty else { return nil }
    }

    func hasGap(in range: Range<Int>) -> Bool {
        gaps.dropFirst(gaps.partitionPoint { $0.lowerBound >= range.lowerBound }).first.map {
            $0.lowerBound < range.upperBound
        } ?? false
    }

    /// Whether all that follows an opening bracket is blank.
    func hasGap(at offset: Int) -> Bool { hasGap(in: offset..<(offset + 1)) }

    private mutating func blank(_ range: Range<Int>) {
        guard range.count >= Self.smallestBody else { return }
        gaps.append(range)
        bytes.replaceSubrange(range, with: repeatElement(.space, count: range.count))
    }

    private static func read(
        _ word: ByteScanner.Token, in scanner: ByteScanner, of source: UnsafeBufferPointer<UInt8>,
        into header: inout Header
    ) {
        switch Vocabulary.swiftUI.role(of: word, in: source) {
        case .typeKeyword, .extensionKeyword: header = Header(start: word.start, isType: true)
        case .functionKeyword: header = Header(start: word.start, isFunction: true)
        case .bindingKeyword, .initializerKeyword: header = Header(start: word.start)
        case .prefixKeyword: header.isOpaque = header.isOpaque || scanner.spells("some", at: word.start)
        case .previewMarker: header.isPreview = true
        default: break
        }
    }

    /// Moves past the bracket that closes the one just read, and gives its offset. A local type inside, or
    /// an observer that makes a property a stored one, shapes the file's declarations.
    private static func skipGroup(in scanner: inout ByteScanner, of source: UnsafeBufferPointer<UInt8>)
        -> (end: Int, shapesDeclarations: Bool)?
    {
        let vocabulary: Vocabulary = .swiftUI
        var (depth, shapesDeclarations): (Int, Bool) = (1, false)
        while let token = scanner.next() {
            if token.kind == .open { depth += 1 }
            if token.kind == .close { depth -= 1 }
            if depth == 0 { return (token.start, shapesDeclarations) }
            let role: WordRole? = vocabulary.role(of: token, in: source)
            if role == .typeKeyword || role == .extensionKeyword || role == .observerKeyword {
                shapesDeclarations = true
            }
        }
        return nil
    }
}

extension Array {
    /// The first index whose element passes, in an array where all that fail come first.
    func partitionPoint(where passes: (Element) -> Bool) -> Int {
        var (low, high): (Int, Int) = (0, count)
        while low < high {
            let middle: Int = (low + high) / 2
            if passes(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
