import LabelTree

/// A style that the resolver draws itself. It ends the chain: no style further out is asked.
protocol SystemLabelStyle {
    var kind: BuiltInLabelStyle { get }
}

/// Shows what the label's container calls for.
public struct DefaultLabelStyle: LabelStyle, SystemLabelStyle {
    public init() {}

    var kind: BuiltInLabelStyle { .automatic }

    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == DefaultLabelStyle {
    /// Shows what the label's container calls for.
    public static var automatic: DefaultLabelStyle { DefaultLabelStyle() }
}

/// Shows the icon. The title is still spoken.
public struct IconOnlyLabelStyle: LabelStyle, SystemLabelStyle {
    public init() {}

    var kind: BuiltInLabelStyle { .iconOnly }

    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
    /// Shows the icon. The title is still spoken.
    public static var iconOnly: IconOnlyLabelStyle { IconOnlyLabelStyle() }
}

/// Shows the title.
public struct TitleOnlyLabelStyle: LabelStyle, SystemLabelStyle {
    public init() {}

    var kind: BuiltInLabelStyle { .titleOnly }

    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
    /// Shows the title.
    public static var titleOnly: TitleOnlyLabelStyle { TitleOnlyLabelStyle() }
}

/// Shows both, where the container allows it.
public struct TitleAndIconLabelStyle: LabelStyle, SystemLabelStyle {
    public init() {}

    var kind: BuiltInLabelStyle { .titleAndIcon }

    public func makeBody(configuration: Configuration) -> some View { Label(configuration).labelStyle(self) }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
    /// Shows both, where the container allows it.
    public static var titleAndIcon: TitleAndIconLabelStyle { TitleAndIconLabelStyle() }
}
