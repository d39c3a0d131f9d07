import LabelTemplate

/// What the bytes tell of one member of a type.
struct MemberExtent {
    var start: Int
    var end: Int
    /// Nil for what is no function, initialiser, property or case, and wherever there is doubt.
    var kind: Member.Kind?
    var name: Range<Int>?
    var isStatic: Bool = false
    var isFilePrivate: Bool = false
    /// Whether a function has a result, or changes its receiver.
    var givesValue: Bool = false
    /// Where the first brace stands.
    var block: Int?
    var hasInitialValue: Bool = false
    /// Whether it gives `some` type, and so may be a view.
    var isOpaque: Bool = false
}

/// Finds where the members of one type start and end. It is given the tokens that stand directly in the type, and
/// one token for each pair of brackets. It vouches only for members that stand on lines of their own, outside `#if`.
struct MemberFinder {
    private var current: MemberExtent?
    /// The attributes and modifiers of a member whose keyword is yet to come.
    private var next: MemberExtent?
    private var previous: ByteScanner.Token?
    private var awaitsOperand: Bool = false
    private var awaitsName: Bool = false
    /// Set after something unknown, which may belong to the next member.
    private var isLost: Bool = false
    private var openDirectives: Int = 0

    /// The member that is being read, which the type's closing brace ends.
    var last: MemberExtent? { next == nil ? current : nil }

    /// Gives the member that the token shows to be complete.
    mutating func read(_ token: ByteScanner.Token, role: WordRole?, in scanner: ByteScanner) -> MemberExtent? {
        defer {
            previous = token
            awaitsOperand = Self.awaitsOperand(after: token, in: scanner)
        }
        if role == .ifDirective || role == .elseDirective || role == .endDirective {
            openDirectives += role == .ifDirective ? 1 : role == .endDirective ? -1 : 0
            isLost = isLost || next != nil
            defer { (current, next) = (nil, nil) }
            // An `#if` after a value may go on with its chain.
            return token.startsLine && !awaitsOperand && last?.hasInitialValue == false ? last : nil
        }
        let mayStart: Bool = previous == nil || token.startsLine && !awaitsOperand
        if next == nil, mayStart, token.kind == .word || scanner[token.start] == .atSign,
            !Self.continuesSignature(token, in: scanner)
        {
            next = MemberExtent(start: token.start, end: token.end)
        }
        guard next == nil else { return readLead(token, role: role, in: scanner) }
        readRest(token, role: role, in: scanner)
        return nil
    }

    /// For a member with a local type or an observer, which only the parser can place.
    mutating func doubtCurrent() { current?.kind = nil }

    private mutating func readLead(_ token: ByteScanner.Token, role: WordRole?, in scanner: ByteScanner)
        -> MemberExtent?
    {
        let isAttached: Bool = previous?.end == token.start && next?.start != token.start
        if scanner[token.start] == .atSign || isAttached && scanner[token.start - 1] == .atSign { return nil }
        if isAttached, scanner[token.start] == .leftParenthesis { return nil }
        let followsClass: Bool = next?.start != token.start && previous.map { scanner.isWord($0, "class") } == true
        switch role {
        case .functionKeyword: next?.kind = .function
        case .bindingKeyword: next?.kind = scanner.isWord(token, "let") ? .constant : .variable
        case .caseKeyword: next?.kind = .enumCase
        case .initializerKeyword:
            if scanner.isWord(token, "init") { next?.kind = .initializer }
            next?.name = token.start..<token.end
        case .modifierKeyword, .typeKeyword:
            guard role == .modifierKeyword || scanner.isWord(token, "class") else { break }
            if role == .typeKeyword || scanner.isWord(token, "static") { next?.isStatic = true }
            if Self.hidesFromOtherFiles(token, in: scanner) { next?.isFilePrivate = true }
            if scanner.isWord(token, "mutating") { next?.givesValue = true }
            return nil
        default:
            guard followsClass else {
                (current, next, isLost) = (nil, nil, true)
                return nil
            }
        }
        let complete: MemberExtent? = current
        current = isLost || openDirectives != 0 ? nil : next
        current?.end = token.end
        (next, isLost, awaitsName) = (nil, false, role != .initializerKeyword)
        return complete
    }

    private mutating func readRest(_ token: ByteScanner.Token, role: WordRole?, in scanner: ByteScanner) {
        guard var member = current else { return }
        let byte: UInt8 = scanner[token.start]
        var isInDoubt: Bool = scanner[token.end] == .backtick
        if awaitsName {
            member.name = token.start..<token.end
            isInDoubt = isInDoubt || token.kind != .word || scanner.isWord(token, "_")
            awaitsName = false
        } else if token.kind == .word, previous?.kind != .dot {
            let keywords: [WordRole?] = [
                .functionKeyword, .bindingKeyword, .caseKeyword, .initializerKeyword, .typeKeyword,
            ]
            isInDoubt = isInDoubt || keywords.contains(role)
            member.isOpaque = member.isOpaque || scanner.isWord(token, "some")
        } else if token.kind == .semicolon
            || token.kind == .comma && member.kind != .function && member.kind != .initializer
        {
            isInDoubt = true
        } else if token.kind == .operatorRun, member.block == nil {
            member.givesValue = member.givesValue || scanner.spells("->", at: token.start)
            member.hasInitialValue =
                member.hasInitialValue || (token.start..<token.end).contains { scanner[$0] == .equals }
        } else if byte == .leftBrace, member.block == nil {
            member.block = token.start
            if member.kind == .variable || member.kind == .constant {
                // After a value, the brace may be a trailing closure or a half-typed observer.
                isInDoubt = member.hasInitialValue && previous?.kind != .operatorRun
                if !member.hasInitialValue { member.kind = .computed }
            }
        }
        member.end = token.end
        if isInDoubt { member.kind = nil }
        current = member
    }

    private static func hidesFromOtherFiles(_ word: ByteScanner.Token, in scanner: ByteScanner) -> Bool {
        (scanner.isWord(word, "private") || scanner.isWord(word, "fileprivate"))
            && scanner[word.end] != .leftParenthesis
    }

    private static func continuesSignature(_ token: ByteScanner.Token, in scanner: ByteScanner) -> Bool {
        scanner.isWord(token, "where") || scanner.isWord(token, "async") || scanner.isWord(token, "throws")
    }

    private static func awaitsOperand(after token: ByteScanner.Token, in scanner: ByteScanner) -> Bool {
        guard token.kind == .operatorRun else {
            return token.kind == .colon || token.kind == .comma || token.kind == .dot
        }
        // As in `Int?` and `Set<Int>`.
        return scanner[token.start - 1].isWhitespace || scanner[token.end - 1] == .equals
    }
}
