/// Tells how views fall into screens. It changes no name and no finding.
package enum ScreenMark: Hashable, Sendable {
    /// Around the body of a view, or another of its members, that no other view was seen to use.
    case unreached(declaration: Origin, isBody: Bool)
    /// Around views that code builds and passes on.
    case handedOver(by: Receiver)
    /// Around a column of a split view, other than the first.
    case column
    /// Around an inset or an overlay that is read before the view that has it.
    case readFirst
    /// Around views of UIKit or AppKit that no screen lists, though the rules still read them.
    case unseen
    /// Around a screen that a navigation stack pushes.
    case pushed
    /// On a view that sets up the navigation bar of its screen.
    case bar(BarOptions)
    /// Around all that a view controller shows, or a view of UIKit or AppKit that none shows. It stands at the class.
    case objects(definition: Origin, isController: Bool)

    package enum Receiver: Sendable {
        case hostingController
        /// Code that is no view, such as a coordinator or a router.
        case otherCode
        /// A view or a modifier that cannot be read.
        case unreadView
    }
}

package struct BarOptions: OptionSet, Hashable, Sendable {
    package static let hidesBackButton: Self = Self(rawValue: 1 << 0)
    package static let inlineTitle: Self = Self(rawValue: 1 << 1)

    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }
}

/// Words that a view gives to a part of its screen that the system draws.
package enum SystemText: Sendable {
    case title, searchPrompt, dialogTitle
}
