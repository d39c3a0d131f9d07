import LabelTemplate

/// The names by which a framework takes part in looking code up.
struct FrameworkNames: Sendable {
    let module: String
    /// The protocol whose extensions apply to every view, and the type that hides which view it holds.
    let view: String
    let erasedView: String
    /// The protocols whose `some X` is a view, and the types of views that apps extend.
    let viewProtocols: NameSet
    let viewTypes: NameSet
    /// The types of a title and of an icon.
    let labelParts: NameSet
    /// The protocols of what restyles or modifies views.
    let modifierProtocols: NameSet
    /// The protocols of styles, and how the name of the type that they are handed ends.
    let styles: NameSet
    let configuration: String
    /// The type that makes a localisation key of a literal, and the one that wraps a reference to a value.
    let key: String
    let binding: String
    /// The property wrappers whose value comes from around the view, so that it is the same for its neighbours.
    let ambientWrappers: NameSet
    /// The modifiers that matter to labels, and those that do not.
    /// Wrappers whose value starts as the declaration says.
    let stateWrappers: NameSet
    let modifiers: NameSet
    let neutralModifiers: NameSet
    /// What code mentions where it makes a control of a view.
    let controlMakers: NameSet
    let freeFunctions: NameSet
    /// The argument or property by which other code is given a view to show.
    let hostedView: String
    /// The protocols that one of the framework's types or protocols has.
    let inherited: @Sendable (String) -> [String]

    func isKey(_ type: TypeName) -> Bool {
        type.simpleName.map { $0 == key || $0 == "LocalizedStringResource" || $0 == "LocalizationValue" } ?? false
    }

    func isOpaqueView(_ type: TypeName) -> Bool {
        switch type {
        case .constrained(let name): viewProtocols.contains(name)
        case .named(let path, _): path.last == erasedView
        default: false
        }
    }

    func isConfiguration(_ type: TypeName?, in owner: TypeInfo?) -> Bool {
        guard let name = type?.simpleName, name.hasSuffix(configuration) else { return false }
        if name == configuration { return owner?.inherited.contains(where: styles.contains) == true }
        return styles.contains(String(name.dropLast(configuration.count)))
    }

    func isAmbient(_ property: Declaration) -> Bool {
        property.wrapper.map { ambientWrappers.contains($0.name) } ?? false
    }
}
