/// What the code around a control tells of its purpose. It never holds the control's own name.
struct ControlClues: Sendable {
    /// One thing that the control's action does.
    enum Step: Hashable, Sendable {
        case call(String)
        case toggle(String)
        case set(String, to: Value)

        var name: String {
            switch self {
            case .call(let name), .toggle(let name), .set(let name, _): name
            }
        }
    }

    enum Value: Hashable, Sendable {
        case yes, no, nothing, emptyText, more, less
        case enumCase(String)
        case other
    }

    /// The two icons of a control, and the condition under which it shows the first.
    struct States: Sendable {
        let condition: String
        let icons: (first: String, second: String)
    }

    var steps: [Step] = []
    /// How many statements the action has, at any depth.
    var actionLength: Int = 0
    /// Whether the action does one thing or another, by a condition.
    var hasBranches: Bool = false
    /// The words of all the code in the action.
    var actionWords: Set<String> = []
    var states: States?
    /// The type of the view that a link leads to, or the case that it carries.
    var destination: String?
    /// The `ToolbarItemPlacement`, by its name.
    var placement: String?
    /// The property that a toggle, picker, slider or stepper changes.
    var binding: String?
    /// Whether the control changes that property itself, and not a value that is worked out from it.
    var isBindingDirect: Bool = false
    /// The constant texts of the stack or section around such a control.
    var textsNearby: [NameCode] = []
    /// The titles of a menu's items.
    var items: [NameCode] = []
    /// The words of all the code in a menu.
    var menuWords: Set<String> = []
    /// Whether the menu's one item is a picker.
    var holdsOnlyPicker: Bool = false
    /// The text that stands beside such a control, in the same row.
    var caption: NameCode?
    var sectionHeader: NameCode?
    /// The property or function that builds the control.
    var owner: String?
    /// The words of a tooltip that Interface Builder sets.
    var tooltip: String?
    /// Whether the next control in either direction has the same icon, so that one name would not tell them apart.
    var hasTwin: Bool = false
}
