import LabelTree

/// A class of UIKit or AppKit, as the scanner, the evaluator and the fixer all know it.
package struct KnownClass: Sendable {
    package enum Use: Equatable, Sendable {
        case control(ObjectControl.Kind)
        /// It holds other views, or items.
        case view, controller, tableCell, collectionCell
        case text, tap, action
    }

    /// After its name come its superclass among these, and the elements that stand for it in Interface Builder.
    package static let all: [KnownClass] = [
        Self("UIView", .view, tags: "view"),
        Self("UIStackView", .view, "UIView", tags: "stackView"),
        Self("UIScrollView", .view, "UIView", tags: "scrollView tableView collectionView"),
        Self("UIToolbar", .view, "UIView", tags: "toolbar"),
        Self("UICollectionReusableView", .view, "UIView", tags: "collectionReusableView"),
        Self("UITableViewHeaderFooterView", .view, "UIView"),
        Self("UIVisualEffectView", .view, "UIView", tags: "visualEffectView"),
        Self("UITableViewCell", .tableCell, "UIView", tags: "tableViewCell"),
        Self("UICollectionViewCell", .collectionCell, "UIView", tags: "collectionViewCell"),
        Self("UICollectionViewListCell", .collectionCell, "UICollectionViewCell"),
        Self("UIViewController", .controller, tags: "viewController"),
        Self("UITableViewController", .controller, "UIViewController", tags: "tableViewController"),
        Self("UICollectionViewController", .controller, "UIViewController", tags: "collectionViewController"),
        Self("UILabel", .text, "UIView", tags: "label"),
        Self("UITapGestureRecognizer", .tap, tags: "tapGestureRecognizer"),
        Self("UIAction", .action),
        Self("UIControl", .control(.customControl), "UIView"),
        Self("UIButton", .control(.button), "UIControl", tags: "button"),
        Self("UISwitch", .control(.toggle), "UIControl", tags: "switch"),
        Self("UISlider", .control(.slider), "UIControl", tags: "slider"),
        Self("UIStepper", .control(.stepper), "UIControl", tags: "stepper"),
        Self("UISegmentedControl", .control(.segment), "UIControl", tags: "segmentedControl"),
        Self("UITextField", .control(.textField), "UIControl", tags: "textField"),
        Self("UISearchTextField", .control(.searchField), "UITextField"),
        Self("UISearchBar", .control(.searchField), "UIView", tags: "searchBar"),
        Self("UITextView", .control(.textView), "UIView", tags: "textView"),
        Self("UIImageView", .control(.tappedImage), "UIView", tags: "imageView"),
        Self("UIBarButtonItem", .control(.barItem), tags: "barButtonItem"),
        Self("UITabBarItem", .control(.tabItem), tags: "tabBarItem"),
        Self("UIContextualAction", .control(.swipeAction)),

        Self("NSView", .view, tags: "view customView"),
        Self("NSStackView", .view, "NSView", tags: "stackView"),
        Self("NSTableCellView", .view, "NSView", tags: "tableCellView"),
        Self("NSViewController", .controller, tags: "viewController"),
        Self("NSControl", .view, "NSView"),
        Self("NSButton", .control(.button), "NSControl", tags: "button"),
        Self("NSPopUpButton", .control(.popUp), "NSButton", tags: "popUpButton"),
        Self("NSSwitch", .control(.toggle), "NSControl", tags: "switch"),
        Self("NSSlider", .control(.slider), "NSControl", tags: "slider"),
        Self("NSStepper", .control(.stepper), "NSControl", tags: "stepper"),
        Self("NSSegmentedControl", .control(.segment), "NSControl", tags: "segmentedControl"),
        Self("NSTextField", .control(.textField), "NSControl", tags: "textField"),
        Self("NSSecureTextField", .control(.textField), "NSTextField", tags: "secureTextField"),
        Self("NSSearchField", .control(.searchField), "NSTextField", tags: "searchField"),
        Self("NSToolbarItem", .control(.toolbarItem), tags: "toolbarItem"),
        Self("NSMenuToolbarItem", .control(.toolbarItem), "NSToolbarItem", tags: "menuToolbarItem"),
        Self("NSStatusItem", .control(.statusItem)),
    ]

    /// Words that only code which makes or changes controls has, beside the names of their classes.
    package static let markers: [String] =
        """
        IBOutlet IBInspectable setImage setTitle setAttributedTitle setBackgroundImage setAccessibilityLabel
        isAccessibilityElement accessibilityElements navigationItem tabBarItem statusItem addSubview addArrangedSubview
        UITableViewCell
        """.words + all.filter(\.isJudged).map(\.name)

    /// The class that a marker stands for. A view controller has a tab bar item that no code makes.
    package static func implied(by marker: String) -> KnownClass? {
        named(marker == "tabBarItem" ? "UITabBarItem" : marker)
    }

    private static let byName: [String: KnownClass] = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }

    package static func named(_ name: String) -> KnownClass? { byName[name] }

    package static func tagged(_ tag: String, in toolkit: Toolkit) -> KnownClass? {
        all.first { $0.toolkit == toolkit && $0.tags.contains(tag) }
    }

    package let name: String
    package let use: Use
    private let superclass: String?
    private let tags: [String]

    private init(_ name: String, _ use: Use, _ superclass: String? = nil, tags: String = "") {
        (self.name, self.use, self.superclass, self.tags) = (name, use, superclass, tags.words)
    }

    package var toolkit: Toolkit { name.hasPrefix("UI") ? .uikit : .appkit }
    package var control: ObjectControl.Kind? { if case .control(let kind) = use { kind } else { nil } }

    /// Whether its instances are judged, and so are told apart one by one.
    package var isJudged: Bool { control != nil || use == .text }

    /// Its own name, then those of its superclasses.
    package var lineage: [String] { [name] + (superclass.flatMap(Self.named)?.lineage ?? ["NSObject"]) }
}
