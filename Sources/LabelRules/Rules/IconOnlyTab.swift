import LabelResolver
import LabelTree

struct IconOnlyTab: ControlRule {
    let id: String = "icon-only-tab"
    let level: Severity = .warning
    let remedy: Remedy? = .showTitle
    let summary: String = "A tab without a visible title."
    let reason: String = """
        Tabs are the map of an app, and a word under each icon spares people from trying them all. Page dots are \
        left alone. A bar of three tabs or more that are all without titles was designed so, and only \
        the `strict` preset reports it.
        """
    let source: String = "https://developer.apple.com/design/human-interface-guidelines/tab-bars"
    let examples: RuleExamples = RuleExamples(
        faulty: #"TabView { Text("Trails").tabItem { Image(systemName: "map").accessibilityLabel("Trails") } }"#,
        sound: #"TabView { Text("Trails").tabItem { Label("Trails", systemImage: "map") } }"#)

    /// The tabs of one file are taken for one bar, since UIKit's code does not show which belong together.
    func spared(in review: Review) -> Set<ObjectIdentifier> {
        let tabs: [[Element]] = review.controls.filter { $0[0].uses.contains { $0.control.facts.setting == .tabBar } }
        let bars: [[Element.Use]] = tabs.grouped { $0[0].place?.file }.filter { $0.count >= 3 }.map {
            $0.joined().flatMap(\.uses)
        }
        return Set(
            bars.filter { $0.allSatisfy { $0.appearance.text == nil } }.joined().map { ObjectIdentifier($0.control) })
    }

    func check(_ use: Element.Use, on platform: Platform) -> Fault? {
        guard use.control.facts.setting == .tabBar, use.isNamedIcon, use.isWordlessByChoice else { return nil }
        return Fault(
            message: "\(use.subject) shows only an icon\(use.circumstance)",
            advice: use.control.facts.toolkit != .swiftui
                ? "give it a short title" : "give it a Label with a short title, and no style that hides the title")
    }
}
