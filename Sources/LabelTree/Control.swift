package enum Role: String, CaseIterable, Hashable, Sendable {
    case button, menu, link, toggle, picker, slider, stepper, tab, label
}

package struct Control {
    package enum Kind: String, Hashable, Sendable {
        case button, menu, navigationLink, link, shareLink, toggle, picker, slider, stepper, tab, tappableImage

        package var role: Role {
            switch self {
            case .button, .shareLink, .tappableImage: .button
            case .menu: .menu
            case .navigationLink, .link: .link
            case .toggle: .toggle
            case .picker: .picker
            case .slider: .slider
            case .stepper: .stepper
            case .tab: .tab
            }
        }

        /// Whether the system draws a switch, track or list for the control, whatever its label holds.
        package var drawsItself: Bool { self == .toggle || self == .picker || self == .slider || self == .stepper }
    }

    package enum State: Hashable, Sendable {
        /// Whether a toggle is on.
        case isOn(Bool)
        /// How far along a slider is, from 0 to 1.
        case fraction(Double)
        case address(String)
    }

    package let kind: Kind
    package let label: Node
    /// A menu's items, a picker's options, a link's destination or a tab's page.
    package var content: Node = .empty
    /// Whether the label is the system's and not the author's.
    package var isTitledBySystem: Bool = false
    /// The `ButtonRole`, by its case name.
    package var buttonRole: String?
    package var state: State?
    /// The calls that pass arguments to the code that builds the control.
    package var callers: [Origin] = []
    package let origin: Origin?

    package init(_ kind: Kind, label: Node, origin: Origin?) {
        self.kind = kind
        self.label = label
        self.origin = origin
    }
}
