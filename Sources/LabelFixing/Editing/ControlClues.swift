/// What the code around a control tells of its purpose. It never holds the control's own name.
package struct ControlClues: Sendable {
    /// One thing that the control's action does.
    package enum Step: Hashable, Sendable {
        case call(String)
        case toggle(String)
        case set(String, to: Value)

        package var name: String {
            switch self {
            case .call(let name), .toggle(let name), .set(let name, _): name
            }
        }
    }

    package enum Value: Hashable, Sendable {
        case yes, no, nothing, emptyText, more, less
        case enumCase(String)
        case other
    }

    /// The two icons of a control, and the condition under which it shows the first.
    package struct States: Sendable {
        package let condition: String
        package let icons: (first: String, second: String)
    }

    package var steps: [Step] = []
    package var states: States?
    /// The type of the view that a link leads to, or the case that it carries.
    package var destination: String?
    /// The `ToolbarItemPlacement`, by its name.
    package var placement: String?
    /// The property that a toggle, picker, slider or stepper changes.
    package var binding: String?
    /// The text that stands beside such a control, in the same row.
    package var caption: NameCode?
    /// The property or function that builds the control.
    package var owner: String?

    package init() {}
}
