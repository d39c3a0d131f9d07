import LabelResolver
import LabelRules
import LabelTree

/// Views resolved for one platform and one moment: what they show, what they say, and what is unclear about them.
///
///     let screen = Screen(platform: .iPad) { EditorToolbar() }
///     try screen.element(.button, named: "Undo").icon    // "arrow.uturn.backward"
public struct Screen {
    /// The kinds of device.
    public enum Platform: CaseIterable, Hashable, Sendable {
        case iPhone, iPad, mac, watch, tv, vision
    }

    /// Where date and timer text get the present moment.
    public enum Clock: Hashable, Sendable {
        case system
        case fixed(Date)
    }

    /// Far more than a component needs, and little enough for a thread's usual stack.
    private static let depthLimit: Int = 400

    public let platform: Platform
    public let typeSize: DynamicTypeSize
    let environment: EnvironmentValues
    let clock: Clock
    let resolver: Resolver
    let root: AccessibilityNode

    /// Resolves views. The defaults depend on no setting of the machine, except for the clock.
    ///
    /// - Parameters:
    ///   - locale: Chooses the language, the formats and the reading direction.
    ///   - calendar: By default, the locale's.
    ///   - layoutDirection: By default, the locale's.
    ///   - width: The width of the HTML in points, to which date text is fitted too.
    public init(
        platform: Platform = .iPhone, typeSize: DynamicTypeSize = .large, colorScheme: ColorScheme = .light,
        contrast: ColorSchemeContrast = .standard, locale: Locale = Locale(identifier: "en_US"),
        calendar: Calendar? = nil, timeZone: TimeZone = .gmt, clock: Clock = .system,
        layoutDirection: LayoutDirection? = nil, localizations: Localizations = .none, width: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) {
        var values = EnvironmentValues()
        values.platform = platform.counterpart(in: LabelTree.Platform.allCases) ?? .iphone
        values.horizontalSizeClass = platform == .iPhone || platform == .watch ? .compact : .regular
        values.dynamicTypeSize = typeSize
        values.colorScheme = colorScheme
        values.colorSchemeContrast = contrast
        values.locale = locale
        values.calendar = calendar ?? locale.calendar
        values.timeZone = timeZone
        if case .fixed(let date) = clock { values.now = date.tamed }
        values.layoutDirection =
            layoutDirection ?? (locale.language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight)
        values.strings = localizations.tables
        values.screenLanguage = values.language
        values.availableWidth = width

        self.platform = platform
        self.typeSize = typeSize
        self.clock = clock
        environment = values
        resolver = Resolver(context: values.context, strings: values.strings, language: values.screenLanguage)
        resolver.depthLimit = Self.depthLimit
        let node = content().node.with(.values(FrontEndValues(values)))
        root = RoomyStack.run { [resolver] in resolver.resolve(node) }
    }

    /// One screen for each pair of a platform and a type size.
    public static func matrix(
        platforms: [Platform] = Platform.allCases, typeSizes: [DynamicTypeSize] = [.large],
        colorScheme: ColorScheme = .light, locale: Locale = Locale(identifier: "en_US"), clock: Clock = .system,
        localizations: Localizations = .none, @ViewBuilder content: () -> some View
    ) -> [Screen] {
        platforms.flatMap { platform in
            typeSizes.map { size in
                Screen(
                    platform: platform, typeSize: size, colorScheme: colorScheme, locale: locale, clock: clock,
                    localizations: localizations, content: content)
            }
        }
    }

    /// What the rules of `clearlabel check` find in this screen's views, notes included.
    public var findings: [Finding] { findings { !$0.isForStrict } }

    /// The same with all that the `strict` preset adds, such as familiar icons without words. No level is raised.
    public var strictFindings: [Finding] { findings { _ in true } }

    private func findings(where isWanted: @escaping (LabelRules.Finding) -> Bool) -> [Finding] {
        RoomyStack.run {
            let inventory = Inventory(roots: [root], platform: environment.platform, wording: resolver.wording)
            return Rules.findings(in: [inventory], strings: resolver.wording.strings).filter(isWanted).map(Finding.init)
        }
    }

    /// What kept the screen from being resolved in full: a view that holds itself without end, or lacks its model.
    public var problems: [String] { (resolver.cuts.map(\.message) + environment.problems.withLock { $0 }).sorted() }
}

extension Screen: CustomStringConvertible {
    public var description: String { "\(environment.platform.displayName) at \(typeSize)" }
}
