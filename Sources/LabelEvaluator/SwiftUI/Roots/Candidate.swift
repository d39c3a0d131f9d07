import LabelTemplate
import LabelTree

/// A declaration that may build views, and so may have to be run for its own sake.
struct Candidate: Sendable {
    let member: Member
    let type: TypeDeclaration?
    let file: FileID
    /// For a view's body, the view's initialisers and stored properties.
    let setUp: [Member]
    let givesView: Bool
    /// Whether a preview in its file uses it.
    var isPreviewed: Bool = false

    var origin: Origin { Origin(file: file, span: member.span) }

    /// The body of a view, a modifier or a style, which code reaches by naming the type.
    var isBody: Bool { type != nil && (member.name == "body" || member.name == "makeBody") }

    var name: String { isBody ? type?.path.last ?? "" : member.name }

    /// Whether it never ships if only previews use it. Any other view that only a preview uses may be a new screen.
    var isAside: Bool {
        type?.isFilePrivate ?? member.isFilePrivate || member.buildCondition == .flag("DEBUG")
            || name.contains("Preview") && !name.hasSuffix("View") && type?.isExported != true
    }

    func mentions(among names: NameSet) -> [Mention] { ([member] + setUp).flatMap { $0.mentions(among: names) } }

    /// All candidates of the view files, whatever their `#if`s, and the names by which code refers to views.
    static func all(in source: any TemplateSource, by workers: some Workers) -> ([Candidate], viewNames: NameSet) {
        let templates = source.viewFiles.map { (file: $0, template: source.template(of: $0)) }
        var names = SwiftUINames.controls.union(NameSet(words: "Label tabItem onTapGesture rootView")).union(
            NameSet(templates.flatMap(\.template.viewTypeNames)))
        let byFile: [[Candidate]] = workers.map(templates) { [names] file, template in
            var candidates: [Candidate] = []
            for (type, members) in template.types.map({ ($0, $0.members) }) + [(nil, template.globals)] {
                let hasBody = members.contains { $0.name == "body" && $0.givesView }
                func isSetUp(_ member: Member) -> Bool {
                    // An initialiser of a value builds no more than its caller asks for.
                    member.kind == .initializer
                        ? type?.kind != .classType : hasBody && (member.kind == .constant || member.kind == .variable)
                }
                for member in members where member.kind != .enumCase && !isSetUp(member) {
                    let givesView = member.givesView
                    guard givesView || member.mentions(anyOf: names), member.body != nil else { continue }
                    let setUp = member.name == "body" ? members.filter(isSetUp) : []
                    var candidate = Candidate(
                        member: member, type: type, file: file, setUp: setUp, givesView: givesView)
                    candidate.isPreviewed = template.previewedNames.contains(candidate.name)
                    candidates.append(candidate)
                }
            }
            return candidates
        }
        let candidates = byFile.flatMap { $0 }
        for candidate in candidates where candidate.givesView && !candidate.isBody {
            names.insert(candidate.member.name)
        }
        return (candidates, names)
    }
}

extension FileTemplate {
    package var viewTypeNames: [String] {
        types.filter { $0.members.contains { $0.name == "body" && $0.givesView } }.compactMap(\.path.last)
    }
}

extension Member {
    package var givesView: Bool {
        guard let type = type?.unwrapped, let name = type.simpleName else { return false }
        return SwiftUINames.all.isOpaqueView(type) || SwiftUINames.controls.contains(name) && mentions(anyOf: [name])
    }
}
