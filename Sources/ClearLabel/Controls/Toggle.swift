import LabelTree

/// A control that is on or off.
public struct Toggle<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A toggle with a label of any views.
    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        let value = isOn.wrappedValue
        lowered = Lowered(.toggle, label: label()) { $0.state = .isOn(value) }.wrapped {
            $0.changing { $0.isOn = value }
        }
    }

    public var body: some View { lowered }
}

extension Toggle where Label == Text {
    /// A toggle with a title.
    public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(titleKey) }
    }

    /// A toggle with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(title) }
    }
}

extension Toggle where Label == ClearLabel.Label<Text, Image> {
    /// A toggle with a title and a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { ClearLabel.Label(titleKey, systemImage: systemImage) }
    }

    /// A toggle with a title that is not looked up, and a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { ClearLabel.Label(title, systemImage: systemImage) }
    }

    /// A toggle with a title and an image.
    public init(_ titleKey: LocalizedStringKey, image: ImageResource, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { ClearLabel.Label(titleKey, image: image) }
    }

    /// A toggle with a title that is not looked up, and an image.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: ImageResource, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { ClearLabel.Label(title, image: image) }
    }
}

extension Toggle where Label == ToggleStyleConfiguration.Label {
    /// In a style's body, the toggle as the next style outward draws it.
    public init(_ configuration: ToggleStyleConfiguration) {
        self.init(isOn: configuration.$isOn) { configuration.label }
    }
}
