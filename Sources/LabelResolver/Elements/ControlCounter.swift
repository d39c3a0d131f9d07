import LabelTree

/// Counts what a view has at one time in its own place, leaving aside what it presents elsewhere.
package final class ControlCounter {
    /// Each count is none, one, or two for more.
    package struct Tally {
        /// Those that assistive technologies can reach.
        var controls: Int = 0
        /// All controls. Anything else that speaks, and any container that is not a view, counts as more.
        fileprivate var parts: Int = 0

        /// Whether a modifier on the view reaches one control and nothing else.
        package var isLoneControl: Bool { parts == 1 }
    }

    private static let layouts: [Container] = [.group, .horizontalStack, .verticalStack, .depthStack]
    private var known: [ObjectIdentifier: Tally] = [:]

    package init() {}

    package func tally(of view: Resolved) -> Tally {
        switch view {
        case .control: return Tally(controls: 1, parts: 1)
        case .text, .image, .label, .opaque: return Tally(controls: sum(view).controls, parts: 2)
        case .container(let kind, _, _) where !Self.layouts.contains(kind):
            return Tally(controls: sum(view).controls, parts: 2)
        case .annotated(let base, .presents), .annotated(let base, .background(.opaque)): return tally(of: base)
        case .annotated(let base, .speech(.hidden)): return Tally(parts: tally(of: base).parts)
        case .choice(_, let first, let second):
            let (one, other) = (tally(of: first), tally(of: second))
            return Tally(controls: max(one.controls, other.controls), parts: max(one.parts, other.parts))
        case .body(let body, _):
            let tally: Tally = known[ObjectIdentifier(body)] ?? tally(of: body.content)
            known[ObjectIdentifier(body)] = tally
            return tally
        case .shape, .annotated, .container: return sum(view)
        }
    }

    private func sum(_ view: Resolved) -> Tally {
        view.children.map(tally).reduce(Tally()) {
            Tally(controls: min(2, $0.controls + $1.controls), parts: min(2, $0.parts + $1.parts))
        }
    }
}
