/// What kind of element the platform says that something is, and which states it is in. Plain text has none.
package struct ElementTraits: OptionSet, Hashable, Codable, Sendable {
    package static let button: Self = Self(rawValue: 1 << 0)
    package static let link: Self = Self(rawValue: 1 << 1)
    package static let header: Self = Self(rawValue: 1 << 2)
    package static let image: Self = Self(rawValue: 1 << 3)
    package static let selected: Self = Self(rawValue: 1 << 4)
    package static let notEnabled: Self = Self(rawValue: 1 << 5)
    package static let adjustable: Self = Self(rawValue: 1 << 6)
    package static let toggle: Self = Self(rawValue: 1 << 7)
    package static let textField: Self = Self(rawValue: 1 << 8)
    package static let secureTextField: Self = Self(rawValue: 1 << 9)
    package static let searchField: Self = Self(rawValue: 1 << 10)
    package static let tab: Self = Self(rawValue: 1 << 11)
    package static let popUp: Self = Self(rawValue: 1 << 12)
    package static let radioButton: Self = Self(rawValue: 1 << 13)
    package static let disclosure: Self = Self(rawValue: 1 << 14)

    // These only choose VoiceOver's word for the role, and are not listed.
    package static let backButton: Self = Self(rawValue: 1 << 15)
    /// A toggle on the Mac that is no checkbox.
    package static let switchControl: Self = Self(rawValue: 1 << 16)

    /// Those that say that an element can be worked.
    package static let interactive: Self = [
        .button, .link, .adjustable, .toggle, .textField, .tab, .popUp, .radioButton, .disclosure,
    ]

    private static let spellings: [String] = [
        "button", "link", "header", "image", "selected", "notEnabled", "adjustable", "toggle", "textField",
        "secureTextField", "searchField", "tab", "popUp", "radioButton", "disclosure",
    ]

    package let rawValue: UInt32

    package init(rawValue: UInt32) { self.rawValue = rawValue }

    /// As the JSON spells them.
    package var names: [String] { Self.spellings.enumerated().filter { rawValue & 1 << $0.offset != 0 }.map(\.element) }
}

/// What assistive technologies learn about a view besides its name.
package enum AssistiveDetail: Hashable, Codable, Sendable {
    /// A blank hint or value takes away the one that was given further in.
    case hint(Phrase)
    case value(Phrase)
    /// A tooltip, which is a hint too.
    case help(Phrase)
    /// The name of a custom action.
    case action(Phrase)
    /// What its container makes of it, such as a section's header. Modifiers on the view itself may take these away.
    case starting(ElementTraits)
    case adding(ElementTraits)
    case removing(ElementTraits)
    /// Nothing that was said further in holds any more.
    case reset
    case identifier(String)
    /// Among the elements of one container, those with a higher one are read first.
    case sortPriority(Double)
    indirect case when(Condition, AssistiveDetail)

    package func when(_ conditions: [Condition]) -> AssistiveDetail {
        guard let first = conditions.first else { return self }
        return .when(conditions.dropFirst().reduce(first, Condition.both), self)
    }
}

/// The details that a view gives in words.
package enum WordedDetail: Sendable {
    case value, hint, action
}

// The system's own values, in English.
extension Phrase {
    package static let on: Phrase = Phrase(literal: "on")
    package static let off: Phrase = Phrase(literal: "off")
    package static let expanded: Phrase = Phrase(literal: "expanded")
    package static let collapsed: Phrase = Phrase(literal: "collapsed")

    /// - Parameter fraction: From 0 to 1.
    package init(percent fraction: Double) {
        self.init(literal: "\(Int((fraction.isNaN ? 0 : min(1, max(0, fraction)) * 100).rounded()))%")
    }
}
