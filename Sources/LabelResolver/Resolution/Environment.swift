import LabelTree

/// What flows down from a view to the views inside it, and may change what they are.
///
/// Each read is noted, so that a body's result serves wherever the fields that it read are the same. A field that the
/// body has set itself no longer depends on its caller, so a read of that one is not noted.
struct Environment {
    struct Fields: OptionSet, Hashable {
        let rawValue: UInt32

        // Flags. The first four have the bits of `Placement`.
        static let isInControl = Fields(rawValue: 1 << 0)
        static let isInSmallFrame = Fields(rawValue: 1 << 1)
        static let isDrawnBySystem = Fields(rawValue: 1 << 2)
        static let hasIconFont = Fields(rawValue: 1 << 3)
        static let hasWideDates = Fields(rawValue: 1 << 4)
        static let isInTableColumn = Fields(rawValue: 1 << 5)
        static let hasMenuIcons = Fields(rawValue: 1 << 6)
        static let isInCompactWidth = Fields(rawValue: 1 << 7)
        static let hasPagedTabs = Fields(rawValue: 1 << 8)
        static let hidesLabels = Fields(rawValue: 1 << 9)
        static let isInNamedContainer = Fields(rawValue: 1 << 10)
        static let isHidden = Fields(rawValue: 1 << 11)
        static let hasKeyboardShortcut = Fields(rawValue: 1 << 12)
        static let isInsideElement = Fields(rawValue: 1 << 13)
        static let isInsideControlStyle = Fields(rawValue: 1 << 14)
        /// A button here only gives a menu its look.
        static let isWholeLabelOfMenu = Fields(rawValue: 1 << 15)
        static let isTintedAsBackground = Fields(rawValue: 1 << 16)

        // Values.
        static let device = Fields(rawValue: 1 << 24)
        static let typeSize = Fields(rawValue: 1 << 25)
        static let setting = Fields(rawValue: 1 << 26)
        static let naming = Fields(rawValue: 1 << 27)
        static let labelStyles = Fields(rawValue: 1 << 28)
        static let controlStyles = Fields(rawValue: 1 << 29)
    }

    /// What the modifiers around an element give it. The views inside that element do not inherit it.
    struct Naming: Hashable {
        /// The outermost accessibility modifier that has not yet met an element.
        var speech: Speech?
        /// The name of the group around a switch or slider that has none itself.
        var groupName: GivenName?
        var help: Phrase?
        var inputLabels: [Phrase]?
        var hasSpokenValue: Bool = false
    }

    struct ControlStyles {
        var buttons: Stack<ControlStyleContent> = Stack()
        var toggles: Stack<ControlStyleContent> = Stack()
        var picker: PickerStyleKind = .automatic

        fileprivate var identity: Fingerprint? {
            toggles.identity.flatMap { buttons.identity?.adding($0).adding(picker.hashValue) }
        }
    }

    /// The fields as plain values, with each stack of styles reduced to its identity.
    struct Values: Sendable {
        fileprivate(set) var platform: Platform
        fileprivate var typeSize: TypeSize
        fileprivate var flags: Fields = []
        fileprivate var setting: Setting = .plain
        fileprivate var naming: Naming = Naming()
        fileprivate var labelStyles: Fingerprint? = Fingerprint()
        fileprivate var controlStyles: Fingerprint? = ControlStyles().identity

        func agree(with other: Values, on read: Fields) -> Bool {
            flags.symmetricDifference(other.flags).isDisjoint(with: read)
                && (!read.contains(.device) || platform == other.platform)
                && (!read.contains(.typeSize) || typeSize == other.typeSize)
                && (!read.contains(.setting) || setting == other.setting)
                && (!read.contains(.labelStyles) || labelStyles == other.labelStyles)
                && (!read.contains(.controlStyles) || controlStyles == other.controlStyles)
                && (!read.contains(.naming) || naming == other.naming)
        }
    }

    /// What the body that is being resolved has read so far.
    final class Log {
        var reads: BodyReads = BodyReads()
    }

    private(set) var values: Values
    private(set) var log: Log = Log()
    private var own: Fields = []
    private var labels: Stack<LabelStyleContent> = Stack()
    private var controls: ControlStyles = ControlStyles()

    // These are no part of what a result is kept under.
    var frontEndValues: FrontEndValues?
    var assumptions: Assumptions = Assumptions()
    var titles: Stack<Node> = Stack()
    var icons: Stack<Node> = Stack()
    var controlLabels: Stack<Node> = Stack()
    var styleDepth: Int = 0
    /// The calls whose bodies hold the view being resolved.
    var calls: Stack<OpenCall> = Stack()
    /// Whether the next view of one of the project's types is the whole of a screen.
    var opensScreen: Bool = false

