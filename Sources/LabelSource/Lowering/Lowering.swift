import LabelTemplate
internal import SwiftParser
internal import SwiftSyntax

/// Turns a Swift file into its template.
package enum Lowering {
    /// The parser counts a little differently, so it gets room for whatever the survey lets through.
    private static let nestingLimit: Int = 2 * SourceLimits.nesting

    /// Parses and lowers valid UTF-8, and keeps no syntax tree. Offsets in the result count these bytes.
    ///
    /// Call it on a thread with a stack of `SourceLimits.threadStackSize`.
    /// - Parameter skipping: Whether code that builds no views is left until it is asked for. The template is
    ///   equal either way, except that a syntax error in such code goes unnoticed.
    package static func lower(_ utf8: [UInt8], skipping: Bool = false) -> FileTemplate {
        guard utf8.count <= SourceLimits.fileSize else {
            return refused(SourceProblem(message: Refusal.fileSize.message, offset: 0))
        }
        guard let conflict = MergeConflict(in: utf8) else {
            return utf8.withUnsafeBufferPointer { lower($0, skipping: skipping) }
        }
        var template: FileTemplate = conflict.firstSide.withUnsafeBufferPointer { lower($0, skipping: false) }
        template.syntaxError = SourceProblem(
            message: "unresolved merge conflict; only its first side was read", offset: conflict.firstMarker)
        return template
    }

    /// Nil unless the bytes are those of an encoded template.
    package static func template(decoding bytes: [UInt8]) -> FileTemplate? {
        FileTemplate(decoding: bytes, lowerPostponed: lowerPostponed)
    }

    /// Parses and does nothing else, which is the unit of the benchmark. Returns whether the file is free of errors.
    package static func parses(_ utf8: [UInt8]) -> Bool { utf8.withUnsafeBufferPointer { !parse($0).hasError } }

    @Sendable static func lowerPostponed(_ source: PostponedCode.Source) -> MemberCode {
        // A closure's statements are read as a function's. Its result type keeps the body, however long.
        let opening: [UInt8] = source.name == nil ? Array("func a()->some A{".utf8) : []
        let closing: [UInt8] = source.name == nil ? Array("\n}".utf8) : []
        return (opening + source.text + closing).withUnsafeBufferPointer { bytes in
            let lowerer = Lowerer(bytes: bytes, survey: SourceSurvey(bytes), base: source.offset - opening.count)
            lowerer.typePath = source.typePath
            var parser = Parser(bytes, maximumNestingLevel: nestingLimit)
            let members: [Member] = lowerer.members(of: DeclSyntax.parse(from: &parser), isFilePrivate: false)
            return members.first { $0.name == source.name ?? "a" }?.code ?? MemberCode()
        }
    }

    private static func lower(_ bytes: UnsafeBufferPointer<UInt8>, skipping: Bool) -> FileTemplate {
        guard !bytes.isEmpty else { return FileTemplate() }
        let survey = SourceSurvey(bytes)
        if let refusal = survey.refusal { return refused(refusal) }
        if skipping, let template = abridged(bytes, survey: survey) { return template }
        let tree: SourceFileSyntax = parse(bytes)
        let lowerer = Lowerer(bytes: bytes, survey: survey)
        let error: SourceProblem? = tree.hasError ? lowerer.firstError(in: Syntax(tree)) : nil
        if tree.hasMaximumNestingLevelOverflow {
            return refused(SourceProblem(message: Refusal.nesting.message, offset: error?.offset ?? 0))
        }
        var template: FileTemplate = lowerer.file(tree)
        if let refusal = template.refusal { return refused(refusal) }
        template.syntaxError = error
        return template
    }

    /// Nil at any doubt, and then the whole file is parsed.
    private static func abridged(_ bytes: UnsafeBufferPointer<UInt8>, survey: SourceSurvey) -> FileTemplate? {
        guard let abridgement = Abridgement(bytes, survey: survey) else { return nil }
        let tree: SourceFileSyntax = abridgement.bytes.withUnsafeBufferPointer(parse)
        guard !tree.hasError else { return nil }
        let lowerer = Lowerer(bytes: bytes, survey: survey, abridgement: abridgement)
        let template: FileTemplate = lowerer.file(tree)
        return lowerer.isWhole && template.refusal == nil ? template : nil
    }

    private static func parse(_ bytes: UnsafeBufferPointer<UInt8>) -> SourceFileSyntax {
        Parser.parse(source: bytes, maximumNestingLevel: nestingLimit)
    }

    private static func refused(_ problem: SourceProblem) -> FileTemplate {
        var template = FileTemplate()
        template.refusal = problem
        return template
    }
}
