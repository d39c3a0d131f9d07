import LabelResolver
import LabelTree

struct LabelColor: ProjectRule {
    let id: String = "label-color"
    let level: Severity = .note
    let summary: String = "Black, white or grey text without a background, or an enabled control in a faint colour."
    let reason: String = """
        The label colours adapt to Dark Mode and to increased contrast, and black, white and grey do not. The \
        tertiary and quaternary ones are meant for unavailable items and watermarks, so a control that wears them \
        looks disabled. The finding stands at the modifier. Apple Watch and Apple Vision Pro have one appearance, so \
        fixed colours pass there.
        """
    let source: String = "https://developer.apple.com/design/human-interface-guidelines/labels"
    let examples: RuleExamples = RuleExamples(
        faulty: #"Text("Last walked in May").foregroundStyle(.gray)"#,
        sound: #"Text("Last walked in May").foregroundStyle(.secondary)"#)

    func check(_ review: Review) -> [Sighting] { fixedColors(in: review) + faintControls(in: review) }

    private func fixedColors(in review: Review) -> [Sighting] {
        review.surveys.filter { $0.platform != .watch && $0.platform != .vision }.flatMap { survey in
            survey.texts.compactMap { text -> Sighting? in
                guard let color = text.look.color, color.isFixedNeutral, !text.look.hasBackground,
                    review.translator.mayHoldWords(text.phrase)
                else { return nil }
                let shade = color.base == .named(.black) ? "black" : color.base == .named(.white) ? "white" : "grey"
                let fault = Fault(
                    message: "this makes text \(shade) in every appearance, on no background of its own",
                    advice: "use \(shade == "grey" ? ".secondary" : ".primary"), which adapts to Dark Mode and contrast"
                )
                return Sighting(
                    fault: fault, place: text.look.colorOrigin, platform: survey.platform,
                    related: .at(text.origin, "this text takes the colour"))
            }
        }
    }

    private func faintControls(in review: Review) -> [Sighting] {
        review.controls.joined().flatMap { element in
            element.uses.compactMap { use -> Sighting? in
                guard use.control.facts.look.enablement == .enabled, let look = faintLook(of: use.control.label) else {
                    return nil
                }
                let fault = Fault(
                    message: "\(use.subject) is enabled, but has a label colour that is meant for unavailable items",
                    advice: "use .primary or .secondary, or disable the control")
                return Sighting(fault: fault, place: look.colorOrigin, platform: element.platform)
            }
        }
    }

    /// A faint chevron or caption beside a plain title is no fault: all texts must be faint, or else all images.
    private func faintLook(of label: Resolved) -> Look? {
        var (texts, images): ([Look], [Look]) = ([], [])
        for leaf in label.drawnLeaves {
            switch leaf {
            case .text(_, let look, _): texts.append(look)
            case .image(_, let look, _): images.append(look)
            default: return nil
            }
        }
        let looks = texts.isEmpty ? images : texts
        return looks.allSatisfy { $0.color?.isFaintTier == true } ? looks.first : nil
    }
}
