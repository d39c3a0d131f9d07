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

    /// Something that cannot be followed may take any of the styles.
    mutating func doubt(_ styles: Stack<LabelStyleContent>) { taken |= Self.bits(below: styles.count) }

    fileprivate func fate(ofStyleAt height: Int) -> LabelStyleFate {
        if height >= UInt64.bitWidth || taken & (1 << height) != 0 { return .applied }
        return passedOver & (1 << height) != 0 ? .erased : .withoutLabels
    }

    fileprivate mutating func include(_ other: StyleReach, below height: Int) {
        taken |= other.taken & Self.bits(below: height)
        passedOver |= other.passedOver & Self.bits(below: height)
    }

    private static func bits(below height: Int) -> UInt64 { (1 << height) &- 1 }
}

extension Resolver {
    func resolve(_ base: Node, styledBy style: LabelStyleContent, at origin: Origin?, in outer: Environment) -> Resolved
    {
        let height = outer.labelStyles.count
        var inner = outer
        inner.labelStyles.push(style, identity: style.identity)
        var around = styleReach
        styleReach = StyleReach()
        let resolved = resolve(base, in: inner)
        if styleReach.fate(ofStyleAt: height) == .erased { tryOtherTypeSizes(base, in: inner, styleAt: height) }
        let fate = styleReach.fate(ofStyleAt: height)
        around.include(styleReach, below: height)
        styleReach = around
        return .annotated(resolved, .trace(.labelStyle(fate, origin)))
    }

    /// Keeps a body's record with the body, and applies it again when the body is recalled.
    func trackingStyles(in environment: Environment, _ resolveBody: () -> Resolved) -> Resolved {
        let height = environment.labelStyles.count
        guard height > 0 else { return resolveBody() }
        var around = styleReach
        styleReach = StyleReach()
        let resolved = resolveBody()
        if case .body(let body, _) = resolved {
            body.summary.withLock { summary in
                summary.styleReach.include(styleReach, below: height)
                around.include(summary.styleReach, below: height)
            }
        } else {
            around.doubt(environment.labelStyles)
        }
        styleReach = around
        return resolved
    }

    /// A nearer style may pass the label on at some sizes only.
    private func tryOtherTypeSizes(_ base: Node, in environment: Environment, styleAt height: Int) {
        guard !isTryingOtherTypeSizes else { return }
        isTryingOtherTypeSizes = true
        defer { isTryingOtherTypeSizes = false }
        for size in TypeSize.allCases.reversed() where styleReach.fate(ofStyleAt: height) == .erased {
            var other = environment
            other.inherited.context.typeSize = size
            _ = resolve(base, in: other)
        }
    }
}
