import LabelTree

/// The kind of place in which a label is drawn.
package enum Setting: Hashable, Sendable {
    case plain, list
    case toolbar, navigationBar
    case tabBar, pageDots
    case menu, menuRow, segmentedPicker, palette
    case swipeAction, alert, menuBarExtra

    package var isBar: Bool { self == .toolbar || self == .navigationBar }

    /// Where the system draws the controls itself, whatever button style is set.
    var drawsControlsItself: Bool {
        switch self {
        case .plain, .list, .toolbar, .navigationBar: false
        default: true
        }
    }
}

/// How well a fact about SwiftUI is known.
package enum Confidence: Hashable, Codable, Sendable {
    /// Documented by Apple.
    case documented
    /// Observed or reverse-engineered by others.
    case observed
    case uncertain
}

/// Which parts of a label are drawn, and who decided so.
package struct Presentation: Hashable, Codable, Sendable {
    package enum Parts: Hashable, Codable, Sendable {
        case both, icon, title, neither
    }

    package enum Cause: Hashable, Codable, Sendable {
        case style
        case setting
        /// The author asked for `.titleAndIcon`, and the setting is known to overrule that.
        case settingOverStyle
    }

    package let parts: Parts
    package let confidence: Confidence
    package var cause: Cause = .setting

    /// Only what becomes of `.titleAndIcon` in a bar is known differently for iPhone and iPad.
    var variesWithDevice: Bool { cause == .settingOverStyle }
    var showsTitle: Bool { parts == .both || parts == .title }
    var showsIcon: Bool { parts == .both || parts == .icon }

    init(_ parts: Parts, _ confidence: Confidence, cause: Cause = .setting) {
        self.parts = parts
        self.confidence = confidence
        self.cause = cause
    }

    init(of style: BuiltInLabelStyle, in setting: Setting, on platform: Platform) {
        switch style {
        case .automatic: self = Self.standard(in: setting, on: platform)
        case .iconOnly: self.init(.icon, .documented, cause: .style)
        case .titleOnly: self.init(.title, .documented, cause: .style)
        case .titleAndIcon:
            switch (setting, platform) {
            case (.toolbar, .iphone), (.navigationBar, .iphone): self.init(.icon, .observed, cause: .settingOverStyle)
            case (.toolbar, .ipad), (.navigationBar, .ipad): self.init(.icon, .uncertain, cause: .settingOverStyle)
            case (.segmentedPicker, .mac): self.init(.title, .observed, cause: .settingOverStyle)
            default: self.init(.both, .documented, cause: .style)
            }
        }
    }

    /// The default for each setting and platform. Where releases differ, the cell is that of the newest.
    package static func standard(in setting: Setting, on platform: Platform) -> Presentation {
        switch (setting, platform) {
        case (.plain, _): Presentation(.both, .documented)

        case (.list, .iphone), (.list, .ipad): Presentation(.both, .documented)
        case (.list, .mac): Presentation(.both, .observed)
        case (.list, _): Presentation(.both, .uncertain)

        case (.toolbar, .watch), (.toolbar, .tv), (.navigationBar, .watch), (.navigationBar, .tv):
            Presentation(.icon, .uncertain)
        case (.toolbar, _), (.navigationBar, _): Presentation(.icon, .documented)

        case (.tabBar, .iphone), (.tabBar, .ipad): Presentation(.both, .documented)
        case (.tabBar, .mac): Presentation(.title, .uncertain)
        case (.tabBar, .watch), (.pageDots, .watch): Presentation(.neither, .uncertain)
        case (.tabBar, .tv): Presentation(.both, .uncertain)
        case (.tabBar, .vision): Presentation(.icon, .documented)
        case (.pageDots, _): Presentation(.icon, .uncertain)

        case (.menu, .iphone), (.menu, .ipad): Presentation(.both, .documented)
        case (.menu, .mac): Presentation(.title, .documented)
        case (.menu, _): Presentation(.both, .uncertain)
        // Three items keep their titles and four lose them, but that the count decides is not documented.
        case (.menuRow, _): Presentation(.both, .uncertain)

        case (.segmentedPicker, .mac): Presentation(.title, .observed)
        case (.segmentedPicker, _): Presentation(.title, .uncertain)
        case (.palette, _): Presentation(.icon, .documented)

        case (.swipeAction, .mac): Presentation(.both, .observed)
        case (.swipeAction, .iphone), (.swipeAction, .ipad): Presentation(.icon, .observed)
        case (.swipeAction, _): Presentation(.icon, .uncertain)

        case (.alert, _): Presentation(.title, .uncertain)
        case (.menuBarExtra, _): Presentation(.icon, .documented)
        }
    }
}
