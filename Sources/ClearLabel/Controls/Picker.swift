import LabelTree

/// A control that chooses one of several tagged views.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View, Primitive {
    private let lowered: Lowered

    /// A picker with a label of any views.
    public init(
        selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        let selected = AnyHashable(selection.wrappedValue)
        lowered = Lowered(.picker, label: label()) {
            $0.content = content().node.changing { ($0.selection, $0.tagsRows) = (selected, true) }
        }
    }

    public var body: some View { lowered }
}

extension Picker where Label == Text {
    /// A picker with a title.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
    {
        self.init(selection: selection, content: content) { Text(titleKey) }
    }

    /// A picker with a title that is not looked up.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
        self.init(selection: selection, content: content) { Text(title) }
    }
}

extension Picker where Label == ClearLabel.Label<Text, Image> {
    /// A picker with a title and a symbol.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { ClearLabel.Label(titleKey, systemImage: systemImage) }
    }

    /// A picker with a title that is not looked up, and a symbol.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { ClearLabel.Label(title, systemImage: systemImage) }
    }

    /// A picker with a title and an image.
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { ClearLabel.Label(titleKey, image: image) }
    }

    /// A picker with a title that is not looked up, and an image.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(selection: selection, content: content) { ClearLabel.Label(title, image: image) }
    }
}

/// How a picker shows its options.
public struct PickerStyle: Sendable {
    fileprivate let kind: PickerStyleKind

    public static let automatic: PickerStyle = PickerStyle(kind: .automatic)
    public static let menu: PickerStyle = PickerStyle(kind: .menu)
    public static let segmented: PickerStyle = PickerStyle(kind: .segmented)
    public static let palette: PickerStyle = PickerStyle(kind: .palette)
    public static let inline: PickerStyle = PickerStyle(kind: .inline)
    public static let wheel: PickerStyle = PickerStyle(kind: .wheel)
}

extension View {
    /// Sets the style of the pickers in this view.
    public func pickerStyle(_ style: PickerStyle) -> some View { modified(.pickerStyle(style.kind)) }

    /// Gives a picker's option or a tab the value by which it is selected.
    public func tag(_ tag: some Hashable) -> some View {
        let content = node
        var result = Lowered { content.with($0.selection == AnyHashable(tag) ? .detail(.adding(.selected)) : nil) }
        result.tag = AnyHashable(tag)
        return result
    }
}
