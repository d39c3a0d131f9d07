import LabelTree

// Advice in each toolkit's own words.
extension Toolkit {
    var hint: String {
        switch self {
        case .swiftui: ".accessibilityHint"
        case .uikit: "accessibilityHint"
        case .appkit: "setAccessibilityHelp(_:)"
        }
    }

    var adviceToScale: String {
        self == .swiftui
            ? "use a text style such as .body, or scale the size with @ScaledMetric"
            : "use UIFont.preferredFont(forTextStyle:) or UIFontMetrics, and set adjustsFontForContentSizeCategory"
    }

    var adviceToLocalize: String {
        self == .swiftui
            ? "pass it as a LocalizedStringKey, or look it up with String(localized:)"
            : "look it up with String(localized:) or NSLocalizedString"
    }

    var adviceToSelect: String {
        switch self {
        case .swiftui: "add .textSelection(.enabled)"
        case .uikit: "show it in a UITextView that is not editable, or offer a Copy action"
        case .appkit: "set isSelectable"
        }
    }

    func labelColor(isSecondary: Bool) -> String {
        switch self {
        case .swiftui: isSecondary ? ".secondary" : ".primary"
        case .uikit: isSecondary ? ".secondaryLabel" : ".label"
        case .appkit: isSecondary ? ".secondaryLabelColor" : ".labelColor"
        }
    }

    func adviceToSpeakState(isSelection: Bool) -> String {
        switch (self, isSelection) {
        case (.swiftui, true): "add .accessibilityAddTraits(.isSelected) under the same condition"
        case (.swiftui, false): "say it with .accessibilityValue, or in the label"
        case (.uikit, true): "insert .selected into its accessibilityTraits under the same condition"
        case (.uikit, false): "say it in its accessibilityValue, or in its accessibilityLabel"
        case (.appkit, true): "call setAccessibilitySelected(_:) under the same condition"
        case (.appkit, false): "say it with setAccessibilityValue(_:), or in its label"
        }
    }

    func adviceToReach(past barrier: Barrier) -> String {
        let action: String =
            switch self {
            case .swiftui: "add .accessibilityAction(named:)"
            case .uikit: "add a UIAccessibilityCustomAction"
            case .appkit: "add an NSAccessibilityCustomAction"
            }
        switch barrier {
        case .hidden: return "do not hide it, or \(action) to the element around it"
        case .swallowed: return "\(action) to that view, or do not make the view an element"
        case .noElement: return "set isAccessibilityElement, and give it the button trait"
        case .longPress, .doubleTap: return action
        case .drag where self == .swiftui: return "give it a label, a value and .accessibilityAdjustableAction"
        case .drag:
            return "make it an adjustable element, and override accessibilityIncrement and accessibilityDecrement"
        }
    }

    func adviceToName(_ kind: ObjectControl.Kind, isInInterfaceFile: Bool) -> String {
        switch kind {
        case .segment:
            return
                "give the segment a title, or its image \(self == .uikit ? "an accessibilityLabel" : "an accessibilityDescription")"
        case .toolbarItem: return "give it a label"
        case .tabItem, .swipeAction, .barItem: return "give it a title, or set its accessibilityLabel in code"
        case .tappedImage, .customControl:
            return "set its accessibilityLabel, make it an accessibility element, and give it the button trait"
        case _ where isInInterfaceFile:
            return "fill in its accessibility \(self == .uikit ? "label" : "description") in the Identity inspector"
        default: return self == .uikit ? "set its accessibilityLabel" : "call setAccessibilityLabel(_:) on it"
        }
    }
}
