import LabelTemplate
import LabelTree

/// What a project's view code consists of, whatever the platform.
package struct ViewCandidates: Sendable {
    let candidates: [Candidate]
    let viewNames: NameSet
    let graph: MentionGraph

    let focus: Focus?

    /// - Parameter files: If given, only what bears on these files is evaluated.
    package init(source: any TemplateSource, focusingOn files: Set<FileID>?, by workers: some Workers) {
        (candidates, viewNames) = Candidate.all(in: source, by: workers)
        graph = MentionGraph(candidates, by: workers)
        focus = files.map { [candidates, graph] in Focus(on: $0, among: candidates, graph: graph) }
    }
}

/// Decides what to run next: views that no other view uses, then whatever has not been reached.
struct RootQueue {
    enum Root {
        case declaration(Declaration)
        /// A closure that nothing was seen to call, or a view that was handed to code that is not followed.
        /// It has a device where the code that made it depended on that.
        case stray(Value, device: Platform?)
    }

    private struct Stray {
        let value: Value
        let closure: Origin?
        var device: Platform?
    }

    private let index: ProjectIndex
    private let survey: ViewCandidates
    private var position = 0
    /// Candidates that this platform's build never uses.
    private var unused: Set<Int> = []
    private var ran: Set<Origin> = []
    private var referenced: Set<Origin> = []
    private var notedClosures: Set<Origin> = []
    /// The closures that ran as roots, and the same with their devices.
    private var takenClosures: Set<Origin> = []
    private var takenUses: Set<Fingerprint> = []
    private var strays: [Stray] = []
    private var viewMembers: [String: [Int]] = [:]

    init(index: ProjectIndex, survey: ViewCandidates) {
        self.index = index
        self.survey = survey
        for (position, candidate) in survey.candidates.enumerated() where !candidate.isBody && isCompiled(candidate) {
            viewMembers[candidate.name, default: []].append(position)
        }
    }

    var focus: Focus? { survey.focus }

    func namesView(_ name: String) -> Bool { survey.viewNames.contains(name) }

    func onlyViewMember(named name: String) -> Declaration? {
        guard let named = viewMembers[name], named.count == 1, survey.candidates[named[0]].givesView else {
            return nil
        }
        return declaration(of: survey.candidates[named[0]])
    }

    mutating func noteRun(of declaration: Declaration) { ran.insert(declaration.origin) }

    mutating func noteReference(to declaration: Declaration) { referenced.insert(declaration.origin) }

    mutating func noteRun(ofClosureAt origin: Origin) { ran.insert(origin) }

    mutating func noteClosure(_ closure: Value, at origin: Origin) {
        if notedClosures.insert(origin).inserted { strays.append(Stray(value: closure, closure: origin)) }
    }

    mutating func noteStray(_ value: Value) { strays.append(Stray(value: value, closure: nil)) }

    var strayCount: Int { strays.count }

    /// Keeps the latest strays to one device, and lets another note its own.
    mutating func confineStrays(after count: Int, to device: Platform) {
        for position in count..<strays.count {
            strays[position].device = device
            if let origin = strays[position].closure { notedClosures.remove(origin) }
        }
    }

    /// Call it only once the last root has been resolved, since resolving is what reaches other views.
    mutating func next() -> Root? {
        while let stray = strays.popLast() {
            let root = Root.stray(stray.value, device: stray.device)
            guard let origin = stray.closure, case .closure(let closure, _) = stray.value.kind else { return root }
            let use = Fingerprint(stray.device?.rawValue ?? "").adding(origin)
            guard !ran.contains(origin) || takenClosures.contains(origin) && !takenUses.contains(use) else { continue }
            let wanted = focus.flatMap { $0.files.contains(origin.file) ? nil : $0.names } ?? survey.viewNames
            guard Expr.closure(closure).mentions(anyOf: wanted) else { continue }
            takenClosures.insert(origin)
            takenUses.insert(use)
            return root
        }
        while position < survey.graph.order.count {
            let current = survey.graph.order[position]
            position += 1
            let candidate = survey.candidates[current]
            guard !ran.contains(candidate.origin), focus?.declarations.contains(candidate.origin) != false else {
                continue
            }
            if isUsed(current), let declaration = declaration(of: candidate), !isStyleBody(declaration) {
                return .declaration(declaration)
            }
            unused.insert(current)
        }
        return nil
    }

    private func isUsed(_ current: Int) -> Bool {
        let candidate = survey.candidates[current]
        guard isCompiled(candidate) else { return false }
        let all = survey.graph.uses[current]
        guard !all.isEmpty, !referenced.contains(candidate.origin) else { return true }
        return all.contains { use in
            let user = survey.candidates[use.user]
            guard !unused.contains(use.user), isCompiled(user), index.build.truth(of: use.buildCondition) != .no else {
                return false
            }
            // Code of the same type ran and never came to it, so it lies in a branch that is not taken.
            return candidate.isBody || !candidate.givesView || user.type?.path != candidate.type?.path
                || !ran.contains(user.origin)
        }
    }

    private func isCompiled(_ candidate: Candidate) -> Bool {
        index.build.truth(of: candidate.member.buildCondition) != .no
            && index.isCompiled(candidate.file)
    }

    /// Such a body means something only for the control that it styles.
    private func isStyleBody(_ declaration: Declaration) -> Bool {
        declaration.member.name == "makeBody"
            && declaration.owner.map { index.conforms($0, toAnyOf: SwiftUINames.styleProtocols) } == true
    }

    private func declaration(of candidate: Candidate) -> Declaration? {
        guard let type = candidate.type else {
            return Declaration(candidate.member, at: Place(file: candidate.file), owner: nil)
        }
        return index.type(of: type, in: candidate.file).members[candidate.member.name]?.first {
            $0.origin == candidate.origin
        }
    }
}
