import LabelTree

/// A control that chooses a value from a range.
public struct Slider<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A slider with a label of any views.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
        @ViewBuilder label: () -> Label
    ) {
        let fraction = Double((value.wrappedValue - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound))
        lowered = Lowered(.slider, label: label()) { $0.state = .fraction(fraction) }
    }

    /// A slider without a label.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil
    ) where Label == EmptyView {
        self.init(value: value, in: bounds) {}
    }

    public var body: some View { lowered }
}

/// A control that steps a value up and down.
public struct Stepper<Label: View>: View, Primitive {
    private let lowered: Lowered

    /// A stepper with a label of any views.
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
        @ViewBuilder label: () -> Label
    ) {
        lowered = Lowered(.stepper, label: label()) { $0.state = .text(Phrase(literal: "\(value.wrappedValue)")) }
    }

    public var body: some View { lowered }
}

extension Stepper where Label == Text {
    /// A stepper with a title.
    public init<Value: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1
    ) {
        self.init(value: value) { Text(titleKey) }
    }

    /// A stepper with a title that is not looked up.
    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1
    ) {
        self.init(value: value) { Text(title) }
    }
}

/// Shows that something is under way. Without a title, it names itself.
public struct ProgressView: View, Primitive {
    private let title: Text?
    /// From 0 to 1. Nil for a spinner.
    private var fraction: Double?

    public init(_ titleKey: LocalizedStringKey? = nil) { title = titleKey.map { Text($0) } }

    /// One that says how far along it is. Without a value it is a spinner.
    public init<Value: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey? = nil, value: Value?, total: Value = 1) {
        (title, fraction) = (titleKey.map { Text($0) }, value.map { Double($0 / total) })
    }

    public var body: some View {
        VStack {
            Circle().stroke(.tertiary, lineWidth: 2).frame(width: 18, height: 18)
            title
        }
        .accessibilityLabel(title ?? Text(verbatim: Phrase.progressWords))
        .wrapped { $0.with(fraction.map { .detail(.value(Phrase(percent: $0))) }) }
    }
}
