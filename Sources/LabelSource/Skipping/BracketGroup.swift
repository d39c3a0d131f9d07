/// A pair of brackets in a declaration, and what the bytes tell of the code between them.
struct BracketGroup {
    /// What is known of one open bracket inside the group.
    private struct Level {
        /// Whether a closure that follows the bracket's partner handles an event.
        var leadsToHandler: Bool = false
        /// For a closure that handles an event, where its statements start.
        var handlerStart: Int?
        var hasStatement: Bool = false
        /// How many local types and `#if`s the group had before the bracket.
        var obstacles: Int = 0
    }

    private(set) var closer: ByteScanner.Token
    /// A local type, or an observer that makes a property a stored one, shapes the file's declarations.
    private(set) var shapesDeclarations: Bool = false
    /// The statements of the outermost closures that seem to handle events, such as a button's action. A wrong guess
    /// costs only time.
    private(set) var handlers: [Range<Int>] = []

    /// Moves past the bracket that closes the one just read. Nil where there is none.
    init?(after opener: ByteScanner.Token, in scanner: inout ByteScanner, of source: UnsafeBufferPointer<UInt8>) {
        closer = opener
        let vocabulary: Vocabulary = .swiftUI
        var (level, outer): (Level, [Level]) = (Level(), [])
        var (previous, beforePrevious): (ByteScanner.Token, ByteScanner.Token) = (opener, opener)
        var (obstacles, openDirectives): (Int, Int) = (0, 0)
        var awaitsHandler: Bool = false
        while let token = scanner.next() {
            defer { (previous, beforePrevious) = (token, previous) }
            switch token.kind {
            case .open:
                outer.append(level)
                level = Level(
                    leadsToHandler: awaitsHandler && source[token.start] == .leftParenthesis, obstacles: obstacles)
                let isPassed: Bool = previous.kind == .colon && Self.labelsHandler(beforePrevious, in: scanner)
                if source[token.start] == .leftBrace, awaitsHandler || isPassed, openDirectives == 0 {
                    level.handlerStart = token.end
                }
                awaitsHandler = false
            case .close:
                if let start = level.handlerStart, level.obstacles == obstacles {
                    while let inner = handlers.last, inner.lowerBound >= start { handlers.removeLast() }
                    handlers.append(start..<token.start)
                }
                awaitsHandler = level.leadsToHandler
                closer = token
                guard let around = outer.popLast() else { return }
                level = around
            case .word:
                switch vocabulary.role(of: token, in: source) {
                case .typeKeyword, .extensionKeyword, .observerKeyword:
                    shapesDeclarations = true
                    obstacles += 1
                case .ifDirective: openDirectives += 1
                case .endDirective: openDirectives -= 1
                case .headKeyword: level.hasStatement = true
                default: break
                }
                if level.handlerStart != nil, !level.hasStatement, scanner.isWord(token, "in"), previous.kind != .dot {
                    (level.handlerStart, level.hasStatement) = (token.end, true)
                }
                // Once the handler is passed by name, the trailing closure is something else.
                if level.leadsToHandler, scanner.isWord(token, "action") { level.leadsToHandler = false }
                let isModifier: Bool = previous.kind == .dot && (previous.startsLine || beforePrevious.kind == .close)
                awaitsHandler =
                    isModifier
                    ? Self.namesEvent(token, in: scanner) || scanner.isWord(token, "task")
                        || scanner.isWord(token, "refreshable")
                    : scanner.isWord(token, "Button") && previous.kind != .colon
            default:
                awaitsHandler = false
            }
        }
        return nil
    }

    private static func labelsHandler(_ label: ByteScanner.Token, in scanner: ByteScanner) -> Bool {
        namesEvent(label, in: scanner) || scanner.isWord(label, "action") || scanner.isWord(label, "perform")
            || scanner.isWord(label, "set") || scanner.isWord(label, "get")
    }

    /// As `onAppear` does.
    private static func namesEvent(_ word: ByteScanner.Token, in scanner: ByteScanner) -> Bool {
        scanner[word.start] == UInt8(ascii: "o") && scanner[word.start + 1] == UInt8(ascii: "n")
            && scanner[word.start + 2].isUppercase
    }
}
