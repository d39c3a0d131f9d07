import LabelTree

/// What came of one use of a `.labelStyle`.
package enum LabelStyleFate: Sendable {
    /// A label takes the style, or may.
    case applied
    /// There are labels under it, and nearer styles keep it from all of them at every type size.
    case erased
    case withoutLabels
}

/// What labels did with the stack of label styles. Bit n stands for the nth style from the outside, so that the
/// record of a body holds for every stack under which the body is recalled.
struct StyleReach {
    private var taken: UInt64 = 0
    private var passedOver: UInt64 = 0

    mutating func take(from styles: Stack<LabelStyleContent>) {
        guard let style = styles.top else { return }
        if case .unknown = style { doubt(styles) }
        taken |= 1 << (styles.count - 1)
        passedOver |= Self.bits(below: styles.count - 1)
    }

    fileprivate mutating func doubt(_ styles: Stack<LabelStyleContent>) { taken |= Self.bits(below: styles.count) }

    fileprivate func fate(ofStyleAt height: Int) -> LabelStyleFate {
        if height >= UInt64.bitWidth || taken & (1 << height) != 0 { return .applied }
        return passedOver & (1 << height) != 0 ? .erased : .withoutLabels
    }

    mutating func include(_ other: StyleReach, below height: Int) {
        taken |= other.taken & Self.bits(below: height)
        passedOver |= other.passedOver & Self.bits(below: height)
    }

    private static func bits(below height: Int) -> UInt64 { (1 << height) &- 1 }
}

extension Environment {
    /// Something that cannot be followed may take any of the styles.
    func doubtLabelStyles() {
        let styles: Stack<LabelStyleContent> = labelStyles
        log.reads.styleReach.doubt(styles)
    }
}

extension Resolver {
    func resolve(_ base: Node, styledBy style: LabelStyleContent, at origin: Origin?, in outer: Environment)
        -> AccessibilityNode
    {
        let height = outer.labelStyles.count
        var inner = outer
        inner.labelStyles.push(style, identity: style.identity)
        var around: StyleReach = outer.log.reads.styleReach
        outer.log.reads.styleReach = StyleReach()
        let resolved: AccessibilityNode = resolve(base, in: inner)
        tryOtherTypeSizes(base, in: inner, styleAt: height)
        let reach: StyleReach = outer.log.reads.styleReach
        around.include(reach, below: height)
        outer.log.reads.styleReach = around
        return resolved.with(.trace(.labelStyle(reach.fate(ofStyleAt: height), origin)))
    }

    /// A nearer style may pass the label on at some sizes only.
    private func tryOtherTypeSizes(_ base: Node, in environment: Environment, styleAt height: Int) {
        guard !isTryingOtherTypeSizes else { return }
        isTryingOtherTypeSizes = true
        defer { isTryingOtherTypeSizes = false }
        for size in TypeSize.allCases.reversed()
        where environment.log.reads.styleReach.fate(ofStyleAt: height) == .erased {
            var other = environment
            other.typeSize = size
            _ = resolve(base, in: other)
        }
    }
}
