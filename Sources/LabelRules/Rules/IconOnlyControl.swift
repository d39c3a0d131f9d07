import LabelResolver
import LabelTree

struct IconOnlyControl: ControlRule {
    let id: String = "icon-only-control"
    let level: Severity = .note
    let summary: String = "A named control without visible words, outside toolbars and navigation bars."
    let reason: String = """
        VoiceOver can name it, but someone who looks at it still has to guess what the icon means. The cross that \
        closes or clears and the chevron that steps or goes back are left alone: Apple's own have no words.
        """
    let source: String = "https://developer.apple.com/design/human-interface-guidelines/buttons"
    let examples: RuleExamples = RuleExamples(
        faulty: #"Button("Waypoints", systemImage: "signpost.right") {}.labelStyle(.iconOnly)"#,
        sound: #"Button("Waypoints", systemImage: "signpost.right") {}"#)

    func check(_ use: Element.Use, on platform: Platform) -> Fault? {
        let setting = use.control.facts.setting
        guard !setting.isBar, setting != .pageDots, setting != .menuBarExtra, use.isNamedIcon, use.isWordlessByChoice,
            !isWayOut(use.appearance)
        else { return nil }
        return Fault(
            message: "\(use.subject) shows only an icon\(use.circumstance)",
            advice: "show its title too, if there is room")
    }

    private func isWayOut(_ state: Appearance) -> Bool {
        if let icon = state.icons.first, icon.kind == .symbol, let symbol = icon.name {
            return ["xmark", "multiply"].contains(SystemSymbols.family(of: symbol)) || symbol.hasPrefix("chevron.")
        }
        return ["Close", "Dismiss", "Back"].contains(state.name?.string)
    }
}
