import LabelTree

/// What a button is for.
public struct ButtonRole: Hashable, Sendable {
    fileprivate let name: String

    public static let destructive: ButtonRole = ButtonRole(name: "destructive")
    public static let cancel: ButtonRole = ButtonRole(name: "cancel")
    public static let close: ButtonRole = ButtonRole(name: "close")
    public static let confirm: ButtonRole = ButtonRole(name: "confirm")
}

/// A control that starts an action. A screen is one moment, so the action never runs.
public struct Button<Label: View>: View, Primitive {
    private var control: Control
    private let role: ButtonRole?

    /// A button with a label of any views.
    public init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Label) {
        control = Control(.button, label: label().node, origin: nil)
        control.buttonRole = role?.name
        self.role = role
    }

    public var body: some View { Lowered(.control(control)).environment(\.buttonRole, role) }
}

extension Button where Label == Text {
    /// A button with a title.
    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Text(titleKey) }
    }

    /// A button with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == ClearLabel.Label<Text, Image> {
    /// A button with a title and a symbol.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { ClearLabel.Label(titleKey, systemImage: systemImage) }
    }

    /// A button with a title that is not looked up, and a symbol.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { ClearLabel.Label(title, systemImage: systemImage) }
    }

    /// A button with a title and an image.
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { ClearLabel.Label(titleKey, image: image) }
    }

    /// A button with a title that is not looked up, and an image.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping () -> Void
    ) {
        self.init(role: role, action: action) { ClearLabel.Label(title, image: image) }
    }
}

extension Button where Label == ClearLabel.Label<Text, Image> {
    /// A button with the system's label for its role.
    public init(role: ButtonRole, action: @escaping () -> Void) {
        control = Control(.button, label: SystemTitle(role: role.name).label, origin: nil)
        control.buttonRole = role.name
        self.role = role
        control.isTitledBySystem = true
    }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
    /// In a style's body, the button as the next style outward draws it.
    public init(_ configuration: PrimitiveButtonStyleConfiguration) {
        self.init(role: configuration.role, action: {}, label: { configuration.label })
    }
}

/// The system's button that starts editing.
public struct EditButton: View, Primitive {
    public init() {}

    public var body: some View {
        Lowered(.button, label: Lowered(SystemTitle.edit.label)) { $0.isTitledBySystem = true }
    }
}

extension Lowered {
    init(_ kind: Control.Kind, label: some View, configure: (inout Control) -> Void) {
        var control = Control(kind, label: label.node, origin: nil)
        configure(&control)
        self.init(.control(control))
    }
}
