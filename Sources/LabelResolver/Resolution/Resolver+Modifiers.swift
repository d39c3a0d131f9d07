import LabelTree

extension Resolver {
    func resolve(_ base: Node, with modifier: Modifier, at origin: Origin?, in outer: Environment) -> Resolved {
        switch modifier {
        case .labelStyle(let style):
            return resolve(base, styledBy: style, at: origin, in: outer)
        case .accessibility(.label(let text)):
            return .annotated(resolve(base, with: .label(text), in: outer), .trace(.accessibilityLabel(origin)))
        case .accessibility(let modifier): return resolve(base, with: modifier, in: outer)
        case .tapGesture(let callers, let onlyMovesFocus):
            return resolveTapGesture(on: base, callers: callers, onlyMovesFocus: onlyMovesFocus, at: origin, in: outer)
        case .overlay(let layer):
            return .annotated(resolve(base, in: outer), .overlay(resolve(layer, in: outer.onBackground)))
        case .background(let layer):
            return .annotated(resolve(base, in: outer.onBackground), .background(resolve(layer, in: outer)))
        case .presents(let content):
            return .annotated(resolve(base, in: outer), .presents(resolve(content, in: outer.detached)))
        case .detail(.value(let phrase)):
            return resolve(base, inheriting: .detail(.value(bound(phrase, to: outer.platform))), at: origin, in: outer)
        case .detail(.hint(let phrase)):
            return .annotated(resolve(base, in: outer), .detail(.hint(bound(phrase, to: outer.platform))))
        case .mark(let mark): return .annotated(resolve(base, in: outer), .mark(mark))
        case .systemText(let kind, let text):
            return .annotated(resolve(base, in: outer), .systemText(kind, resolve(given: text, in: outer), origin))
        case .detail(let detail): return .annotated(resolve(base, in: outer), .detail(detail))
        case .supplied(let call) where !outer.calls.contains(where: { $0 == call }):
            return .annotated(resolve(base, in: outer), .supplied(by: call))
        case .buttonTrait: return .annotated(resolve(base, in: outer), .trace(.buttonTrait))
        case .font(nil) where outer.inherited.look.font == nil,
            .foreground(nil) where outer.inherited.look.color == nil:
            return resolve(base, in: outer)
        default:
            return resolve(base, inheriting: modifier, at: origin, in: outer)
        }
    }

    /// For the modifiers that change the environment, which is costly to copy.
    private func resolve(_ base: Node, inheriting modifier: Modifier, at origin: Origin?, in outer: Environment)
        -> Resolved
    {
        var inner = outer
        switch modifier {
        case .labelStyle, .accessibility, .tapGesture, .buttonTrait, .overlay, .background, .presents, .mark,
            .systemText:
            break
        case .detail(let detail):
            inner.inherited.hasSpokenValue = true
            return .annotated(resolve(base, in: inner), .detail(detail))
        case .inputLabels(let texts):
            let labels: [Phrase] = texts.flatMap { readings(of: $0, in: outer).compactMap(\.name) }
            inner.inherited.inputLabels = outer.inherited.inputLabels ?? labels
            return .annotated(resolve(base, in: inner), .trace(.inputLabels(labels)))
        case .compactDates(let isCompact): inner.inherited.hasCompactDates = isCompact
        case .tableColumn: inner.inherited.isInTableColumn = true
        case .menuIcons: inner.inherited.hasMenuIcons = true
        case .smallFrame: inner.inherited.look.isInSmallFrame = true
        case .redacted: inner.inherited.look.isRedacted = true
        case .buttonStyle(let style): inner.buttonStyles.push(style, identity: style.identity)
        case .toggleStyle(let style): inner.toggleStyles.push(style, identity: style.identity)
        case .pickerStyle(let style): inner.inherited.pickerStyle = style
        case .pagedTabs(let isPaged): inner.inherited.hasPagedTabs = isPaged
        case .labelsHidden(let isHidden): inner.inherited.hidesLabels = isHidden
        case .typeSize(let range):
            hasBoundedTypeSize = true
            inner.inherited.context.typeSize = min(
                max(outer.inherited.context.typeSize, range.lowerBound), range.upperBound)
        case .keyboardShortcut: inner.inherited.hasKeyboardShortcut = true
        case .font(let font): inner.inherited.look.setFont(font, at: origin)
        case .typeface(let face): inner.inherited.look.faceChanges = face.over(outer.inherited.look.faceChanges)
        case .foreground(let color): inner.inherited.look.setColor(color, at: origin)
        case .textSelection(let isEnabled):
            (inner.inherited.look.isSelectable, inner.inherited.look.isLaidOutBySystem) = (isEnabled, false)
        case .disabled(let isDisabled): inner.inherited.look.disable(isDisabled)
        case .timedState(let state): inner.inherited.look.timedStates.append(state)
        case .toolkit(let toolkit): inner.inherited.look.toolkit = toolkit
        case .laidOutBySystem: inner.inherited.look.isLaidOutBySystem = true
        case .fixedAppearance: inner.inherited.look.hasFixedAppearance = true
        case .variesWithTypeSize: styleReach.doubt(outer.labelStyles)
        case .variesWithDevice: deviceReadCount += 1
        case .values(let values): inner.inherited.context.values = values
        case .visual(let visual):
            if case .tint(let color) = visual { inner.inherited.look.isTintedAsBackground = color.isSystemBackground }
            return .annotated(resolve(base, in: inner), .visual(visual))
        case .help(let text):
            inner.inherited.help = outer.inherited.help ?? readings(of: text, in: outer).lazy.compactMap(\.name).first
        case .invisible:
            inner.inherited.isHidden = true
            return .annotated(.annotated(resolve(base, in: inner), .speech(.hidden)), .undrawn)
        case .supplied(let call):
            // Content belongs to the body that wrote it, so `Card { Card {} }` is no recursion.
            while let popped = inner.calls.pop(), popped != call {}
            return .annotated(resolve(base, in: inner), .supplied(by: call))
        }
        return resolve(base, in: inner)
    }

    func readings(of node: Node, in outer: Environment) -> [Reading] { resolve(given: node, in: outer).readings }

    /// Resolves text that is given to a modifier and is not among the view's own content.
    private func resolve(given node: Node, in outer: Environment) -> Resolved {
        var inner = outer.detached
        inner.inherited.isInsideElement = true
        return resolve(node, in: inner)
    }
}
