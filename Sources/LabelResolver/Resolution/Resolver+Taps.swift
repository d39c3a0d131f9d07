import LabelTree

extension Resolver {
    /// A tap gesture makes a control of an image or a small shape. On a screen or a backdrop it is a convenience.
    func resolveTapGesture(
        on base: Node, callers: [Origin], onlyMovesFocus: Bool, changes: Set<String>, at origin: Origin?,
        in outer: Environment
    ) -> AccessibilityNode {
        let resolved: AccessibilityNode = resolve(base, in: outer)
        guard !outer[.isInsideElement] else { return resolved }
        let held: NodeSummary.Views = resolved.summary.views
        var view: AccessibilityNode = resolved
        if let kind = kind(ofTapped: base, holding: held, in: outer) {
            var control = Control(kind, label: base, callers: callers, origin: origin)
            control.changes = changes
            view = finish(
                control, label: resolved, content: .empty, setting: outer.setting, chrome: .plain, in: outer)
        } else if !held.contains(.text) {
            return resolved
        }
        guard held.isDisjoint(with: [.control, .opaque, .region]), !outer[.isHidden], !onlyMovesFocus,
            case let states = appearances(of: resolved.readings, in: outer),
            states.allSatisfy({ $0.texts.count <= ResolverLimits.textsPerTappedView }),
            let name = states.first(where: { $0.isNamed && !$0.isOnlyProgress })?.name
        else { return view }
        for cue in view.control == nil ? resolved.cues.filter({ !states.tell($0) }) : [] {
            view = view.with(.trace(.concern(Concern(.unspoken(cue.amid(changesTo: changes)), at: origin))))
        }
        return held.contains(.buttonTrait) ? view : view.with(.trace(.plainTap(name: name, origin)))
    }

    private func kind(ofTapped base: Node, holding held: NodeSummary.Views, in outer: Environment) -> Control.Kind? {
        if held.content.isEmpty {
            // A colour that fills the view around it is a layer over that view, however small the view is.
            let isLayer: Bool = held.contains(.color) && outer[.isInSmallFrame]
            return held.intersection(.shapes) == .smallShape && !isLayer ? .tappableShape : nil
        }
        if held.content == .image { return .tappableImage }
        // What cannot be read may be a row. It counts where it is declared a button, is a bare image in some state, or
        // is a third-party view.
        guard held.content.isSubset(of: [.image, .opaque]),
            !held.isDisjoint(with: [.buttonTrait, .image, .thirdParty])
        else { return nil }
        // Bodies that are spared outside a control are read inside one.
        var inner = outer
        inner[.isInsideElement] = true
        let whole: AccessibilityNode = resolve(base, in: inner)
        guard whole.summary.views.content == held.content else { return nil }
        if whole.readings.contains(where: { !$0.bareImages.isEmpty && $0.pieces.isEmpty && $0.doubt == nil }) {
            return .tappableImage
        }
        return held.isDisjoint(with: [.buttonTrait, .thirdParty]) ? nil : .tappableView
    }
}
