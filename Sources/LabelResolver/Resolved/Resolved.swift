import LabelTree

/// A view with its styles applied, its slots filled and its controls named.
package indirect enum Resolved: Sendable {
    case text(Phrase, Look, Origin?)
    case image(ImageContent, Look, Origin?)
    case shape(ShapeKind, Look)
    case label(ResolvedLabel)
    case control(ResolvedControl)
    case container(Container, [Resolved], Origin?)
    case annotated(Resolved, Annotation)
    case choice(Condition, Resolved, Resolved)
    /// A body and the call that reached it. Many calls may share one body.
    case body(ResolvedBody, call: Origin?)
    case opaque(reason: String)

    package static var empty: Resolved { .container(.group, [], nil) }

    /// The views directly inside this one, wherever they are drawn.
    package var children: [Resolved] {
        var children: [Resolved] = []
        forEachChild { children.append($0) }
        return children
    }

    /// Goes through `children` without making a list of them.
    package func forEachChild(_ visit: (Resolved) -> Void) {
        switch self {
        case .text, .image, .shape, .opaque: break
        case .label(let label): visit(label.drawn)
        case .control(let control):
            visit(control.label)
            visit(control.content)
        case .container(_, let children, _): for child in children { visit(child) }
        case .annotated(let first, .overlay(let second)), .annotated(let first, .background(let second)),
            .annotated(let first, .presents(let second)), .choice(_, let first, let second):
            visit(first)
            visit(second)
        case .annotated(let base, _): visit(base)
        case .body(let body, _): visit(body.content)
        }
    }
}

package enum Annotation: Sendable {
    case overlay(Resolved)
    case background(Resolved)
    /// Content that is drawn elsewhere: a toolbar, a sheet, a tab.
    case presents(Resolved)
    /// Replaces what the view says.
    case speech(Speech)
    /// Not drawn, though still spoken, like the title under `.iconOnly`.
    case undrawn
    /// The title of the label whose custom style is drawing it.
    case styledTitle
    case supplied(by: Origin)
    case visual(Visual)
    case detail(AssistiveDetail)
    /// `accessibilityElement(children: .combine)`.
    case merged
    /// `accessibilityElement(children: .contain)`.
    case contained
    case trace(Trace)
    case mark(ScreenMark)
    case systemText(SystemText, Resolved, Origin?)
}

/// What the rules need to know of how a view was written. It changes nothing that is drawn or spoken.
package enum Trace: Sendable {
    /// The view is drawn an unknown number of times.
    case repeated
    case accessibilityLabel(Origin?)
    case labelStyle(LabelStyleFate, Origin?)
    case inputLabels([Phrase])
    case buttonTrait
    /// A tap gesture on a view that has a name, and nothing in it that says that it can be pressed.
    case plainTap(name: Words, Origin?)
}

/// What accessibility modifiers make a view say.
package enum Speech: Equatable, Sendable {
    case label([Reading])
    /// The stand-in's name replaces the view's own, even when it has none.
    case standIn([Reading])
    case hidden
    /// `accessibilityElement(children: .ignore)` without a label.
    case muted
    case unknown(reason: String)

    /// It is part of the key for each body under it, and readings are slow to compare.
    var digest: Fingerprint {
        guard case .label(let readings) = self else { return Fingerprint() }
        return Fingerprint().adding(readings.count).adding(readings.first?.pieces.first?.phrase.hashValue ?? 0)
    }
}

package final class ResolvedBody: Sendable {
    /// Worked out when first asked for.
    struct Summary {
        var readings: [Reading]?
        var traits: Traits?
        var styleReach: StyleReach = StyleReach()
    }

    package let content: Resolved
    /// The `body` of the view's type, where it is that of a type in the project.
    let definition: Origin?
    let summary: Locked<Summary> = Locked(Summary())

    init(_ content: Resolved, definition: Origin?) { (self.content, self.definition) = (content, definition) }
}

package final class ResolvedLabel: Sendable {
    package let drawn: Resolved
    /// The title, where a custom style may have left it out of `drawn`.
    let titleUnderCustomStyle: Resolved?
    /// Nil under a custom style. Otherwise `drawn` is a stack of the icon and the title.
    package let presentation: Presentation?
    package let origin: Origin?
    /// Empty for a label that is part of a control or of another label.
    package let appearances: [Appearance]
    package let isHidden: Bool

    init(
        drawn: Resolved, titleUnderCustomStyle: Resolved?, presentation: Presentation?, origin: Origin?,
        appearances: [Appearance] = [], isHidden: Bool = false
    ) {
        (self.drawn, self.titleUnderCustomStyle) = (drawn, titleUnderCustomStyle)
        (self.presentation, self.origin) = (presentation, origin)
        (self.appearances, self.isHidden) = (appearances, isHidden)
    }
}

/// One use of a control: its arguments and surroundings are settled.
package struct ControlFacts: Sendable {
    /// What the control's style draws around its label.
    package enum Chrome: String, Sendable {
        case standard, plain, bordered, prominent, custom
    }

    /// What VoiceOver is reported to leave out of a picker.
    package enum Silence: Sendable {
        case segmentedTitle, wheelTitle, dateTitle, menuValue
    }

    package let kind: Control.Kind
    package let setting: Setting
    /// Where a picker draws its options.
    package let contentSetting: Setting
    package let chrome: Chrome
    package let look: Look
    package let state: Control.State?
    package let buttonRole: String?
    /// Out of reach of assistive technologies, or not on the screen at all.
    package let isHidden: Bool
    package let help: Words?
    package let origin: Origin?
    /// The outermost call that supplies the icon or the title.
    package let supplier: Origin?
    /// Set for a control of UIKit or AppKit.
    package var object: ObjectControl.Kind?
    package var toolkit: Toolkit = .swiftui
    /// False where what the control says, or that it says nothing, rests on a fact that has no source.
    package var isCertain: Bool = true
    package var silence: Silence?
    /// Drawn only where the width is compact.
    package var isInCompactWidth: Bool = false
    /// Whether the words of a group around it have gone into its name.
    var takesGroupName: Bool = false

    /// A filled button in the colour of the background does not stand out.
    package var isProminent: Bool { chrome == .prominent && !look.isTintedAsBackground }
}

package final class ResolvedControl: Sendable {
    package let facts: ControlFacts
    package let label: Resolved
    package let content: Resolved
    package let appearances: [Appearance]
    /// What the control adds to the name of a control around it.
    let readings: [Reading]

    init(facts: ControlFacts, label: Resolved, content: Resolved, appearances: [Appearance], readings: [Reading]) {
        self.facts = facts
        self.label = label
        self.content = content
        self.appearances = appearances
        self.readings = readings
    }
}