    init(context: ViewContext) {
        (values, frontEndValues) = (Values(platform: context.platform, typeSize: context.typeSize), context.values)
    }

    func note(_ fields: Fields) { log.reads.fields.formUnion(fields.subtracting(own)) }

    private func read<Value>(_ field: Fields, _ value: Value) -> Value {
        note(field)
        return value
    }

    subscript(flags: Fields) -> Bool {
        get { read(flags, values.flags.contains(flags)) }
        set {
            (values.flags, own) = (
                newValue ? values.flags.union(flags) : values.flags.subtracting(flags), own.union(flags)
            )
        }
    }

    var placement: Placement {
        read(
            [.isInControl, .isInSmallFrame, .isDrawnBySystem, .hasIconFont],
            Placement(rawValue: UInt8(values.flags.rawValue & 15)))
    }

    /// Whoever tells iPhone from iPad by this must note `.device`.
    var platform: Platform { values.platform }

    /// For code that tells afterwards what it read.
    var context: ViewContext {
        var context = ViewContext(platform: platform, typeSize: values.typeSize)
        context.values = frontEndValues
        return context
    }

    var typeSize: TypeSize {
        get { read(.typeSize, values.typeSize) }
        set { (values.typeSize, own) = (newValue, own.union(.typeSize)) }
    }

    var setting: Setting {
        get { read(.setting, values.setting) }
        set {
            (values.setting, own) = (newValue, own.union(.setting))
            self[.isDrawnBySystem] = newValue.drawsControlsItself
        }
    }

    var naming: Naming {
        get { read(.naming, values.naming) }
        set { (values.naming, own) = (newValue, own.union(.naming)) }
    }

    var labelStyles: Stack<LabelStyleContent> {
        get { read(.labelStyles, labels) }
        set { (labels, values.labelStyles, own) = (newValue, newValue.identity, own.union(.labelStyles)) }
    }

    var controlStyles: ControlStyles {
        get { read(.controlStyles, controls) }
        set { (controls, values.controlStyles, own) = (newValue, newValue.identity, own.union(.controlStyles)) }
    }

    /// False inside a style's body, where the slots' content has no identity.
    var canBeCompared: Bool {
        titles.count + icons.count + controlLabels.count == 0 && values.labelStyles != nil
            && values.controlStyles != nil
    }

    var enteringBody: Environment {
        var inner: Environment = self
        (inner.log, inner.own) = (Log(), [])
        return inner
    }

    /// What a body read of the environment that it was given, its caller has read too.
    func note(_ reads: BodyReads, of body: DeferredBody) {
        note(reads.fields)
        if body.sharesConditions { log.reads.subjects |= reads.subjects }
        log.reads.styleReach.include(reads.styleReach, below: labels.count)
    }

    /// For content that is drawn away from its view: it keeps the styles, and nothing that names or hides the view.
    var detached: Environment {
        var result: Environment = self
        result.naming = Naming()
        result[[.isInTableColumn, .isInNamedContainer, .isInSmallFrame, .isHidden, .hasKeyboardShortcut]] = false
        result[[.isInsideElement, .isInsideControlStyle, .isWholeLabelOfMenu, .isInControl]] = false
        return result
    }

    func entering(_ container: Container) -> Environment {
        var inner: Environment = self
        switch container {
        case .group, .horizontalStack, .verticalStack, .depthStack, .tabView, .subviews: break
        case .screen:
            inner = Environment(context: context)
            (inner.log, inner.calls, inner.opensScreen) = (log, calls, true)
            inner.own = Fields(rawValue: .max).subtracting([.device, .typeSize]).union(own)
        case .list: if setting == .plain { inner.setting = .list }
        case .controlGroup: if setting == .menu { inner.setting = .menuRow }
        case .toolbar(.automatic): inner.setting = .toolbar
        case .toolbar(.navigationBar): inner.setting = .navigationBar
        case .toolbar(.overflow): inner.setting = platform == .mac ? .toolbar : .menu
        case .menu, .contextMenu:
            inner.setting = .menu
            // A style on a menu is known to reach its items on the Mac alone.
            if platform != .mac { inner.labelStyles = Stack() }
        case .swipeActions: inner.setting = .swipeAction
        case .alert: (inner.setting, inner.labelStyles) = (.alert, Stack())
        case .menuBarExtra: inner.setting = .menuBarExtra
        }
        // A label on a scrolling list or a tab view names that view, and leaves what is in it alone.
        if container == .list || container == .tabView { inner.naming.speech = nil }
        return inner
    }
}
