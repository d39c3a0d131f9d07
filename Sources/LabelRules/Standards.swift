/// The success criteria of WCAG 2.2 on which rules rest.
package enum Criterion: String, CaseIterable, Sendable {
    case nonTextContent = "1.1.1 Non-text Content"
    case infoAndRelationships = "1.3.1 Info and Relationships"
    case contrast = "1.4.3 Contrast (Minimum)"
    case resizeText = "1.4.4 Resize Text"
    case keyboard = "2.1.1 Keyboard"
    case headingsAndLabels = "2.4.6 Headings and Labels"
    case labelInName = "2.5.3 Label in Name"
    case languageOfParts = "3.1.2 Language of Parts"
    case labelsOrInstructions = "3.3.2 Labels or Instructions"
    case nameRoleValue = "4.1.2 Name, Role, Value"
}

/// The features of the App Store's Accessibility Nutrition Labels on which rules bear.
package enum NutritionLabel: String, CaseIterable, Sendable {
    case voiceOver = "VoiceOver"
    case voiceControl = "Voice Control"
    case largerText = "Larger Text"
    case sufficientContrast = "Sufficient Contrast"
    case withoutColor = "Differentiate Without Color Alone"
}
