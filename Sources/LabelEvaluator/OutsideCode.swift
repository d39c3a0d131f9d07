/// What a team says of the views and modifiers whose source cannot be read.
package struct OutsideCode: Sendable {
    package var components: [String: OutsideComponent] = [:]
    package var modifiers: [String: OutsideModifier] = [:]

    package init() {}
}

package struct OutsideComponent: Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case icon, text, label, container, decoration, button, menu, link, toggle, picker, slider, stepper

        /// What the arguments of such a view can stand for.
        package var parts: [Part] {
            switch self {
            case .icon: [.symbol, .image, .name]
            case .text: [.title, .name]
            case .label: [.title, .symbol, .image, .name]
            case .container, .decoration: []
            case .menu, .link, .picker: Part.allCases
            case .button, .toggle, .slider, .stepper: [.title, .symbol, .image, .label, .name]
            }
        }
    }

    package enum Part: String, CaseIterable, Sendable {
        case title, symbol, image, label, name, content
    }

    let kind: Kind
    /// For each part, the arguments that may give it. The first that a call has counts.
    let arguments: [Part: [ArgumentReference]]

    package init(kind: Kind, arguments: [Part: [ArgumentReference]]) {
        self.kind = kind
        self.arguments = arguments
    }
}

package enum OutsideModifier: Sendable {
    /// Names the view with the first of these arguments that a call has, or with words of its own if none is listed.
    case naming([ArgumentReference])
    case hiding
    case neutral
}

package enum ArgumentReference: Sendable {
    case label(String)
    /// Counted from one, over all of a call's arguments.
    case position(Int)
    case trailingClosure
}
