import LabelTree

// Views that are one stop, whatever they are made of.
extension PassageReader {
    func element(_ kind: Stop.Kind, _ view: Resolved, at origin: Origin?) -> Passage {
        Stop(kind, drawn: view, states: resolver.appearances(of: view), at: origin).map { Passage(Stretch($0)) }
            ?? Passage()
    }

    func read(_ label: ResolvedLabel) -> Passage {
        let inside: Passage = read(label.drawn)
        guard inside.content.lines.contents.isDisjoint(with: .controls) else { return inside }
        let states: [Appearance] = resolver.appearances(of: .label(label))
        let kind: Stop.Kind = states.contains { $0.isNamed || $0.text != nil } ? .text : .image
        return inside.replaced(by: Stop(kind, drawn: .label(label), states: states, at: label.origin))
    }

    func read(_ control: ResolvedControl) -> Passage {
        let facts: ControlFacts = control.facts
        let way: ResolvedScreen.Way = facts.kind == .tab ? .tab : facts.kind == .menu ? .window : .destination
        var opened: Passage = read(control.content, leadingBy: way, from: facts.origin)
        if facts.kind == .picker {
            if facts.contentSetting == .segmentedPicker { opened = opened.with(.role(.segment)) }
            // The options of a picker that is no element stand in its place.
            if facts.isHidden { return opened }
            let isClosed: Bool = facts.contentSetting == .menu
            if isClosed { opened.content = opened.content.poppingUp(as: .options) }
            (opened.content.sketches, opened.content.drawnCount) = ([], 0)
        }
        let stop = Stop(
            .control(facts.kind.role), drawn: .control(control), states: control.appearances, control: control,
            at: facts.origin)
        let whole: Passage = read(control.label).replaced(by: stop).followed(by: opened)
        if facts.isHidden { return whole.changingContent { $0 = Stretch() } }
        return facts.kind == .tab ? whole.movingContent(to: .tabs) : whole
    }

    func read(_ base: Resolved, saying speech: Speech) -> Passage {
        let passage: Passage = read(base)
        let lines: [Line] = passage.content.lines
        let view = Resolved.annotated(base, .speech(speech))
        switch speech {
        case .unknown: return passage
        case .hidden: return passage.changingContent { $0.changeLines { _ in [] } }
        case .label where base.isRegion:
            let name: Appearance? = resolver.appearances(of: .annotated(.empty, .speech(speech))).first
            return passage.changingContent { $0.changeLines { $0.wrapped(in: .group(name: name)) } }
        // The resolver has already put the modifier's words into the names of controls.
        case _ where !lines.contents.isDisjoint(with: .controls): return passage
        case .muted: return passage.changingContent { $0.lines = $0.operable }
        case .label, .standIn: return one(view, in: passage, states: resolver.appearances(of: view))
        }
    }

    /// `accessibilityElement(children: .combine)`, which makes actions of the buttons that it holds.
    func read(merging base: Resolved) -> Passage {
        if let each = base.spreading(.merged) { return read(each) }
        let passage: Passage = read(base)
        let (lines, operable) = (passage.content.lines, passage.content.operable)
        let (view, contents) = (Resolved.annotated(base, .merged), lines.contents)
        guard !contents.isDisjoint(with: [.text, .image]) else { return passage }
        if contents.isDisjoint(with: .controls) {
            return one(view, in: passage, states: resolver.appearances(of: view))
        }

        if !contents.contains(.button), operable.weight <= ResolverLimits.looseLines {
            if operable.stops.allSatisfy({ $0.control?.facts.takesGroupName != false }) {
                return passage.changingContent { $0.lines = operable }
            }
            if let control = operable.first?.stop?.control, operable.dropFirst().allSatisfy(\.contents.isEmpty),
                let stop = Stop(
                    .control(control.facts.kind.role), drawn: view, states: resolver.appearances(of: view),
                    control: control, at: control.facts.origin)
            {
                return passage.changingContent { $0.operable.removeFirst() }.replaced(by: stop)
            }
        }
        let actions: Passage = passage.changingContent { $0.operable = $0.remains.poppingUp(as: .actions).operable }
        return one(view, in: actions, states: resolver.appearances(of: base.withoutControls))
    }

    /// One stop for a view that holds no control of its own.
    private func one(_ view: Resolved, in passage: Passage, states: [Appearance]) -> Passage {
        let lines: [Line] = passage.content.lines
        let traits: Traits = view.traits
        let kind: Stop.Kind =
            traits.contains(.buttonTrait) && !traits.contains(.control)
                || traits.contains(.buttonTrait) && lines.contents.isEmpty
            ? .control(.button) : lines.contents == .image ? .image : .text
        let stop = Stop(kind, drawn: view, states: states, at: view.firstOrigin)
        let details: [AssistiveDetail] = view.ownDetails + (lines.contents.contains(.heading) ? [.heading] : [])
        return details.reduce(passage.replaced(by: stop)) { $0.with(.assistive($1)) }
    }
}

extension Passage {
    /// With one stop for the content, after which its controls and pop-ups still come.
    fileprivate func replaced(by stop: Stop?) -> Passage {
        changingContent { stretch in
            let remains: Stretch = stretch.remains
            stretch = stop.map(Stretch.init) ?? Stretch()
            stretch.append(remains)
        }
    }
}
