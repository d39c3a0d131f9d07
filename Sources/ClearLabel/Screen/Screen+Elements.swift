import LabelRender
import LabelResolver
import LabelTree

extension Screen {
    /// A kind of element. It equals the string that `clearlabel inspect` gives for it.
    public struct Role: RawRepresentable, Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public init(stringLiteral value: String) { rawValue = value }

        public var description: String { rawValue }

        public static let button: Role = "button"
        public static let menu: Role = "menu"
        public static let link: Role = "link"
        public static let toggle: Role = "toggle"
        public static let picker: Role = "picker"
        public static let slider: Role = "slider"
        public static let stepper: Role = "stepper"
        public static let tab: Role = "tab"
        public static let textField: Role = "textField"
        public static let datePicker: Role = "datePicker"
        public static let colorPicker: Role = "colorPicker"
        public static let disclosure: Role = "disclosure"
        public static let segment: Role = "segment"
        /// A `Label` outside any control.
        public static let label: Role = "label"
    }

    /// Where an element's name comes from.
    public enum NameSource: String, Hashable, Sendable {
        case title, accessibilityLabel, system, symbol, asset, none, unknown
    }

    /// A control, or a label outside any control.
    public struct Element: Hashable, Sendable, CustomStringConvertible {
        public let role: Role
        /// The words that are seen.
        public let text: String?
        /// The name of the first symbol or asset that is seen.
        public let icon: String?
        /// What VoiceOver is predicted to say.
        public let name: String?
        public let nameSource: NameSource
        /// Whether the name is a field's placeholder, which goes once the field is filled. Its source is then `.title`.
        public let isNamedByPlaceholder: Bool
        /// What Voice Control listens for in place of the name.
        public let inputLabels: [String]
        public let isEnabled: Bool
        /// What it holds, such as "on" for a switch or "40%" for a slider.
        public let value: String?
        public let hint: String?
        /// What the platform exposes, by the names in the JSON of `clearlabel inspect`: "button", "selected" and others.
        public let traits: Set<String>
        /// The names of its custom actions.
        public let actions: [String]

        fileprivate init(_ role: LabelTree.Role, _ appearance: Appearance) {
            self.role = Role(rawValue: role.rawValue)
            text = appearance.text?.string
            icon = appearance.icon
            name = appearance.name?.string
            isNamedByPlaceholder = appearance.nameSource == .placeholder
            nameSource =
                isNamedByPlaceholder ? .title : NameSource(rawValue: appearance.nameSource.rawValue) ?? .unknown
            inputLabels = appearance.inputLabels.map(\.string)
            let details: ElementDetails = appearance.details
            (value, hint, actions) = (details.value?.string, details.hint?.string, details.actions.map(\.string))
            (traits, isEnabled) = (Set(details.traits.names), !details.traits.contains(.notEnabled))
        }

        public var description: String {
            let seen = [icon.map { "icon \(TerminalCells.escaped($0))" }, text.map { "text \($0.debugDescription)" }]
                .compactMap { $0 }
            return "\(role) \(name?.debugDescription ?? "without a name")"
                + (seen.isEmpty ? "" : " (\(seen.joined(separator: ", ")))")
        }
    }

    /// Words on the screen, with their look.
    public struct TextElement: Hashable, Sendable {
        public let string: String
        public let pointSize: CGFloat
        /// The colour that the text was given, or else the primary label colour, in the screen's colour scheme.
        public let color: Color.Resolved
        public let isSelectable: Bool
    }

    /// A look-up that did not find exactly one element. Its description lists what the screen has.
    public struct LookupError: Error, CustomStringConvertible {
        public let description: String
    }

    /// The elements that assistive technologies can reach, in the order in which they were written.
    public var elements: [Element] {
        PlacedNode(root).descendants().flatMap { view -> [Element] in
            switch view.node.kind {
            case .control(let control) where !control.facts.isHidden:
                elements(control.facts.kind.role, control.appearances, at: view)
            case .label(let label) where !label.isHidden:
                elements(.label, label.appearances, at: view)
            default: []
            }
        }
    }

    /// A screen is one moment, so each has the value and traits that it starts with.
    private func elements(_ role: LabelTree.Role, _ names: [Appearance], at view: PlacedNode) -> [Element] {
        names.compactMap { view.states([$0], in: resolver.wording).first }.map { Element(role, $0) }
    }

    /// Each text that is drawn, in controls and outside them.
    public var texts: [TextElement] {
        PlacedNode(root).descendants().compactMap { view in
            guard case .text(let phrase, _, _) = view.node.kind, !view.surroundings.marks.contains(.undrawn) else {
                return nil
            }
            let look: Look = view.look
            let context = ViewContext(platform: environment.platform, typeSize: look.typeSize(in: resolver.context))
            return TextElement(
                string: resolver.wording(phrase).string,
                pointSize: CGFloat(TypeScale.points(of: look.font, in: context)),
                color: Color.Resolved(environment.palette[look.color ?? ColorValue(.label(.primary))]),
                isSelectable: look.isSelectable)
        }
    }

    /// The elements with a role, a name or both.
    public func elements(_ role: Role? = nil, named name: String? = nil) -> [Element] {
        elements.filter { (role == nil || $0.role == role) && (name == nil || $0.name == name) }
    }

    /// The one element with a role, a name or both.
    public func element(_ role: Role? = nil, named name: String? = nil) throws(LookupError) -> Element {
        let matches = elements(role, named: name)
        if matches.count == 1 { return matches[0] }
        let wanted = (role?.rawValue ?? "element") + (name.map { " named \($0.debugDescription)" } ?? "")
        let all = elements.map { "\n  \($0)" }.joined()
        throw LookupError(
            description: "\(matches.isEmpty ? "no" : "more than one") \(wanted) on \(self). "
                + (all.isEmpty ? "The screen has no elements." : "The screen has:" + all))
    }
}
