import LabelTree

/// The font, colour and state that a view inherits.
package struct Look: Hashable, Sendable {
    package enum Change: Hashable, Sendable {
        case font(FontValue?, Origin?)
        case typeface(Typeface)
        case color(ColorValue?, Origin?)
        case selectable(Bool)
        case disabled
        case disabledWhen(Condition)
        case timedState(TimedState)
        case typeSizes(ClosedRange<TypeSize>)
        case toolkit(Toolkit)
        /// A control of UIKit or AppKit takes nothing from the SwiftUI views around it.
        case object(Toolkit)
        /// The one colour that fills what is behind the view.
        case backdrop(ColorValue)
        /// It changes no look that is known, and only tells that one varies.
        case cue(StateCue)
        case background, inert, laidOutBySystem, fixedAppearance, redacted
    }

    /// Nil for the default of the view's container.
    package internal(set) var font: FontValue?
    package internal(set) var color: ColorValue?
    /// The modifier that set a font's size in points.
    package internal(set) var fontOrigin: Origin?
    /// The modifier that set a fixed neutral colour or a faint label colour.
    package internal(set) var colorOrigin: Origin?
    var faceChanges = Typeface()
    /// Set where a view bounds the type size.
    package internal(set) var typeSizes: ClosedRange<TypeSize>?
    package internal(set) var isDisabled: Bool = false
    /// Any of these disables the view. Only the innermost few are kept.
    var disablers: [Condition] = []
    /// Never true in a control's label, where selection does not work.
    package internal(set) var isSelectable: Bool = false
    /// Something other than the system's background may be drawn behind the view.
    package internal(set) var hasBackground: Bool = false
    package internal(set) var backdrop: ColorValue?
    /// It takes no touches.
    package internal(set) var isInert: Bool = false
    package internal(set) var isInControl: Bool = false
    package internal(set) var isLaidOutBySystem: Bool = false
    package internal(set) var hasFixedAppearance: Bool = false
    package internal(set) var isInSmallFrame: Bool = false
    package internal(set) var isRedacted: Bool = false
    /// Several where texts are joined.
    package internal(set) var timedStates: [TimedState] = []
    package internal(set) var toolkit: Toolkit = .swiftui

    package var isAlwaysEnabled: Bool { !isDisabled && disablers.isEmpty }

    /// What assistive technologies learn from it.
    var dimming: [AssistiveDetail] {
        isDisabled ? [.adding(.notEnabled)] : disablers.map { .when($0, .adding(.notEnabled)) }
    }

    package var face: Typeface { faceChanges.over(font?.face ?? Typeface()) }

    package func applying(_ span: TextSpan) -> Look {
        var look = self
        look.font = span.font ?? font
        look.color = span.color ?? color
        look.faceChanges = span.face.over(faceChanges)
        return look
    }

    package func typeSize(in context: ViewContext) -> TypeSize {
        typeSizes?.clamping(context.typeSize) ?? context.typeSize
    }

    mutating func apply(_ change: Change) {
        switch change {
        case .font(let new, let origin):
            (font, fontOrigin) = (new, new?.points != nil || new?.isFixed == true ? origin : nil)
        case .typeface(let face): faceChanges = face.over(faceChanges)
        case .color(let new, let origin):
            (color, colorOrigin) = (new, new?.isFixedNeutral == true || new?.isFaintTier == true ? origin : nil)
        case .selectable(let isEnabled): (isSelectable, isLaidOutBySystem) = (isEnabled, false)
        case .disabled: isDisabled = true
        case .disabledWhen(let condition): disablers = disablers.suffix(ResolverLimits.disablers - 1) + [condition]
        case .timedState(let state): timedStates.append(state)
        case .typeSizes(let range): typeSizes = typeSizes?.clamped(to: range) ?? range
        case .toolkit(let new): toolkit = new
        case .object(let toolkit): self = Look(typeSizes: typeSizes, toolkit: toolkit)
        case .background: (hasBackground, backdrop) = (true, nil)
        case .backdrop(let color): (hasBackground, backdrop) = (true, color)
        case .inert: isInert = true
        case .cue: break
        case .laidOutBySystem: isLaidOutBySystem = true
        case .fixedAppearance: hasFixedAppearance = true
        case .redacted: isRedacted = true
        }
    }

    var onNewScreen: Look {
        Look(typeSizes: typeSizes, isSelectable: isSelectable, isLaidOutBySystem: isLaidOutBySystem)
    }

    func placed(_ placement: Placement) -> Look {
        var look: Look = self
        (look.isInControl, look.isInSmallFrame) = (placement.contains(.inControl), placement.contains(.inSmallFrame))
        look.isSelectable = isSelectable && !look.isInControl
        if placement.contains(.drawnBySystem) {
            (look.font, look.fontOrigin, look.color, look.colorOrigin, look.backdrop) = (nil, nil, nil, nil, nil)
        }
        return look
    }
}

/// The part of a view's look that also decides what it is: a shape in a small frame may be a button, for one.
package struct Placement: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    static let inControl: Placement = Placement(rawValue: 1 << 0)
    static let inSmallFrame: Placement = Placement(rawValue: 1 << 1)
    static let drawnBySystem: Placement = Placement(rawValue: 1 << 2)
    /// Its font draws pictures in place of letters.
    static let iconFont: Placement = Placement(rawValue: 1 << 3)
}

extension ClosedRange<TypeSize> {
    func clamping(_ size: TypeSize) -> TypeSize { Swift.min(Swift.max(size, lowerBound), upperBound) }
}

extension Platform {
    package var hasTextSelection: Bool { self != .watch && self != .tv }
}
