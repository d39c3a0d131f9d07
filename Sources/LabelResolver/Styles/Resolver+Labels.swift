import LabelTree

// Styles, titles and icons are three stacks. A label pops one style and pushes its title and icon; a slot pops its
// own stack where it is drawn.
extension Resolver {
    func resolveLabel(title: Node, icon: Node, origin: Origin?, in outer: Environment) -> AccessibilityNode {
        var inner = outer
        inner[.isInsideElement] = true
        inner.naming.speech = nil
        let styles: Stack<LabelStyleContent> = outer.labelStyles
        outer.log.reads.styleReach.take(from: styles)
        let style = inner.labelStyles.pop() ?? .builtIn(.automatic)
        inner.titles.push(title)
        inner.icons.push(icon)

        var label: ResolvedLabel
        switch style {
        case .builtIn(let builtIn):
            var presentation = Presentation(of: builtIn, in: outer.setting, on: outer.platform)
            if builtIn == .automatic, outer.setting == .menu, outer[.hasMenuIcons] {
                presentation = Presentation(.both, .documented)
            }
            if presentation.variesWithDevice { outer.note(.device) }
            label = present(presentation, origin: origin, in: inner)
        case .unknown:
            label = present(Presentation(.both, .uncertain, cause: .style), origin: origin, in: inner)
        case .custom(let body):
            label = ResolvedLabel(
                drawn: resolveStyle(body, in: inner), titleUnderCustomStyle: resolve(.slot(.title), in: inner),
                origin: origin)
        }
        if !outer[.isInsideElement] {
            (label.appearances, label.isHidden) = (appearances(of: label.readings, in: outer), outer[.isHidden])
        }
        return AccessibilityNode(.label(label))
    }

    private func present(_ presentation: Presentation, origin: Origin?, in environment: Environment) -> ResolvedLabel {
        let title = resolve(.slot(.title), in: environment)
        let icon = resolve(.slot(.icon), in: environment)
        let parts: [AccessibilityNode] = [
            presentation.showsIcon ? icon : icon.with(.undrawn), presentation.showsTitle ? title : title.with(.undrawn),
        ]
        return ResolvedLabel(
            drawn: AccessibilityNode(.container(.horizontalStack, parts, nil)), presentation: presentation,
            origin: origin)
    }

    func resolveSlot(_ slot: Slot, in outer: Environment) -> AccessibilityNode {
        var inner = outer
        switch slot {
        case .title: return inner.titles.pop().map { resolve($0, in: inner).with(.styledTitle) } ?? .empty
        case .icon: return inner.icons.pop().map { resolve($0, in: inner) } ?? .empty
        case .controlLabel:
            inner[.isInsideControlStyle] = false
            return inner.controlLabels.pop().map { resolve($0, in: inner) } ?? .empty
        }
    }

    /// A style may apply itself in its own body, which would never end.
    func resolveStyle(_ body: DeferredBody, in outer: Environment) -> AccessibilityNode {
        guard outer.styleDepth < ResolverLimits.styleDepth else {
            return AccessibilityNode(.opaque(reason: "its style applies itself"))
        }
        var inner = outer
        inner.styleDepth += 1
        return resolve(expand(body, in: inner), in: inner)
    }
}

extension LabelStyleContent {
    var identity: Fingerprint? {
        switch self {
        case .builtIn(let style): Fingerprint(style.rawValue)
        case .custom(let body): body.identity
        case .unknown: Fingerprint()
        }
    }
}

extension ControlStyleContent {
    var chrome: ControlFacts.Chrome {
        switch self {
        case .standard, .switchTrack, .unknown: .standard
        case .plain: .plain
        case .bordered: .bordered
        case .prominent: .prominent
        case .custom: .custom
        }
    }

    var identity: Fingerprint? {
        switch self {
        case .standard: Fingerprint().adding(0)
        case .prominent: Fingerprint().adding(1)
        case .plain: Fingerprint().adding(2)
        case .bordered: Fingerprint().adding(3)
        case .switchTrack: Fingerprint().adding(4)
        case .custom(let body): body.identity
        case .unknown(let reason): Fingerprint(reason)
        }
    }
}
