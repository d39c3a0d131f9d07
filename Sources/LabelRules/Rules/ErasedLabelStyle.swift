import LabelResolver
import LabelTree

struct ErasedLabelStyle: ProjectRule {
    let id: String = "erased-label-style"
    let level: Severity = .warning
    let remedy: Remedy? = .removeModifier("the label style")
    let summary: String = "A `.labelStyle` that nearer styles keep from every label under it."
    let reason: String = """
        A label takes the nearest style first, and goes on to the next only if that style's body holds a `Label`. \
        The built-in styles hold none, so a style outside them never runs. The finding stands at the modifier, and \
        only if the style is erased in every use, on every platform that is checked and at every type size.
        """
    let source: String = "https://developer.apple.com/documentation/swiftui/label/init(_:)"
    let examples: RuleExamples = RuleExamples(
        faulty: """
            Label("Summit", systemImage: "mountain.2")
                .labelStyle(.titleOnly)
                .labelStyle(.iconOnly)
            """,
        sound: """
            Label("Summit", systemImage: "mountain.2")
                .labelStyle(.iconOnly)
            """)

    func check(_ review: Review) -> [Sighting] {
        let applied = Set(review.surveys.flatMap(\.labelStyles).filter { $0.fate == .applied }.compactMap(\.origin))
        let fault = Fault(
            message: "this label style never applies: a nearer style takes every label under it",
            advice: "remove it, or put it before the other style")
        return review.surveys.flatMap { survey in
            survey.labelStyles.filter { $0.fate == .erased && $0.origin.map(applied.contains) != true }.map {
                Sighting(fault: fault, place: $0.origin, platform: survey.platform)
            }
        }
    }
}
