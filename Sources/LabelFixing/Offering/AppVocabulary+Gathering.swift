import LabelAnalysis
import LabelTemplate
import LabelTree

extension AppVocabulary {
    /// From the default string tables, the names of controls, and the literals that views are given.
    init(of evidence: Evidence) {
        let named: [String] = evidence.records.values.flatMap { record in
            record.appearances.filter(\.isNamed).compactMap { $0.name.flatMap(GivenNames.plainWords) }
        }
        let written: [String] = evidence.sources.viewFiles.flatMap { evidence.sources.template(of: $0).shownLiterals }
        self.init(texts: Set(evidence.strings.sourceWordings + named + written).filter(Self.isProse))
    }

    /// A key or an icon's name is no more for users than an identifier is.
    private static func isProse(_ text: String) -> Bool {
        text.utf8.contains(UInt8(ascii: " "))
            || text.first?.isUppercase == true && Wordlist.words(in: text).count == 1
    }
}

extension FileTemplate {
    fileprivate var shownLiterals: [String] {
        var found: [String] = []
        let walker = Walker { expression in
            guard case .call(let callee, let arguments, _) = expression, callee.showsItsArguments else { return false }
            for case .string(let segments, _) in arguments.map(\.value) {
                for case .literal(let text) in segments { found.append(text) }
            }
            return false
        }
        for member in types.flatMap(\.members) where member.givesView { walker.finds(in: member) }
        return found
    }
}

extension Expr {
    /// A view or a title, and not a call such as `print`.
    fileprivate var showsItsArguments: Bool {
        switch self {
        case .name(let name, _): name.first?.isUppercase == true && name != "Image"
        case .member(_, let name, _, _): name.hasSuffix("Title")
        default: false
        }
    }
}
