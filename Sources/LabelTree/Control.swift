package enum Role: String, CaseIterable, Hashable, Codable, Sendable {
    case button, menu, link, toggle, picker, slider, stepper, tab, textField, segment, label
    case datePicker, colorPicker, disclosure

    /// As a person would say it.
    package var words: String { rawValue.identifierWords.joined(separator: " ") }
}

package struct Control {
    package enum Kind: String, Hashable, Sendable {
        case button, menu, navigationLink, link, shareLink, toggle, picker, slider, stepper, tab, tappableImage
        case textField, segment, datePicker, colorPicker, tappableShape
        /// The label of a group, without what the group holds.
        case disclosure, controlGroup
        /// A tapped view that cannot be read.
        case tappableView

        private struct Traits {
            let role: Role
            var noun: String?
            var drawsItself: Bool = false
            var drawsOwnValue: Bool = false
            var takesButtonStyle: Bool = false
        }

        private var traits: Traits {
            switch self {
            case .button: Traits(role: .button, takesButtonStyle: true)
            case .shareLink: Traits(role: .button, noun: "share button", takesButtonStyle: true)
            case .tappableImage: Traits(role: .button, noun: "tappable image")
            case .tappableShape: Traits(role: .button, noun: "tappable shape")
            case .tappableView: Traits(role: .button, noun: "tappable view")
            case .disclosure: Traits(role: .disclosure, noun: "disclosure group")
            case .controlGroup: Traits(role: .menu, noun: "control group", drawsOwnValue: true)
            case .datePicker: Traits(role: .datePicker, drawsItself: true, drawsOwnValue: true)
            case .colorPicker: Traits(role: .colorPicker, noun: "colour picker", drawsItself: true, drawsOwnValue: true)
            case .navigationLink, .link: Traits(role: .link, takesButtonStyle: true)
            case .menu: Traits(role: .menu)
            case .tab: Traits(role: .tab)
            case .segment: Traits(role: .segment)
            case .textField: Traits(role: .textField, drawsItself: true, drawsOwnValue: true)
            case .toggle: Traits(role: .toggle, drawsItself: true)
            case .picker: Traits(role: .picker, drawsItself: true, drawsOwnValue: true)
            case .slider: Traits(role: .slider, drawsItself: true, drawsOwnValue: true)
            case .stepper: Traits(role: .stepper, drawsItself: true, drawsOwnValue: true)
            }
        }

        package var role: Role { traits.role }
        /// What messages call the control.
        package var noun: String { traits.noun ?? role.words }
        /// Whether the system draws a switch, track or list for the control, whatever its label holds.
        package var drawsItself: Bool { traits.drawsItself }
        /// Whether it does so in every style, so that the control is never a bare icon.
        package var drawsOwnValue: Bool { traits.drawsOwnValue }
        package var takesButtonStyle: Bool { traits.takesButtonStyle }
        /// Whether only a gesture makes a control of it.
        package var isTapped: Bool { self == .tappableImage || self == .tappableShape || self == .tappableView }
    }

    package enum State: Hashable, Sendable {
        /// Whether a toggle is on, or a disclosure group is expanded.
        case isOn(Bool)
        case isOnWhen(Condition)
        /// What a field or a picker holds.
        case text(Phrase, emptyWhen: Condition? = nil)
        /// How far along a slider is, from 0 to 1.
        case fraction(Double)
        case address(String)
    }

    package let kind: Kind
    package let label: Node
    /// A menu's items, a picker's options, a link's destination or a tab's page.
    package var content: Node
    /// What a text field shows while it is empty, in place of its label.
    package var prompt: Node?
    /// Whether the label is the system's and not the author's.
    package var isTitledBySystem: Bool = false
    /// The `ButtonRole`, by its case name.
    package var buttonRole: String?
    package var state: State?
    /// Whether it is a field that hides what it holds.
    package var isSecure: Bool = false
    /// The variables that its action sets.
    package var changes: Set<String> = []
    /// Set for a control of UIKit or AppKit, which has this in place of a label.
    package var object: ObjectControl?
    /// The calls that pass arguments to the code that builds the control.
    package var callers: [Origin]
    package let origin: Origin?

    package init(_ kind: Kind, label: Node, content: Node = .empty, callers: [Origin] = [], origin: Origin?) {
        self.kind = kind
        self.label = label
        self.content = content
        self.callers = callers
        self.origin = origin
    }
}
