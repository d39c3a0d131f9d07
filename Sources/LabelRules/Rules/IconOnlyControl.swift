import LabelResolver
import LabelTree

struct IconOnlyControl: ControlRule {
    let id: String = "icon-only-control"
    let level: Severity = .note
    let summary: String = "A named control without visible words, outside toolbars and navigation bars."
    let reason: String = """
        VoiceOver can name it, but someone who looks at it still has to guess what the icon means. Only the `strict` \
        preset reports a familiar icon in its usual meaning, a drawing such as a switch, an icon that changes, an icon \
        or a name that cannot be read, a palette of four icons or more, an icon in a row with text or with a picker, a \
        menu or its item, a control with a tooltip, a background or a style of the app's own, one that has no room \
        for words (in a compact width, a small frame or on Apple Watch), one on visionOS or on a screen for \
        developers, and the controls of UIKit and AppKit.
        """
    let source: String = "https://developer.apple.com/design/human-interface-guidelines/buttons"
    let examples: RuleExamples = RuleExamples(
        faulty: #"Button("Waypoints", systemImage: "signpost.right") {}.labelStyle(.iconOnly)"#,
        sound: #"Button("Waypoints", systemImage: "signpost.right") {}"#)

    /// Text explains the icon beside it and takes its room, and a palette has no room at all.
    func spared(in review: Review) -> Set<ObjectIdentifier> {
        let icons: [[ResolvedControl]] = review.surveys.flatMap(\.rows).map { row in
            row.map(\.control).filter { $0.appearances.allSatisfy(\.isWordless) }
        }
        return Set(
            (icons.filter { $0.count >= 4 } + review.surveys.map(\.besideText)).joined().map(ObjectIdentifier.init))
    }

    func check(_ use: Element.Use, on platform: Platform) -> Fault? {
        let setting = use.control.facts.setting
        guard !setting.isBar, setting != .pageDots, setting != .menuBarExtra, use.isNamedIcon, use.isWordlessByChoice
        else { return nil }
        return Fault(
            message: "\(use.subject) shows only an icon\(use.circumstance)",
            advice: "show its title too, if there is room",
            isForStrict: use.needsNoWords || platform == .watch || platform == .vision
                || use.control.facts.kind == .menu || setting == .menu || use.control.facts.help != nil
                || use.alwaysHasLook { $0.isInSmallFrame || $0.hasBackground } || use.control.facts.chrome == .custom
                || use.control.facts.origin?.isInDebuggingCode == true)
    }
}
