import LabelTree

/// Reads resolved views as VoiceOver goes through them. It stops at other screens, and reads a shared body once.
final class PassageReader {
    let resolver: Resolver
    let places: ControlPlaces
    private var known: [ObjectIdentifier: (body: ResolvedBody, passage: Passage)] = [:]

    init(resolver: Resolver, places: ControlPlaces) { (self.resolver, self.places) = (resolver, places) }

    func read(_ view: Resolved) -> Passage {
        switch view {
        case .text(let phrase, _, let origin): return phrase.isBlank ? Passage() : element(.text, view, at: origin)
        case .image(let image, _, let origin):
            return image.isDecorative ? decoration(view) : element(.image, view, at: origin)
        case .shape(let shape, _): return shape == .spacer || shape == .divider ? decoration(view) : Passage()
        case .opaque(let reason): return decoration(view).changingContent { $0.lines = [Line(.unread(reason: reason))] }
        case .label(let label): return read(label)
        case .control(let control): return read(control)
        case .container(let container, let children, let origin): return read(children, in: container, at: origin)
        case .annotated(let base, let annotation): return read(base, with: annotation)
        case .choice(let condition, let first, let second):
            return routes(of: view) ?? .either(read(first), if: condition, or: read(second))
        case .body(let body, let call):
            var passage: Passage = read(body)
            guard let call else { return passage }
            let isPlace: Bool = places.origins[call] != nil
            for part in passage.parts.keys {
                passage.parts[part]?.changeLines { $0.map { $0.called(at: call, whereControlsStand: isPlace) } }
            }
            return passage
        }
    }

    func read(_ body: ResolvedBody) -> Passage {
        if let passage = known[ObjectIdentifier(body)]?.passage { return passage }
        var passage: Passage = read(body.content)
        passage.exits = passage.exits.grouped(by: ObjectIdentifier.init).map { $0[0] }
        // One line and one sketch stand for a long body, so that bodies which share others stay small.
        for (part, var stretch) in passage.parts {
            stretch.changeLines { lines in
                let isLoose: Bool = lines.count < ResolverLimits.looseLines && lines.contains { $0.priority != nil }
                let isLong: Bool = max(lines.weight, lines.count) >= ResolverLimits.stopsSaidOnce
                return lines.count > 1 && isLong && !isLoose ? lines.wrapped(in: .group(name: nil)) : lines
            }
            if stretch.sketches.count > 1 { stretch.sketches = [.container(.group, stretch.sketches)] }
            passage.parts[part] = stretch
        }
        known[ObjectIdentifier(body)] = (body, passage)
        return passage
    }

    private func decoration(_ view: Resolved) -> Passage {
        Passage().changingContent { $0.sketches = [.decoration(view)] }
    }

    private func read(_ children: [Resolved], in container: Container, at origin: Origin?) -> Passage {
        if container == .screen {
            return Passage(exits: [Exit(.window, to: .container(.group, children, nil), at: origin)])
        }
        var passage: Passage = children.reduce(into: Passage()) { $0.append(read($1)) }
        switch container {
        case .group, .screen, .menuBarExtra: return passage
        case .horizontalStack, .verticalStack, .depthStack, .controlGroup, .list:
            return passage.changingContent { stretch in
                if !stretch.sketches.isEmpty { stretch.sketches = [.container(container, stretch.sketches)] }
                if container == .list { stretch.changeLines { $0.wrapped(in: .group(name: nil)) } }
            }
        case .tabView:
            let tabs: Stretch? = passage.parts[.tabs]
            passage.exits = passage.exits.map {
                $0.way == .tab && $0.tabs == nil ? Exit(.tab, to: $0.content, at: $0.origin, tabs: tabs) : $0
            }
            return passage
        case .toolbar(.overflow) where resolver.context.platform != .mac:
            return passage.changingContent { $0 = $0.poppingUp(as: .menu) }.movingContent(to: .overflow)
        case .toolbar: return passage.movingContent(to: .trailing)
        case .menu: return passage.changingContent { $0 = $0.poppingUp(as: .menu) }
        case .contextMenu: return passage.changingContent { $0 = $0.poppingUp(as: .contextMenu) }
        case .swipeActions: return passage.changingContent { $0 = $0.poppingUp(as: .swipeActions) }
        case .alert: return passage.changingContent { $0 = $0.poppingUp(as: .alert) }.movingContent(to: .dialogs)
        }
    }

