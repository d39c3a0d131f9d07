import LabelTree

/// What becomes of the elements inside a view that is made an element itself.
public struct AccessibilityChildBehavior: Hashable, Sendable {
    fileprivate let behavior: AccessibilityModifier.ChildBehavior

    /// They are not spoken.
    public static let ignore: Self = Self(behavior: .ignore)
    /// Their names are joined into one.
    public static let combine: Self = Self(behavior: .combine)
    /// They stay elements, in a group.
    public static let contain: Self = Self(behavior: .contain)
}

extension View {
    /// Replaces what is spoken for this view.
    public func accessibilityLabel(_ text: Text, isEnabled: Bool = true) -> some View {
        wrapped { $0.with(isEnabled ? .accessibility(.label(text.node)) : nil) }
    }

    /// Replaces what is spoken for this view.
    public func accessibilityLabel(_ key: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityLabel(Text(key), isEnabled: isEnabled)
    }

    /// Replaces what is spoken for this view.
    @_disfavoredOverload
    public func accessibilityLabel(_ text: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityLabel(Text(text), isEnabled: isEnabled)
    }

    /// Says what the element does, after its name.
    public func accessibilityHint(_ text: Text, isEnabled: Bool = true) -> some View {
        wrapped { $0.with(isEnabled ? .worded(.hint, text.node) : nil) }
    }

    /// Says what the element does, after its name.
    public func accessibilityHint(_ key: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityHint(Text(key), isEnabled: isEnabled)
    }

    /// Says what the element does, after its name.
    @_disfavoredOverload
    public func accessibilityHint(_ text: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityHint(Text(text), isEnabled: isEnabled)
    }

    /// Says the element's value, after its name.
    public func accessibilityValue(_ text: Text, isEnabled: Bool = true) -> some View {
        wrapped { $0.with(isEnabled ? .worded(.value, text.node) : nil) }
    }

    /// Says the element's value, after its name.
    public func accessibilityValue(_ key: LocalizedStringKey, isEnabled: Bool = true) -> some View {
        accessibilityValue(Text(key), isEnabled: isEnabled)
    }

    /// Says the element's value, after its name.
    @_disfavoredOverload
    public func accessibilityValue(_ text: some StringProtocol, isEnabled: Bool = true) -> some View {
        accessibilityValue(Text(text), isEnabled: isEnabled)
    }

    /// Gives the view a tooltip, which is its hint and never its name.
    public func help(_ text: Text) -> some View { modified(.help(text.node)) }

    /// Gives the view a tooltip, which is its hint and never its name.
    public func help(_ key: LocalizedStringKey) -> some View { help(Text(key)) }

    /// Gives the view a tooltip, which is its hint and never its name.
    @_disfavoredOverload
    public func help(_ text: some StringProtocol) -> some View { help(Text(text)) }

    /// Builds what is spoken from other views, among which this view may stand for its present name.
    public func accessibilityLabel(@ViewBuilder content: (AnyView) -> some View) -> some View {
        modified(.accessibility(.label(content(AnyView(self)).node)))
    }

    /// The older spelling of `accessibilityLabel`.
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }

    /// Keeps this view from assistive technologies.
    public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> some View {
        wrapped { $0.with(hidden && isEnabled ? .accessibility(.hidden) : nil) }
    }

    /// The older spelling of `accessibilityHidden`.
    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

    /// Makes this view one element, or a group of them.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        modified(.accessibility(.element(children.behavior)))
    }

    /// Has this view spoken as another would be.
    public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View {
        modified(.accessibility(.representation(representation().node)))
    }

    /// Makes this view a group, with other views as its elements. They are not drawn.
    public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View {
        let replacement: Node = children().node
        return wrapped { $0.replacingChildren(with: replacement) }
    }

    /// Marks the view for tests, as `data-testid` in HTML. It is never spoken.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        modified(.detail(.identifier(identifier)))
    }

    /// Has this view read before those in its container with a lower priority. The default is 0.
    public func accessibilitySortPriority(_ priority: Double) -> some View {
        modified(.detail(.sortPriority(priority)))
    }

    /// Sets what Voice Control listens for in place of the name.
    public func accessibilityInputLabels(_ keys: [LocalizedStringKey]) -> some View {
        accessibilityInputLabels(keys.map { Text($0) })
    }

    /// Sets what Voice Control listens for in place of the name.
    public func accessibilityInputLabels(_ labels: [Text]) -> some View { modified(.inputLabels(labels.map(\.node))) }

    /// Sets what Voice Control listens for in place of the name.
    @_disfavoredOverload
    public func accessibilityInputLabels(_ labels: [some StringProtocol]) -> some View {
        accessibilityInputLabels(labels.map { Text($0) })
    }
}
