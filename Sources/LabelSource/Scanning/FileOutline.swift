import LabelTemplate
import LabelTree

/// What a quick pass over a file's bytes finds, so that most files need no parsing. It errs towards finding more.
package struct FileOutline: Equatable, Sendable {
    /// False only where no word of the code names a view, a control, a style or a scene of the framework.
    package let buildsViews: Bool
    /// Whether it may make or change objects of UIKit or AppKit, and the toolkits of the controls that it names.
    package private(set) var handlesObjects: Bool = false
    package private(set) var toolkits: Set<Toolkit> = []
    /// At least each type, extension and type alias at any depth, and each function and variable at file level.
    package let declaredNames: [String]
    /// The capitalised names that it uses. One of them may prove to be a view of the project.
    package let usedTypes: [String]
    /// Of a file that imports UIKit or AppKit and names none of their controls: the names that it uses after a dot, or
    /// calls. One of them may prove to be a factory of controls.
    package private(set) var usedMembers: [String] = []
    package let toolComments: [ToolComment]

    package init(_ utf8: [UInt8]) { self = utf8.withUnsafeBufferPointer(Self.init) }

    /// For an interface file, which has only comments to tell.
    package init(comments: [ToolComment]) {
        (buildsViews, declaredNames, usedTypes, toolComments) = (false, [], [], comments)
    }

    private init(_ bytes: UnsafeBufferPointer<UInt8>) {
        let outline = OutlineReader(bytes, trustsBrackets: true)
        toolComments = ToolComment.all(outline.toolComments, in: bytes)
        (handlesObjects, toolkits) = (outline.handlesObjects, outline.toolkits)
        buildsViews = outline.buildsViews || outline.isInDoubt
        declaredNames = outline.isInDoubt ? OutlineReader(bytes, trustsBrackets: false).names : outline.names
        usedTypes = outline.usedTypes.sorted()
        guard outline.importsToolkit, !handlesObjects else { return }
        var (scanner, members): (ByteScanner, Set<String>) = (ByteScanner(bytes), [])
        while let token = scanner.next() {
            guard token.kind == .word, scanner[token.start - 1] == .dot || scanner[token.end] == .leftParenthesis else {
                continue
            }
            members.insert(scanner.text(of: token))
        }
        usedMembers = members.sorted()
    }
}

extension FileOutline: ByteCoded {
    package func write(to writer: inout ByteWriter) {
        writer.write(buildsViews, declaredNames, usedTypes, toolComments)
        writer.write(handlesObjects, toolkits.map(\.rawValue).sorted(), usedMembers)
    }

    package init(from reader: inout ByteReader) throws {
        buildsViews = try reader.read()
        declaredNames = try reader.read()
        usedTypes = try reader.read()
        toolComments = try reader.read()
        handlesObjects = try reader.read()
        toolkits = Set((try reader.read() as [String]).compactMap(Toolkit.init))
        usedMembers = try reader.read()
    }
}

private struct OutlineReader {
    /// What the tokens so far say of the next one.
    private enum Expectation {
        case nothing, name, variable, extendedType, restOfExtendedType, opaqueType
    }

    /// `SwiftUI` stands for all of them, as in `some SwiftUI.Scene`.
    private static let viewProtocols: NameSet =
        NameSet(KnownControl.viewProtocols + ["SwiftUI"])

    private(set) var buildsViews: Bool = false
    private(set) var handlesObjects: Bool = false
    private(set) var toolkits: Set<Toolkit> = []
    private(set) var importsToolkit: Bool = false
    private(set) var isInDoubt: Bool = false
    private(set) var names: [String] = []
    private(set) var usedTypes: Set<String> = []
    private(set) var toolComments: [Range<Int>] = []
    private var scanner: ByteScanner
    /// If not, every function and variable may be at file level.
    private let trustsBrackets: Bool
    private var known: Set<String> = []
    private var closers: [UInt8] = []
    private var expectation: Expectation = .nothing
    /// The bracket depth of the `let` or `var` that a comma would continue.
    private var bindingDepth: Int?
    private var isInTuplePattern: Bool = false

    init(_ bytes: UnsafeBufferPointer<UInt8>, trustsBrackets: Bool) {
        self.trustsBrackets = trustsBrackets
        scanner = ByteScanner(bytes)
        while let token = scanner.next() {
            let role: WordRole? = scanner.role(of: token)
            // The parser passes over a NUL as it does over a space.
            if expectation != .nothing, token.kind != .stray { meetExpectation(token) }
            switch token.kind {
            case .word:
                if isInTuplePattern { add(scanner.text(of: token)) }
                if bytes[token.start].isUppercase, scanner.isUsed(token) {
                    usedTypes.insert(scanner.text(of: token))
                }
                if let role { read(token, role: role) }
            case .open: closers.append(Self.closer(of: bytes[token.start]))
            case .close:
                if closers.popLast() != bytes[token.start] { isInDoubt = true }
                if closers.count == bindingDepth { isInTuplePattern = false }
            case .comma: if closers.count == bindingDepth { expectation = .variable }
            case .operatorRun: if MergeConflict.opens(at: token, in: scanner) { isInDoubt = true }
            case .stray: isInDoubt = true
            default: break
            }
        }
        toolComments = scanner.toolComments
        if scanner.isInDoubt || !closers.isEmpty { isInDoubt = true }
    }

    private mutating func read(_ token: ByteScanner.Token, role: WordRole) {
        let isAtFileLevel: Bool = closers.isEmpty || !trustsBrackets
        switch role {
        case .typeKeyword, .extensionKeyword, .functionKeyword:
            guard scanner[token.start - 1] != .dot, isAtFileLevel || role != .functionKeyword else { return }
            expectation = role == .extensionKeyword ? .extendedType : .name
            if isAtFileLevel { bindingDepth = nil }
        case .bindingKeyword:
            guard isAtFileLevel else { return }
            expectation = .variable
            bindingDepth = closers.count
        case .prefixKeyword:
            if !buildsViews, ["some", "any"].contains(scanner.text(of: token)) { expectation = .opaqueType }
        case .objectMarker:
            handlesObjects = true
            if let known = KnownClass.implied(by: scanner.text(of: token)) { toolkits.insert(known.toolkit) }
        case .toolkitModule: importsToolkit = true
        case .viewMarker, .viewProtocol: buildsViews = true
        case .control, .view: buildsViews = buildsViews || scanner.isUsed(token) || expectation == .restOfExtendedType
        default: break
        }
    }

    private mutating func meetExpectation(_ token: ByteScanner.Token) {
        let expected: Expectation = expectation
        let byte: UInt8 = scanner[token.start]
        expectation = .nothing
        switch (expected, token.kind) {
        case (.name, .word), (.name, .operatorRun), (.variable, .word): add(scanner.text(of: token))
        case (.variable, .open): isInTuplePattern = byte == .leftParenthesis
        case (.extendedType, .word):
            add(scanner.text(of: token))
            expectation = .restOfExtendedType
        case (.extendedType, .open): for name in ["Array", "Dictionary", "Optional"] { add(name) }
        case (.restOfExtendedType, .dot): expectation = .extendedType
        case (.restOfExtendedType, .operatorRun): if byte == .questionMark { add("Optional") }
        case (.opaqueType, .word):
            buildsViews = Self.viewProtocols.contains(scanner.text(of: token))
        default: break
        }
    }

    private static func closer(of opener: UInt8) -> UInt8 {
        opener == .leftParenthesis ? .rightParenthesis : opener == .leftBrace ? .rightBrace : .rightBracket
    }

    private mutating func add(_ name: String) {
        if known.insert(name).inserted { names.append(name) }
    }
}
