import LabelTree

/// Where a control of UIKit or AppKit is made, in code or in Interface Builder.
protocol ObjectSite {
    var clues: ControlClues { get }
    func naming(_ name: LocalisedName) throws(Obstacle) -> [TextEdit]
}

extension ObjectControl.Kind {
    /// The code that names such a control.
    func statements(giving name: LocalisedName, to receiver: String, in toolkit: Toolkit) throws(Obstacle) -> [String] {
        guard name.code.form != .text else { throw Obstacle("its name must be a String") }
        let words: String = name.code.code
        switch (toolkit, self) {
        case (_, .segment): throw Obstacle("each of its segments needs a name of its own")
        case (.appkit, .toolbarItem): return ["\(receiver).label = \(words)"]
        case (.appkit, .statusItem): return ["\(receiver).button?.setAccessibilityLabel(\(words))"]
        case (.appkit, _): return ["\(receiver).setAccessibilityLabel(\(words))"]
        case (_, .tappedImage), (_, .customControl):
            return ["isAccessibilityElement = true", "accessibilityLabel = \(words)", "accessibilityTraits = .button"]
                .map { "\(receiver).\($0)" }
        default: return ["\(receiver).accessibilityLabel = \(words)"]
        }
    }
}
