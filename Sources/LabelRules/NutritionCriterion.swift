/// One thing that Apple asks of an app before it claims an Accessibility Nutrition Label, in our words.
package struct NutritionCriterion: Sendable {
    package static let all: [NutritionCriterion] = [
        Self(
            .voiceOver, "Controls have short labels that make sense alone",
            [UnnamedControl(), UnhelpfulName(), DuplicateName(), LabelOverwritesControls(), UntranslatedName()]),
        Self(.voiceOver, "A label that each row repeats says which item it is for"),
        Self(.voiceOver, "Pictures are described or hidden", [UnnamedImage()]),
        Self(
            .voiceOver, "Type, state and value are spoken", [UnspokenState(), MissingButtonTrait(), UnspokenPicker()]),
        Self(.voiceOver, "Every control can be reached, and each gesture has an action", [UnreachableControl()]),
        Self(.voiceOver, "Charts have an alternative, banners are announced, and focus enters and leaves a modal"),
        Self(.voiceOver, "Focus is never trapped or lost, and text entry works"),
        Self(
            .voiceControl, "Every control has a name that matches its visible text", [UnnamedControl(), LabelInName()]),
        Self(.voiceControl, "Each gesture has a spoken route", [UnreachableControl()]),
        Self(.voiceControl, "Scrolling, dictation and recording work"),
        Self(.largerText, "Text grows to 200%", [FixedFontSize()]),
        Self(.largerText, "Nothing overlaps or is cut off, and bars offer the large content viewer"),
        Self(
            .sufficientContrast, "Text of known colours is legible in light and dark", [IllegibleText(), LabelColor()]),
        Self(.sufficientContrast, "Other text has a contrast of 4.5 to 1, and controls of 3 to 1"),
        Self(.withoutColor, "No status or selection is shown by colour alone"),
    ]

    package let label: NutritionLabel
    package let demand: String
    /// The ids of the rules that look for it. Empty where only a device can tell.
    package let rules: [String]

    private init(_ label: NutritionLabel, _ demand: String, _ rules: [any Rule] = []) {
        (self.label, self.demand, self.rules) = (label, demand, rules.map(\.id))
    }
}
