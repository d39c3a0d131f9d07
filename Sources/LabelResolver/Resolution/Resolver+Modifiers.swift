import LabelTree

extension Resolver {
    func resolve(_ base: Node, with modifier: Modifier, at origin: Origin?, in outer: Environment) -> AccessibilityNode
    {
        func annotated(_ annotation: Annotation) -> AccessibilityNode { resolve(base, in: outer).with(annotation) }
        func looking(_ change: Look.Change) -> AccessibilityNode { resolve(base, in: outer).with(look: [change]) }
        func inheriting(_ change: (inout Environment) -> Void) -> AccessibilityNode {
            var inner: Environment = outer
            change(&inner)
            return resolve(base, in: inner)
        }
        switch modifier {
        case .labelStyle(let style): return resolve(base, styledBy: style, at: origin, in: outer)
        case .accessibility(.label(let text)):
            return resolve(base, with: .label(text), in: outer).with(.trace(.accessibilityLabel(origin)))
        case .accessibility(let modifier): return resolve(base, with: modifier, in: outer)
        case .invisible: return resolve(base, with: .hidden, in: outer).with(.undrawn)
        case .tapGesture(let callers, let onlyMovesFocus, let changes):
            return resolveTapGesture(
                on: base, callers: callers, onlyMovesFocus: onlyMovesFocus, changes: changes, at: origin, in: outer)
        case .gesture(let barrier): return resolve(base, in: outer).worked(by: barrier, at: origin)
        case .cue(let cue): return looking(.cue(cue))
        case .inert: return looking(.inert)
        case .concern(let concern): return annotated(.trace(.concern(concern)))
        case .overlay(let layer):
            return resolve(base, in: outer).with(.overlay(resolve(layer, in: outer).with(look: [.background])))
        case .background(let layer):
            let behind: AccessibilityNode = resolve(layer, in: outer)
            return looking(behind.fill.map(Look.Change.backdrop) ?? .background).with(.background(behind))
        case .presents(let content):
            return resolve(base, in: outer).with(.presents(resolve(content, in: outer.detached)))
        case .systemText(let kind, let text):
            return resolve(base, in: outer).with(.systemText(kind, resolve(given: text, in: outer), origin))
        case .mark(let mark): return annotated(.mark(mark))
        case .buttonTrait: return annotated(.trace(.buttonTrait))
        case .supplied(let call) where !outer.calls.contains(where: { $0.origin == call }):
            return annotated(.supplied(by: call))
        case .supplied(let call):
            return inheriting { inner in
                // Content belongs to the body that wrote it, so `Card { Card {} }` is no recursion.
                while let popped = inner.calls.pop() {
                    inner.opensScreen = inner.opensScreen || popped.screen != nil
                    if popped.origin == call { break }
                }
            }.with(.supplied(by: call))

        case .worded(let kind, let text):
            return inheriting { if kind == .value { $0.naming.hasSpokenValue = true } }
                .with(details(kind.detail, wordedBy: text, in: outer))
        case .actions(let controls): return resolve(base, in: outer).with(resolve(given: controls, in: outer).actions)
        case .undrawn: return annotated(.undrawn)
        case .detail(let detail): return annotated(.detail(detail))
        case .inputLabels(let texts):
            let labels: [Phrase] = texts.flatMap { readings(of: $0, in: outer).compactMap(\.name) }
            return inheriting { $0.naming.inputLabels = $0.naming.inputLabels ?? labels }.with(
                .trace(.inputLabels(labels)))
        case .help(let text):
            let hints: [AssistiveDetail] = details(AssistiveDetail.help, wordedBy: text, in: outer)
            return inheriting { $0.naming.help = $0.naming.help ?? hints.lazy.compactMap(\.tooltip).first }.with(hints)

        case .buttonStyle(let style):
            return inheriting { $0.controlStyles.buttons.push(style, identity: style.identity) }
        case .toggleStyle(let style):
            return inheriting { $0.controlStyles.toggles.push(style, identity: style.identity) }
        case .pickerStyle(let style): return inheriting { $0.controlStyles.picker = style }
        case .compactDates(let isCompact): return inheriting { $0[.hasWideDates] = !isCompact }
        case .tableColumn: return inheriting { $0[.isInTableColumn] = true }
        case .menuIcons: return inheriting { $0[.hasMenuIcons] = true }
        case .smallFrame: return inheriting { $0[.isInSmallFrame] = true }
        case .pagedTabs(let isPaged): return inheriting { $0[.hasPagedTabs] = isPaged }
        case .labelsHidden(let isHidden): return inheriting { $0[.hidesLabels] = isHidden }
        case .keyboardShortcut: return inheriting { $0[.hasKeyboardShortcut] = true }
        case .values(let values): return inheriting { $0.frontEndValues = values }
        case .variesWithTypeSize: return inheriting { $0.doubtLabelStyles() }

        case .visual(.tint(let color)):
            return inheriting { $0[.isTintedAsBackground] = color.isSystemBackground }.with(.visual(.tint(color)))
        case .visual(let visual): return annotated(.visual(visual))
        case .typeSize(let range):
            let view: AccessibilityNode = inheriting { $0.typeSize = range.clamping($0.typeSize) }.with(look: [
                .typeSizes(range)
            ])
            let capsScreen: Bool =
                range.upperBound < .accessibility1 && (view.summary.hasTitle || view.summary.views.contains(.region))
            return capsScreen ? view.with(.trace(.concern(Concern(.cappedTypeSize, at: origin)))) : view
        case .font(let font):
            return inheriting { $0[.hasIconFont] = font?.drawsIcons == true }.with(look: [.font(font, origin)])
        case .typeface(let face): return looking(.typeface(face))
        case .foreground(let color): return looking(.color(color, origin))
        case .textSelection(let isEnabled): return looking(.selectable(isEnabled && outer.platform.hasTextSelection))
        case .disabled: return looking(.disabled)
        case .disabledWhen(let condition): return looking(.disabledWhen(condition))
        case .timedState(let state): return looking(.timedState(state))
        case .toolkit(let toolkit): return looking(.toolkit(toolkit))
        case .laidOutBySystem: return looking(.laidOutBySystem)
        case .fixedAppearance: return looking(.fixedAppearance)
        case .redacted: return looking(.redacted)
        }
    }

    func readings(of node: Node, in outer: Environment) -> [Reading] { resolve(given: node, in: outer).readings }

    /// Resolves text that is given to a modifier and is not among the view's own content.
    func resolve(given node: Node, in outer: Environment) -> AccessibilityNode {
        var inner: Environment = outer.detached
        inner[.isInsideElement] = true
        return resolve(node, in: inner)
    }
}

extension AssistiveDetail {
    fileprivate var tooltip: Phrase? {
        switch self {
        case .help(let phrase): phrase.isBlank ? nil : phrase
        case .when(_, let inner): inner.tooltip
        default: nil
        }
    }
}
