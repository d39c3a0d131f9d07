import LabelResolver
import LabelStrings
import LabelTree

/// The key of an environment value of your own.
public protocol EnvironmentKey {
    associatedtype Value

    /// The value where no view has set one.
    static var defaultValue: Value { get }
}

/// The values that flow from a view to the views inside it.
public struct EnvironmentValues {
    public var dynamicTypeSize: DynamicTypeSize = .large
    public var colorScheme: ColorScheme = .light
    public internal(set) var colorSchemeContrast: ColorSchemeContrast = .standard
    public var layoutDirection: LayoutDirection = .leftToRight
    public var horizontalSizeClass: UserInterfaceSizeClass?
    public var locale: Locale = Locale(identifier: "en_US")
    public var calendar: Calendar = Calendar(identifier: .gregorian)
    public var timeZone: TimeZone = .gmt
    public var font: Font?
    public var isEnabled: Bool = true
    public var labelIconToTitleSpacing: CGFloat?
    public var labelReservedIconWidth: CGFloat?
    public var dismiss: DismissAction { DismissAction() }

    var platform: Platform = .iphone
    var now: Date = Date()
    var strings: StringTables = .empty
    /// The language in which the resolver words the screen.
    var screenLanguage: String?
    /// The width of the nearest frame, to which date text is fitted.
    var availableWidth: CGFloat?
    var selection: AnyHashable?
    /// In a picker, the rows of a `ForEach` are tagged with their ids.
    var tagsRows: Bool = false
    var buttonRole: ButtonRole?
    var isOn: Bool = false
    var isInDestination: Bool = false
    /// The reader is kept so that no other takes its address.
    var owners: [ObjectIdentifier: (reader: EnvironmentReader, values: EnvironmentValues)] = [:]
    /// By their types.
    var models: [ObjectIdentifier: AnyObject] = [:]
    /// Shared by all of a screen's views.
    private(set) var problems: Locked<Set<String>> = Locked([])
    private var custom: [ObjectIdentifier: Any] = [:]

    /// The defaults: an iPhone, in US English and GMT.
    public init() {}

    init(_ context: ViewContext) {
        self = context.values?.content as? EnvironmentValues ?? EnvironmentValues()
    }

    /// The value for a key of your own.
    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { custom[ObjectIdentifier(key)] = newValue }
    }

    /// ``dynamicTypeSize`` under its older names.
    public var sizeCategory: ContentSizeCategory {
        get { ContentSizeCategory(dynamicTypeSize) }
        set { dynamicTypeSize = newValue.size }
    }

    var context: ViewContext { ViewContext(platform: platform, typeSize: dynamicTypeSize.size) }

    var palette: Palette {
        Palette(
            platform: platform, isDark: colorScheme == .dark, hasIncreasedContrast: colorSchemeContrast == .increased)
    }

    /// Hands these values to the node, and tells the resolver of those that it has a part in.
    fileprivate func applied(to node: Node, over old: EnvironmentValues) -> Node {
        func change<Value: Equatable>(_ path: KeyPath<Self, Value>, _ modifier: (Value) -> Modifier?) -> Modifier? {
            self[keyPath: path] == old[keyPath: path] ? nil : modifier(self[keyPath: path])
        }
        let changes: [Modifier?] = [
            change(\.dynamicTypeSize) { .typeSize($0.size...$0.size) },
            change(\.font) { .font($0?.value) },
            change(\.isEnabled) { $0 ? nil : .disabled },
            change(\.colorScheme) { .visual(.dark($0 == .dark)) },
            change(\.layoutDirection) { .visual(.rightToLeft($0 == .rightToLeft)) },
            change(\.labelIconToTitleSpacing) { $0.map { .visual(.iconToTitleSpacing(Double($0))) } },
            change(\.labelReservedIconWidth) { $0.map { .visual(.reservedIconWidth(Double($0))) } },
        ]
        return changes.reduce(node.with(.values(FrontEndValues(self)))) { $0.with($1) }
    }
}

extension Node {
    func changing(_ change: @escaping (inout EnvironmentValues) -> Void) -> Node {
        Lowered { old in
            var values = old
            change(&values)
            return values.applied(to: self, over: old)
        }.node
    }

    /// A page, sheet or destination. The resolver starts it afresh, so the environment's font and state are set again.
    var asScreen: Node {
        Lowered { self.with(.font($0.font?.value)).with($0.isEnabled ? nil : .disabled) }.node
            .changing { $0.selection = nil }.inside(.screen)
    }
}

extension View {
    /// Sets an environment value for the views inside this one.
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        transformEnvironment(keyPath) { $0 = value }
    }

    /// Changes an environment value for the views inside this one.
    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        wrapped { $0.changing { transform(&$0[keyPath: keyPath]) } }
    }
}

/// Light or dark.
public enum ColorScheme: CaseIterable, Sendable {
    case light, dark
}

/// Whether Increase Contrast is on.
public enum ColorSchemeContrast: CaseIterable, Sendable {
    case standard, increased
}

/// The direction in which a row is read.
public enum LayoutDirection: CaseIterable, Sendable {
    case leftToRight, rightToLeft
}

/// How much width there is: compact on iPhone and Apple Watch, regular elsewhere.
public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

/// Stands in for SwiftUI's action, so that views which close themselves compile. Actions never run.
public struct DismissAction: Sendable {
    public func callAsFunction() {}
}
