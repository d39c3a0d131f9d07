import LabelTemplate
import LabelTree

// Puts back into a template what the abridgement kept from the parser.
extension Lowerer {
    /// Whether each guess of the abridgement has proved right.
    var isWhole: Bool { !missesCode && foundCount == abridgement.map { $0.members.count + $0.handlers.count } }

    /// All the members of a type, in order.
    func adding(skippedAfter brace: Int, to parsed: [Member], isFilePrivate: Bool) -> [Member] {
        guard let skipped = abridgement?.members[brace] else { return parsed }
        foundCount += 1
        var following: PostponedCode?
        let members: [Member] = skipped.enumerated().reversed().compactMap { position, skipped in
            let extent: MemberExtent = skipped.extent
            guard let kind = extent.kind, let name = extent.name else { return nil }
            let start: Int = kind == .enumCase ? name.lowerBound : extent.start
            var member = Member(kind: kind, name: text(name), span: span(from: start, to: extent.end))
            member.isStatic = extent.isStatic
            member.isFilePrivate = extent.isFilePrivate || isFilePrivate
            member.buildCondition = fileCondition
            if let code = skipped.code {
                member.code = code
            } else {
                // The body of a function without a result is never lowered.
                let end: Int? = kind == .function && !extent.givesValue ? extent.block : nil
                // A table of constants is read from top to bottom. Short chains keep their release shallow.
                let isInTable: Bool = kind == .constant && extent.isStatic
                let code = postponed(
                    extent.start..<(end ?? extent.end), name: member.name, following: isInTable ? following : nil)
                following = isInTable && position % 32 != 0 ? code : nil
                member.postpone(code)
            }
            return member
        }
        return (parsed + members).sorted { $0.span.start < $1.span.start }
    }

    /// For a member that was parsed without its body.
    func postpone(_ member: inout Member, at place: Range<Int>) {
        if survey.hasViewMarker(in: place) { missesCode = true }
        member.postpone(postponed(place, name: member.name))
    }

    /// The statements of the closure that ends at an offset, if they were left out.
    func handler(endingAt end: Int) -> PostponedCode? {
        guard let statements = abridgement?.handler(endingAt: end - 1) else { return nil }
        let code: PostponedCode = postponed(statements, name: nil)
        foundCount += 1
        handlers.append(code)
        return code
    }

    private func postponed(_ place: Range<Int>, name: String?, following: PostponedCode? = nil) -> PostponedCode {
        let text = Array(UnsafeBufferPointer(rebasing: bytes[place]))
        let source = PostponedCode.Source(name: name, text: text, offset: place.lowerBound, typePath: typePath)
        return PostponedCode(source, following: following, lower: Lowering.lowerPostponed)
    }
}
