import LabelTree

/// How UIKit and AppKit find the name of each kind of control. The first step that has words gives the name.
///
/// UIKit's order is that of its own accessibility code, as others have published it. Of AppKit less is known.
struct ObjectNames {
    enum Step {
        case offer(ObjectControl.Offer, isCertain: Bool = true)
        /// The system's description of a symbol, or an asset's name.
        case image
    }

    let steps: [Step]
    /// Whether it is known that nothing else names the control.
    private(set) var isComplete: Bool = true

    init(of object: ObjectControl) {
        let label: Step = .offer(.label)
        switch (object.toolkit, object.kind) {
        case (.uikit, .button): steps = [label, .offer(.title), .offer(.imageLabel), .offer(.system), .image]
        case (.uikit, .barItem), (.uikit, .segment):
            steps = [label, .offer(.surroundings), .offer(.title), .offer(.imageLabel), .image, .offer(.system)]
        // What the system calls these by itself is not known.
        case (.uikit, .colorWell), (.uikit, .datePicker): (steps, isComplete) = ([label, .offer(.title)], false)
        case (.uikit, .tabItem):
            steps = [label, .offer(.title), .offer(.system), .offer(.surroundings), .offer(.imageLabel)]
        case (.uikit, .toggle): steps = [label, .offer(.title), .offer(.surroundings)]
        case (.uikit, .textField), (.uikit, .searchField): steps = [label, .offer(.placeholder), .offer(.system)]
        case (.uikit, .swipeAction): steps = [label, .offer(.title), .offer(.imageLabel, isCertain: false)]
        case (.uikit, .tappedImage), (.uikit, .customControl):
            steps = [label, .offer(.title), .offer(.imageLabel), .image]
        case (.uikit, _): steps = [label]
        case (_, .customControl): (steps, isComplete) = ([label, .offer(.title), .offer(.imageLabel), .image], false)
        case (_, .button), (_, .statusItem), (_, .segment), (_, .toolbarItem):
            steps = [
                label, .offer(.surroundings), .offer(.title, isCertain: object.showsTitle), .offer(.imageLabel),
                .offer(.system, isCertain: false), .image,
            ]
            // An image from elsewhere may carry a description, and a tooltip may stand in for one.
            isComplete = object.kind != .toolbarItem && !object.hasTooltip && object.image?.kind != .picture
        case (_, .textField), (_, .searchField):
            steps = [label, .offer(.surroundings), .offer(.placeholder, isCertain: false), .offer(.system)]
            isComplete = !object.hasTooltip
        default:
            (steps, isComplete) = ([label, .offer(.surroundings), .offer(.title, isCertain: false)], false)
        }
    }
}