    /// What a control opens, or what a modifier presents.
    func read(_ content: Resolved, leadingBy way: ResolvedScreen.Way, from origin: Origin?) -> Passage {
        guard case .container(.screen, let children, let own) = content else { return read(content) }
        return Passage(exits: [Exit(way, to: .container(.group, children, nil), at: own ?? origin)])
    }

    private func read(_ base: Resolved, with annotation: Annotation) -> Passage {
        switch annotation {
        case .overlay(let layer): return read(base, under: read(layer), isBehind: false)
        case .background(let layer): return read(base, under: read(layer), isBehind: true)
        case .presents(let content):
            let presented: Passage = read(content, leadingBy: .sheet, from: nil)
            guard case .annotated(_, .mark(.firstInset)) = content else { return read(base).followed(by: presented) }
            return presented.followed(by: read(base))
        case .mark(.column): return Passage(exits: [Exit(.destination, to: base, at: base.firstOrigin)])
        case .systemText(let kind, let text, let origin): return read(base, giving: text, as: kind, at: origin)
        case .speech(let speech): return read(base, saying: speech)
        case .merged: return read(merging: base)
        case .contained: return read(base).changingContent { $0.changeLines { $0.wrapped(in: .group(name: nil)) } }
        case .undrawn: return read(base).changingContent { ($0.sketches, $0.drawnCount) = ([], 0) }
        case .detail(let detail): return read(base).with(.assistive(detail))
        case .trace(.buttonTrait): return read(base).with(.role(.button))
        case .trace(.repeated):
            var passage: Passage = read(base)
            for part in passage.parts.keys where part != .title && part != .dialogs {
                passage.parts[part]?.changeLines { $0.wrapped(in: .repeated) }
            }
            return passage
        case .visual(.barPlace(let place)): return read(base).movingContent(to: ScreenPart(place))
        case .visual(.caption): return read(base).changingContent { $0.sketches = [.caption($0.sketches)] }
        case .styledTitle, .supplied, .visual, .trace, .mark: return read(base)
        }
    }

    /// A layer that cannot be read is a colour or a material far more often than it holds a stop.
    private func read(_ base: Resolved, under layer: Passage, isBehind: Bool) -> Passage {
        let isBackdrop: Bool = layer.content.lines.weight == 0 && (isBehind || layer.content.lines.isEmpty)
        return read(base).followed(by: isBackdrop ? layer.changingContent { $0 = Stretch() } : layer)
    }

    private func read(_ base: Resolved, giving text: Resolved, as kind: SystemText, at origin: Origin?) -> Passage {
        let states: [Appearance] = resolver.appearances(of: text).filter { $0.nameSource != .none }
        let role: Stop.Kind = kind == .searchPrompt ? .control(.textField) : .heading
        guard let stop = Stop(role, drawn: text, states: states, at: origin) else { return read(base) }
        return kind == .title
            ? read(base).followed(by: Passage(Stretch(stop), in: .title))
            : Passage(Stretch(stop)).followed(by: read(base))
    }

    /// Where a choice is between views with titles of their own, each is a screen.
    private func routes(of choice: Resolved) -> Passage? {
        let branches: [Resolved] = choice.branches
        let titles: [String?] = branches.map { branch in
            guard let body = branch.soleView?.body else { return nil }
            return
                (branch.ownTitle.map { resolver.appearances(of: $0) }
                ?? read(body).parts[.title]?.lines.stops.first?.states)?
                .first?.name?.string
        }
        guard Set(titles.compactMap(\.self)).count > 1 else { return nil }
        return Passage(exits: branches.map { Exit(.destination, to: $0, at: $0.firstOrigin) })
    }
}

extension Passage {
    func with(_ detail: Line.Detail) -> Passage { changingContent { $0.changeLines { $0.map { $0.with(detail) } } } }
}
