import LabelTree

/// What flows down from a view to the views inside it.
struct Environment {
    /// The plain values. All of them are part of the key under which a body is memoised.
    struct Inherited: Equatable {
        var context: ViewContext
        var setting: Setting = .plain
        var pickerStyle: PickerStyleKind = .automatic
        var hasCompactDates = true
        var isInTableColumn = false
        var hasMenuIcons = false
        var isInCompactWidth = false
        var hasPagedTabs = false
        var hidesLabels = false
        /// The outermost accessibility modifier that has not yet met an element.
        var speech: Speech?
        /// The name of the group around a switch or slider that has none itself.
        var groupName: [Reading]?
        var isInNamedContainer = false
        var help: Phrase?
        var inputLabels: [Phrase]?
        var hasSpokenValue = false
        var isHidden = false
        var hasKeyboardShortcut = false
        var isInsideElement = false
        var isInsideControlStyle = false
        /// Whether a button here only gives a menu its look.
        var isWholeLabelOfMenu = false
        var look = Look()

        /// Forgets what belongs to one element, and not to the views in it.
        mutating func dropSpeech() {
            (speech, groupName, help, inputLabels, hasSpokenValue) = (nil, nil, nil, nil, false)
        }
    }

    struct Key: MemoKey {
        let identity: Fingerprint
        let inherited: Inherited

        var digest: Fingerprint {
            identity.adding(inherited.look.fontOrigin)
                .adding(inherited.look.colorOrigin).adding(inherited.speech?.digest ?? Fingerprint())
        }
    }

    var inherited: Inherited
    /// A memoised body serves wherever these agree on the conditions that it tests.
    var assumptions = Assumptions()
    var labelStyles = Stack<LabelStyleContent>()
    var buttonStyles = Stack<ControlStyleContent>()
    var toggleStyles = Stack<ControlStyleContent>()
    var titles = Stack<Node>()
    var icons = Stack<Node>()
    var controlLabels = Stack<Node>()
    /// The calls whose bodies hold the view being resolved.
    var calls = Stack<Origin>()
    var styleDepth = 0

    init(context: ViewContext) { inherited = Inherited(context: context) }

    var platform: Platform { inherited.context.platform }

    /// Nil inside a style's body, where the slots' content has no identity.
    func key(for body: DeferredBody) -> Key? {
        guard let identity = body.identity, titles.count == 0, icons.count == 0, controlLabels.count == 0,
            let labels = labelStyles.identity, let buttons = buttonStyles.identity, let toggles = toggleStyles.identity
        else { return nil }
        var shared = inherited
        shared.context.platform = platform.family
        return Key(identity: identity.adding(labels).adding(buttons).adding(toggles), inherited: shared)
    }

    /// For content that is drawn away from its view: it keeps the styles, and nothing that names or hides the view.
    var detached: Environment {
        var result = self
        result.inherited.dropSpeech()
        result.inherited.isInTableColumn = false
        result.inherited.isInNamedContainer = false
        result.inherited.look.isInSmallFrame = false
        result.inherited.isHidden = false
        result.inherited.hasKeyboardShortcut = false
        result.inherited.isInsideElement = false
        result.inherited.isInsideControlStyle = false
        result.inherited.isWholeLabelOfMenu = false
        result.inherited.look.isInControl = false
        return result
    }

    func entering(_ container: Container) -> Environment {
        var inner = self
        switch container {
        case .group, .horizontalStack, .verticalStack, .depthStack, .tabView: break
        case .screen:
            inner = Environment(context: inherited.context)
            inner.calls = calls
            inner.inherited.look.isSelectable = inherited.look.isSelectable
            inner.inherited.look.isLaidOutBySystem = inherited.look.isLaidOutBySystem
        case .list:
            if inherited.setting == .plain { inner.inherited.setting = .list }
        case .controlGroup:
            if inherited.setting == .menu { inner.inherited.setting = .menuRow }
        case .toolbar(.automatic): inner.inherited.setting = .toolbar
        case .toolbar(.navigationBar): inner.inherited.setting = .navigationBar
        case .toolbar(.overflow): inner.inherited.setting = platform == .mac ? .toolbar : .menu
        case .menu, .contextMenu:
            inner.inherited.setting = .menu
            // A style on a menu is known to reach its items on the Mac alone.
            if platform != .mac { inner.labelStyles = Stack() }
        case .swipeActions: inner.inherited.setting = .swipeAction
        case .alert:
            inner.inherited.setting = .alert
            inner.labelStyles = Stack()
        case .menuBarExtra: inner.inherited.setting = .menuBarExtra
        }
        // A label on a scrolling list or a tab view names that view, and leaves what is in it alone.
        if container == .list || container == .tabView { inner.inherited.speech = nil }
        return inner
    }
}
