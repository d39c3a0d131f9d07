import LabelTree

/// A field for a line of text. It is drawn empty, whatever its value.
public struct TextField<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A field with a label of any views.
    public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
        lowered = Lowered(field: text.wrappedValue, prompt: prompt, label: label())
    }

    public var body: some View { lowered }
}

extension TextField where Label == Text {
    /// A field with a title.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt) { Text(titleKey) }
    }

    /// A field with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }

    /// A field for a formatted value, with a title.
    public init<Format: ParseableFormatStyle>(
        _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) {
        self.init(text: .constant("\(format.format(value.wrappedValue))"), prompt: prompt) { Text(titleKey) }
    }

    /// A field for a formatted value, with a title that is not looked up.
    @_disfavoredOverload
    public init<Format: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) {
        self.init(text: .constant("\(format.format(value.wrappedValue))"), prompt: prompt) { Text(title) }
    }
}

/// A field for a secret.
public struct SecureField<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A field with a label of any views.
    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        lowered = Lowered(field: text.wrappedValue, prompt: prompt, label: label(), isSecure: true)
    }

    public var body: some View { lowered }
}

extension SecureField where Label == Text {
    /// A field with a title.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(titleKey) }
    }

    /// A field with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }
}

/// A field for long text. It has no title, so it needs an accessibility label.
public struct TextEditor: View, Primitive {
    private let lowered: Lowered

    public init(text: Binding<String>) { lowered = Lowered(field: text.wrappedValue, prompt: nil, label: EmptyView()) }

    public var body: some View { lowered }
}

extension Lowered {
    fileprivate init(field text: String, prompt: Text?, label: some View, isSecure: Bool = false) {
        self.init(.textField, label: label) {
            ($0.prompt, $0.isSecure, $0.state) = (prompt?.node, isSecure, Control.State(text: text, isSecure: isSecure))
        }
    }
}
