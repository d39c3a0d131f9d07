import LabelTree

/// What a node holds in any of its branches, so that nobody need look inside it.
package struct NodeSummary: Sendable {
    /// The kinds of view in it, leaving aside what it presents elsewhere.
    struct Views: OptionSet {
        let rawValue: UInt16

        static let text = Views(rawValue: 1 << 0)
        static let image = Views(rawValue: 1 << 1)
        static let control = Views(rawValue: 1 << 2)
        /// A switch, picker, slider or field without a lasting name, which a group may name.
        static let unnamedControl = Views(rawValue: 1 << 3)
        static let opaque = Views(rawValue: 1 << 4)
        /// Comes with `opaque`.
        static let thirdParty = Views(rawValue: 1 << 5)
        /// A shape in a small frame, and one that takes the room that it is given.
        static let smallShape = Views(rawValue: 1 << 6)
        static let largeShape = Views(rawValue: 1 << 7)
        static let buttonTrait = Views(rawValue: 1 << 8)
        /// A list, or a view that is a container to assistive technologies.
        static let region = Views(rawValue: 1 << 9)
        static let color = Views(rawValue: 1 << 10)
        /// An action, or anything else by which assistive technologies may work it.
        static let standIn = Views(rawValue: 1 << 11)
        /// Something in it is drawn one way or another.
        static let varying = Views(rawValue: 1 << 12)

        static let shapes: Views = [.smallShape, .largeShape]

        /// Those that can be spoken or used.
        var content: Views { intersection([.text, .image, .control, .opaque]) }
    }

    /// The kinds of element that assistive technologies meet in its place: not in its menus, bars and sheets.
    struct Elements: OptionSet {
        let rawValue: UInt8

        static let text = Elements(rawValue: 1 << 0)
        static let image = Elements(rawValue: 1 << 1)
        static let button = Elements(rawValue: 1 << 2)
        /// A control that draws itself, such as a switch.
        static let field = Elements(rawValue: 1 << 3)

        var controls: Elements { intersection([.button, .field]) }
    }

    private(set) var views: Views = []
    private(set) var elements: Elements = []
    /// How many controls it shows at one time, outside hidden views. Two stands for more.
    private(set) var controlCount: UInt8 = 0
    /// The same with the hidden ones. Anything else that speaks, and any container that is no stack, counts as more.
    private var partCount: UInt8 = 0

    /// Whether a navigation title stands in it, outside the screens that it leads to.
    private(set) var hasTitle: Bool = false

    /// One bit for each call that supplies a view in it. Several calls may have the same bit.
    private var suppliers: UInt64 = 0

    func mayHoldView(suppliedBy call: Origin) -> Bool { suppliers & Self.bit(of: call) != 0 }

    private static func bit(of call: Origin) -> UInt64 { 1 << (Fingerprint().adding(call).bits % 64) }

    /// Whether a modifier on the view reaches one control and nothing else.
    package var isLoneControl: Bool { partCount == 1 }

    package var hasElements: Bool { !elements.isEmpty }

    init(of kind: AccessibilityNode.Kind, hasCue: Bool) {
        self.init(of: kind)
        if hasCue { views.insert(.varying) }
    }

    private init(of kind: AccessibilityNode.Kind) {
        switch kind {
        case .text(let phrase, _, _): (views, elements, partCount) = (.text, phrase.isBlank ? [] : .text, 2)
        case .image(let image, _, _):
            (views, elements, partCount) = image.isDecorative ? ([], [], 2) : (.image, .image, 2)
        case .opaque(_, let isThirdParty): (views, partCount) = (isThirdParty ? [.opaque, .thirdParty] : .opaque, 2)
        case .shape(let shape, let placement):
            views = !placement.contains(.inSmallFrame) ? .largeShape : shape == .spacer ? [] : .smallShape
            if shape == .color { views.insert(.color) }
        case .label(let label):
            self = label.drawn.summary
            (views, partCount) = (views.intersection(.varying).union(.text), 2)
            let hasWords: Bool = elements.contains(.text) || label.titleUnderCustomStyle != nil
            if elements.controls.isEmpty { elements = hasWords ? .text : .image }
        case .control(let control): add(control)
        case .container(let container, let children, _):
            for child in children { add(child.summary) }
            if container == .list { views.insert(.region) }
            if !container.isStack { partCount = 2 }
            if !container.isInPlace { elements = [] }
            if container == .screen { hasTitle = false }
        case .annotated(let base, let annotation):
            self = base.summary
            apply(annotation)
        case .choice(_, let first, let second):
            self = first.summary
            add(second.summary)
            views.insert(.varying)
            controlCount = max(first.summary.controlCount, second.summary.controlCount)
            partCount = max(first.summary.partCount, second.summary.partCount)
        case .body(let body, _): self = body.content.summary
        }
    }

    private mutating func add(_ control: ResolvedControl) {
        let kind: Control.Kind = control.facts.kind
        let needsName: Bool =
            kind.drawsItself && control.appearances.contains { !$0.isNamed || $0.nameSource == .placeholder }
        (views, controlCount, partCount) = (needsName ? [.control, .unnamedControl] : .control, 1, 1)
        if kind == .picker, !control.hasClosedOptions { elements = control.content.summary.elements }
        guard !control.facts.isHidden, kind != .tab else { return }
        elements.formUnion([kind.drawsItself ? .field : .button, control.label.summary.elements.controls])
    }

    /// Of one element that is made from these views.
    var combinedRole: Elements { elements == .image ? .image : .text }

    private mutating func add(_ other: NodeSummary, without ignored: Views = []) {
        views.formUnion(other.views.subtracting(ignored))
        elements.formUnion(other.elements)
        (hasTitle, suppliers) = (hasTitle || other.hasTitle, suppliers | other.suppliers)
        (controlCount, partCount) = (min(2, controlCount + other.controlCount), min(2, partCount + other.partCount))
    }

    private mutating func apply(_ annotation: Annotation) {
        if annotation.offersAction { views.insert(.standIn) }
        switch annotation {
        case .overlay(let layer): add(layer.summary, without: .shapes)
        case .background(let layer) where layer.isOpaque: views.insert(.opaque)
        // A picture behind a view is its backdrop, not the thing that is tapped.
        case .background(let layer): add(layer.summary, without: [.image, .shapes, .thirdParty])
        case .presents(let content):
            (elements, hasTitle) = (elements.union(content.summary.elements), hasTitle || content.summary.hasTitle)
        case .speech(.hidden): (views, elements, controlCount) = (views.intersection(.varying), [], 0)
        case .grouping(.container(nil)): views.insert(.region)
        case .grouping(.controlsOnly): elements = elements.controls
        case .grouping(.element(let element)):
            elements = element.control != nil ? .field : element.speech == .muted ? .text : combinedRole
        case .trace(.buttonTrait): views.insert(.buttonTrait)
        case .systemText(.title, _, _): hasTitle = true
        case .systemText: elements.insert(.text)
        case .mark(.column): elements = []
        case .supplied(let call): suppliers |= Self.bit(of: call)
        default: break
        }
    }
}

extension Container {
    /// Whether it only lays its views out.
    var isStack: Bool {
        switch self {
        case .group, .horizontalStack, .verticalStack, .depthStack, .subviews: true
        default: false
        }
    }

    /// False for a bar, a pop-up or another screen.
    package var isInPlace: Bool {
        switch self {
        case .toolbar, .menu, .contextMenu, .swipeActions, .alert, .screen: false
        default: true
        }
    }
}
