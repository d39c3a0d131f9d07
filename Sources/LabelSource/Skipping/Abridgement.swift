import LabelTemplate

/// A file in which the members, bodies and closures that build no views are blanked, so that the parser sees little
/// more than its view code.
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

    /// A type whose closing brace is yet to come.
    private struct OpenType {
        let brace: Int
        /// A view's stored properties and initialisers are needed at once.
        let isView: Bool
        var finder: MemberFinder = MemberFinder()
    }

    struct SkippedMember {
        let extent: MemberExtent
        /// Nil where it must be parsed.
        let code: MemberCode?
    }

    /// Below this many bytes, parsing a body later would cost more than is saved.
    private static let smallestBody: Int = 24

    /// As long as the original, so that offsets hold.
    private(set) var bytes: [UInt8]
    /// By the offset after their type's opening brace.
    private(set) var members: [Int: [SkippedMember]] = [:]
    /// The blanked bodies, and the blanked statements of closures. Both are in order.
    private var gaps: [Range<Int>] = []
    private(set) var handlers: [Range<Int>] = []

    /// Nil where there is nothing to leave out, or where brackets and literals do not pair up.
    init?(_ source: UnsafeBufferPointer<UInt8>, survey: SourceSurvey) {
        bytes = Array(source)
        var scanner = ByteScanner(source)
        var header = Header()
        var types: [OpenType] = []
        var followsEquals: Bool = false
        func note(_ token: ByteScanner.Token, role: WordRole? = nil) -> MemberExtent? {
            types.isEmpty ? nil : types[types.count - 1].finder.read(token, role: role, in: scanner)
        }
        while let token = scanner.next() {
            let byte: UInt8 = source[token.start]
            defer { followsEquals = byte == .equals }
            if token.kind == .close {
                guard byte == .rightBrace, let type = types.popLast() else { return nil }
                if let last = type.finder.last { skip(last, of: type, in: source, survey: survey) }
                continue
            }
            guard token.kind == .open else {
                let role: WordRole? = Vocabulary.swiftUI.role(of: token, in: source)
                Self.read(token, role: role, in: scanner, into: &header)
                if let member = note(token, role: role), let type = types.last {
                    skip(member, of: type, in: source, survey: survey)
                }
                continue
            }
            if byte == .leftBrace, header.isType, !header.isPreview {
                _ = note(token)
                if !types.isEmpty { types[types.count - 1].finder.doubtCurrent() }
                types.append(OpenType(brace: token.end, isView: survey.hasViewMarker(in: header.start..<token.end)))
                header = Header(start: token.end)
                continue
            }
            guard let group = BracketGroup(after: token, in: &scanner, of: source) else { return nil }
            _ = note(
                ByteScanner.Token(kind: .open, start: token.start, end: group.closer.end, startsLine: token.startsLine))
            if group.shapesDeclarations, !types.isEmpty { types[types.count - 1].finder.doubtCurrent() }
            guard byte == .leftBrace || byte == .leftBracket && followsEquals else { continue }
            let inside: Range<Int> = token.end..<group.closer.start
            let buildsView: Bool = header.isOpaque || survey.hasViewMarker(in: header.start..<inside.upperBound)
            let isNeeded: Bool =
                buildsView || group.shapesDeclarations || types.last?.isView == true && !header.isFunction
            if header.isPreview || !isNeeded {
                if inside.count >= Self.smallestBody { gaps.append(inside) }
            } else if header.isOpaque {
                handlers += group.handlers.filter { $0.count >= Self.smallestBody && !survey.hasViewMarker(in: $0) }
            }
            (header.isType, header.isPreview) = (false, false)
        }
        guard types.isEmpty, !scanner.isInDoubt, !gaps.isEmpty || !members.isEmpty || !handlers.isEmpty else {
            return nil
        }
        for range in gaps + handlers { blank(range) }
    }

    /// The blanked statements of the closure whose closing brace stands at an offset.
    func handler(endingAt offset: Int) -> Range<Int>? {
        handlers.dropFirst(handlers.partitionPoint { $0.upperBound >= offset }).first.flatMap {
            $0.upperBound == offset ? $0 : nil
        }
    }

    func hasGap(in range: Range<Int>) -> Bool {
        gaps.dropFirst(gaps.partitionPoint { $0.lowerBound >= range.lowerBound }).first.map {
            $0.lowerBound < range.upperBound
        } ?? false
    }

    /// Whether all that follows an opening bracket is blank.
    func hasGap(at offset: Int) -> Bool { hasGap(in: offset..<(offset + 1)) }

    private mutating func skip(
        _ member: MemberExtent, of type: OpenType, in source: UnsafeBufferPointer<UInt8>, survey: SourceSurvey
    ) {
        guard let kind = member.kind, member.name != nil, !member.isOpaque else { return }
        let range: Range<Int> = member.start..<member.end
        let holdsValue: Bool = kind == .constant || kind == .variable || kind == .enumCase
        let code: MemberCode? = holdsValue ? PlainMemberReader.code(of: member, in: source) : nil
        guard
            code != nil || (kind == .function || kind == .computed || !type.isView) && !survey.hasViewMarker(in: range)
        else { return }
        while let gap = gaps.last, gap.lowerBound >= member.start, gap.upperBound <= member.end { gaps.removeLast() }
        members[type.brace, default: []].append(SkippedMember(extent: member, code: code))
        blank(range)
    }

    private mutating func blank(_ range: Range<Int>) {
        bytes.withUnsafeMutableBufferPointer { $0[range].update(repeating: .space) }
    }

    private static func read(
        _ word: ByteScanner.Token, role: WordRole?, in scanner: ByteScanner, into header: inout Header
    ) {
        switch role {
        case .typeKeyword, .extensionKeyword: header = Header(start: word.start, isType: true)
        case .functionKeyword: header = Header(start: word.start, isFunction: true)
        case .bindingKeyword, .initializerKeyword: header = Header(start: word.start)
        case .prefixKeyword: header.isOpaque = header.isOpaque || scanner.spells("some", at: word.start)
        case .previewMarker: header.isPreview = true
        default: break
        }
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
