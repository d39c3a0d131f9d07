import LabelResolver
import LabelTree

/// What an analysis leaves behind, so that fixes can be worked out later and checked against it.
struct Evidence: Sendable {
    let workspace: Workspace
    let sources: SourceStore
    let strings: StringTables
    let platforms: [Platform]
    /// By place, over the whole project.
    let records: [Origin: ControlRecord]
}

/// A control or label at its place, over all its uses and platforms.
struct ControlRecord: Sendable {
    struct Use: Sendable {
        let platform: Platform
        let setting: LabelResolver.Setting
        let chrome: ControlFacts.Chrome
        let isProminent: Bool
        let help: Words?
        let appearance: Appearance
    }

    let place: Origin
    let viewName: String?
    /// Nil for a label.
    private(set) var kind: Control.Kind?
    private(set) var buttonRole: String?
    private(set) var origins: Set<Origin> = []
    private(set) var uses: [Use] = []
    private(set) var appearances: [Appearance] = []
    /// Whether the call at the place draws this control and nothing else, so that a modifier there reaches it alone.
    private(set) var isWholeCall: Bool = false

    /// Whether the place is the expression of one of SwiftUI's own controls.
    var isBuiltHere: Bool { origins == [place] }

    var icons: [String] { Set(appearances.compactMap(\.icon)).sorted() }

    static func byPlace(in result: EngineResult) -> [Origin: ControlRecord] {
        var records: [Origin: ControlRecord] = [:]
        for element in result.elements where !element.isHidden {
            guard let place = element.place else { continue }
            records[place, default: ControlRecord(place: place, viewName: element.viewName)].add(element)
        }
        let calls = records.values.filter { !$0.isBuiltHere && $0.appearances.contains(where: \.isUnnamed) }
        var survey = CallSurvey(calls: Set(calls.map(\.place)))
        for root in result.inventories.flatMap(\.roots) where !calls.isEmpty { survey.visit(root) }
        for (place, isWhole) in survey.drawsOneControl { records[place]?.isWholeCall = isWhole }
        return records
    }

    private mutating func add(_ element: Element) {
        kind = kind ?? element.uses.first?.control.facts.kind
        buttonRole = buttonRole ?? element.uses.first?.control.facts.buttonRole
        if let origin = element.origin { origins.insert(origin) }
        appearances += element.appearances
        uses += element.uses.map { use in
            let facts: ControlFacts = use.control.facts
            return Use(
                platform: element.platform, setting: facts.setting, chrome: facts.chrome,
                isProminent: facts.isProminent, help: facts.help,
                appearance: use.appearance)
        }
    }
}

/// Finds out which of some calls draw exactly one control.
private struct CallSurvey {
    let calls: Set<Origin>
    var drawsOneControl: [Origin: Bool] = [:]
    var visited: Set<ObjectIdentifier> = []
    var counts: [ObjectIdentifier: Int] = [:]

    mutating func visit(_ view: Resolved) {
        if case .body(let body, let call) = view {
            if let call, calls.contains(call) {
                let isOne: Bool = elementCount(view) == 1
                drawsOneControl[call] = drawsOneControl[call] != false && isOne
            }
            guard visited.insert(ObjectIdentifier(body)).inserted else { return }
        }
        view.forEachChild { visit($0) }
    }

    /// One for a lone control. Anything else that speaks, and any container that is not a view, counts as more.
    private mutating func elementCount(_ view: Resolved) -> Int {
        let many = 2
        switch view {
        case .control: return 1
        case .shape: return 0
        case .text, .image, .label, .opaque: return many
        case .annotated(let base, .presents), .annotated(let base, .background(.opaque)): return elementCount(base)
        case .choice(_, let first, let second): return max(elementCount(first), elementCount(second))
        case .container(let kind, _, _) where ![.group, .horizontalStack, .verticalStack, .depthStack].contains(kind):
            return many
        case .body(let body, _):
            let count: Int = counts[ObjectIdentifier(body)] ?? elementCount(body.content)
            counts[ObjectIdentifier(body)] = count
            return count
        case .annotated, .container: return min(many, view.children.reduce(0) { $0 + elementCount($1) })
        }
    }
}
