import LabelTree

/// The parts of a screen, in the order in which they are read where the title stands in the bar.
package enum ScreenPart: String, CaseIterable, Sendable {
    case leading, title, principal, trailing, overflow, content, bottom, tabs
    /// Alerts, which are heard only once they are shown.
    case dialogs

    init(_ place: BarPlace) {
        switch place {
        case .leading: self = .leading
        case .principal: self = .principal
        case .trailing: self = .trailing
        case .bottom: self = .bottom
        }
    }
}

/// A way to another screen. Equal links are followed once.
struct ScreenLink: Fingerprinted {
    let way: ResolvedScreen.Way
    let content: AccessibilityNode
    let origin: Origin?
    /// The bar under the page of a tab.
    var tabs: [Line]?
    var step: Step = .other

    enum Step: Int {
        /// A navigation stack pushes it.
        case push
        /// It takes the place of the screen that has the link, as one of several with titles of their own.
        case swap
        case other
    }

    var fingerprint: Fingerprint {
        (tabs ?? []).reduce(content.fingerprint.adding(way.rawValue).adding(origin).adding(step.rawValue)) {
            $0.adding($1.signature)
        }
    }
}

/// All that a view gives to its screen.
struct ScreenContent {
    var parts: [ScreenPart: [Line]] = [:]
    var links: [ScreenLink] = []
    var bar: BarOptions = []
    var isOrdered: Bool = true

    var lines: [Line] {
        get { parts[.content] ?? [] }
        set { parts[.content] = newValue.isEmpty ? nil : newValue }
    }

    /// Equal for contents that sound alike.
    var signature: Fingerprint {
        ScreenPart.allCases.reduce(Fingerprint()) { sum, part in
            parts[part, default: []].reduce(sum.adding(0)) { $0.adding($1.signature).adding($1.callers) }
        }
    }

    /// Of two titles the first counts.
    mutating func append(_ other: ScreenContent) {
        for (part, lines) in other.parts where part != .title || parts[part] == nil {
            parts[part, default: []] += lines
        }
        links += other.links
        bar.formUnion(other.bar)
        isOrdered = isOrdered && other.isOrdered
    }

    /// A large title stands under the bar, and so comes after the bar's trailing items.
    func order(on platform: Platform) -> [ScreenPart] {
        guard platform.family == .iphone, !bar.contains(.inlineTitle), parts[.principal] == nil else {
            return ScreenPart.allCases
        }
        return [.leading, .trailing, .overflow, .title, .content, .bottom, .tabs, .dialogs]
    }

    func changingLines(_ change: ([Line]) -> [Line]) -> ScreenContent {
        var result: ScreenContent = self
        result.lines = change(lines)
        return result
    }

    func movingLines(to part: ScreenPart) -> ScreenContent {
        var result: ScreenContent = changingLines { _ in [] }
        if !lines.isEmpty { result.parts[part, default: []] += lines }
        return result
    }

    /// Heard on request.
    func poppingUp(as kind: Line.PopUp) -> ScreenContent {
        changingLines { lines in
            lines.allSatisfy { if case .popUp(kind) = $0.kind { true } else { false } }
                ? lines : lines.wrapped(in: .popUp(kind))
        }
    }
}
