package enum Modifier {
    case labelStyle(LabelStyleContent)
    case buttonStyle(ControlStyleContent)
    case toggleStyle(ControlStyleContent)
    case pickerStyle(PickerStyleKind)
    /// False for a calendar or a wheel.
    case compactDates(Bool)
    case pagedTabs(Bool)
    case labelsHidden(Bool)
    case typeSize(ClosedRange<TypeSize>)
    case accessibility(AccessibilityModifier)
    case help(Node)
    /// Keeps the view off the screen: `hidden()`, no opacity or no size.
    case invisible
    case keyboardShortcut
    /// With the calls that pass arguments to the code that adds the gesture.
    case tapGesture(callers: [Origin], onlyMovesFocus: Bool = false, changes: Set<String> = [])
    /// One that VoiceOver does not pass on.
    case gesture(Barrier)
    /// `allowsHitTesting(false)`.
    case inert
    case cue(StateCue)
    case concern(Concern)
    /// Around the cells of a table's column.
    case tableColumn
    /// The author says that the view is a button, a link or a toggle.
    case buttonTrait
    /// What Voice Control listens for.
    case inputLabels([Node])
    /// A fixed width and height, neither above `smallFrameLimit`.
    case smallFrame
    /// The content may be drawn as grey bars.
    case redacted
    /// Directly on a label, in code for the one release of macOS whose menus draw icons.
    case menuIcons
    case overlay(Node)
    case background(Node)
    /// Content that the view puts elsewhere, such as a toolbar or a sheet.
    case presents(Node)
    /// Marks content that a call passed in as an argument.
    case supplied(by: Origin)
    /// Nil goes back to the default.
    case font(FontValue?)
    case typeface(Typeface)
    /// The colour of text, symbols and shapes. A `Color` view is a `.shape(.color)` with this modifier.
    case foreground(ColorValue?)
    case textSelection(Bool)
    case disabled
    case disabledWhen(Condition)
    /// Directly on text that reads the state of a view that has timers.
    case timedState(TimedState)
    /// Directly on text that the system, or other code that is not read, lays out.
    case laidOutBySystem
    /// The view is light or dark whatever the system's appearance.
    case fixedAppearance
    /// The view may be another one at another type size, in a way that its tree does not show.
    case variesWithTypeSize
    /// Directly on a text that is a `UILabel` or an `NSTextField`.
    case toolkit(Toolkit)
    case visual(Visual)
    case detail(AssistiveDetail)
    /// A text, or a choice of texts. A branch that is empty says nothing.
    case worded(WordedDetail, Node)
    /// Controls that are not drawn. Each gives the view a custom action.
    case actions(Node)
    /// Around views that only assistive technologies meet.
    case undrawn
    case values(FrontEndValues)
    case mark(ScreenMark)
    case systemText(SystemText, Node)

    /// In points: room for a swatch, a badge or an icon, and not for a row.
    package static let smallFrameLimit: Double = 100
}

/// How a text and its view's timers meet, by the names in the source.
package struct TimedState: Hashable, Sendable {
    /// The view's members that hold or start a timer, and the state that their handlers are seen to assign.
    package var timers: Set<String> = []
    package var written: Set<String> = []
    /// The state that the text reads, and the constants by which it divides.
    package var read: Set<String> = []
    package var divisors: Set<Double> = []

    package init() {}
}

package enum AccessibilityModifier {
    case label(Node)
    case hidden
    case element(ChildBehavior)
    /// A section: `element(.contain)` where it is given a name. Otherwise it only keeps its rows together.
    case region
    case representation(Node)
    /// A modifier from outside the project that may name the view.
    case unknown(reason: String)

    package enum ChildBehavior: String, Sendable {
        case ignore, combine, contain
    }
}

package enum LabelStyleContent {
    case builtIn(BuiltInLabelStyle)
    case custom(DeferredBody)
    case unknown
}

package enum BuiltInLabelStyle: String, CaseIterable, Hashable, Sendable {
    case automatic, iconOnly, titleOnly, titleAndIcon
}

package enum ControlStyleContent {
    case standard
    case plain
    case bordered
    case prominent
    /// Of a toggle.
    case switchTrack
    case custom(DeferredBody)
    /// A style from outside the project that is given words, and may show them.
    case unknown(reason: String)
}

package enum PickerStyleKind: Hashable, Sendable {
    case automatic, menu, segmented, palette, inline, navigationLink, wheel
}
