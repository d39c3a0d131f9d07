import LabelTree

/// What an element is, and which states it is in.
public struct AccessibilityTraits: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let isHeader: Self = Self(rawValue: 1 << 0)
    public static let isSelected: Self = Self(rawValue: 1 << 1)
    public static let isButton: Self = Self(rawValue: 1 << 2)
    public static let isLink: Self = Self(rawValue: 1 << 3)
    public static let isImage: Self = Self(rawValue: 1 << 4)
    /// It changes nothing that is said.
    public static let isStaticText: Self = Self(rawValue: 1 << 5)
    public static let isToggle: Self = Self(rawValue: 1 << 6)
    /// It changes nothing that is said.
    public static let updatesFrequently: Self = Self(rawValue: 1 << 7)
    public static let isSearchField: Self = Self(rawValue: 1 << 8)

    fileprivate var exposed: ElementTraits {
        let pairs: [(Self, ElementTraits)] = [
            (.isHeader, .header), (.isSelected, .selected), (.isButton, .button), (.isLink, .link), (.isImage, .image),
            (.isToggle, .toggle), (.isSearchField, .searchField),
        ]
        return ElementTraits(pairs.filter { contains($0.0) }.map(\.1))
    }
}

/// An action that the system has a gesture for.
public enum AccessibilityActionKind: Sendable {
    case `default`, escape, magicTap
}

/// The way in which someone adjusts an element.
public enum AccessibilityAdjustmentDirection: Sendable {
    case increment, decrement
}

extension View {
    /// Adds to the traits of this view's elements.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        wrapped {
            $0.with(.detail(.adding(traits.exposed))).with(
                traits.isDisjoint(with: [.isButton, .isLink, .isToggle]) ? nil : .buttonTrait)
        }
    }

    /// Takes traits from this view's elements.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        modified(.detail(.removing(traits.exposed)))
    }

    /// Adds an action that has a gesture of its own. The default one makes a button of the view.
    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    {
        accessibilityAddTraits(kind == .default ? .isButton : [])
    }

    /// Adds a custom action.
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
        modified(.worded(.action, name.node))
    }

    /// Adds a custom action.
    public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(named: Text(name), handler)
    }

    /// Adds a custom action.
    @_disfavoredOverload
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(named: Text(name), handler)
    }

    /// Adds a custom action for each button. The buttons are not drawn.
    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View {
        modified(.actions(content().node))
    }

    /// Makes the view adjustable, as a slider is.
    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    {
        modified(.detail(.adding(.adjustable)))
    }
}
