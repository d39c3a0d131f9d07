import LabelTree

/// A style that the resolver draws itself.
protocol SystemControlStyle {
    var content: ControlStyleContent { get }
}

/// The container's own look.
public struct DefaultButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .standard }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    /// The container's own look.
    public static var automatic: DefaultButtonStyle { DefaultButtonStyle() }
}

/// A tinted label without a border.
public struct BorderlessButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .standard }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    /// A tinted label without a border.
    public static var borderless: BorderlessButtonStyle { BorderlessButtonStyle() }
}

/// The label alone.
public struct PlainButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .plain }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    /// The label alone.
    public static var plain: PlainButtonStyle { PlainButtonStyle() }
}

/// A label on a quiet background.
public struct BorderedButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .bordered }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    /// A label on a quiet background.
    public static var bordered: BorderedButtonStyle { BorderedButtonStyle() }
}

/// A label on the tint colour, for a primary action.
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .prominent }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    /// A label on the tint colour, for a primary action.
    public static var borderedProminent: BorderedProminentButtonStyle { BorderedProminentButtonStyle() }
}

/// Drawn as a bordered button.
public struct GlassButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .bordered }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
    /// Drawn as a bordered button.
    public static var glass: GlassButtonStyle { GlassButtonStyle() }
}

/// Drawn as a prominent button.
public struct GlassProminentButtonStyle: PrimitiveButtonStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .prominent }

    public func makeBody(configuration: Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
    /// Drawn as a prominent button.
    public static var glassProminent: GlassProminentButtonStyle { GlassProminentButtonStyle() }
}

/// A label and a switch.
public struct DefaultToggleStyle: ToggleStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .standard }

    public func makeBody(configuration: Configuration) -> some View { Toggle(configuration).toggleStyle(self) }
}

extension ToggleStyle where Self == DefaultToggleStyle {
    /// A label and a switch.
    public static var automatic: DefaultToggleStyle { DefaultToggleStyle() }
}

/// A label and a switch.
public struct SwitchToggleStyle: ToggleStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .standard }

    public func makeBody(configuration: Configuration) -> some View { Toggle(configuration).toggleStyle(self) }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    /// A label and a switch.
    public static var `switch`: SwitchToggleStyle { SwitchToggleStyle() }
}

/// A button that stays pressed.
public struct ButtonToggleStyle: ToggleStyle, SystemControlStyle {
    public init() {}

    var content: ControlStyleContent { .bordered }

    public func makeBody(configuration: Configuration) -> some View { Toggle(configuration).toggleStyle(self) }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    /// A button that stays pressed.
    public static var button: ButtonToggleStyle { ButtonToggleStyle() }
}
