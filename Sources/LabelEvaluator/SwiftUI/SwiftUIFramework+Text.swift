import LabelTemplate
import LabelTree

extension SwiftUIFramework {
    /// The value as text, in which a literal is a key unless it is `verbatim`.
    func text(_ given: Value, at origin: Origin?, isVerbatim: Bool = false, table: String? = nil) -> Node {
        let alternatives = settled(given).mappingAlternatives { alternative in
            let known = settled(typedAsWording(alternative))
            let isUnchanged = known.unknown != nil && given.unknown != nil && alternative.id == settled(given).id
            let value = isUnchanged ? given : known
            let node: Node
            switch value.kind {
            case .view(let view): node = view.node
            case .choice where value.id != alternative.id:
                node = text(value.unsupplied, at: origin, isVerbatim: isVerbatim)
            case .literal(let literal) where literal.holdsViews: node = interpolatedViews(literal, at: origin)
            default: node = .text(interpreter.phrase(of: value, asKey: !isVerbatim, table: table), origin)
            }
            return Value(node, id: value.id).supplied(by: value.supplier)
        }
        return alternatives.map(node(of:)) ?? .text(Phrase(unknown: given.summary), origin)
    }

    /// `.init("key", table: …)` or `.save` where a title is wanted.
    private func typedAsWording(_ value: Value) -> Value {
        guard value.isUntypedMember, let member = value.member else { return value }
        let types = ["LocalizedStringResource", "LocalizedStringKey", "String"].lazy.map(index.outsideType)
        let type = types.first { member.name == "init" || $0.members[member.name] != nil }
        return interpreter.coerce(value, to: type?.declared(seenFrom: member.call.origin.file))
    }

    /// Joined texts are one text, which is checked for the looks of all its parts.
    func concatenation(of first: Node, _ second: Node) -> Node {
        var looks: [(modifier: Modifier, origin: Origin?)] = []
        func bare(_ node: Node) -> Node {
            guard case .modified(let base, let modifier, let origin) = node else { return node }
            switch modifier {
            case .font(nil), .foreground(nil): looks.append((modifier, origin))
            case .font, .foreground, .timedState: looks.insert((modifier, origin), at: 0)
            default: return node
            }
            return bare(base)
        }
        let (first, second) = (bare(first), bare(second))
        var joined = Node.group([first, second])
        if case .text(let left, let origin) = first, case .text(let right, _) = second,
            left.parts.count + right.parts.count <= EvaluatorLimits.phraseParts
        {
            joined = .text(Phrase(left.parts + right.parts), origin)
        }
        return looks.prefix(EvaluatorLimits.phraseParts).reduce(joined) { .modified($0, $1.modifier, $1.origin) }
    }

    private func interpolatedViews(_ literal: Literal, at origin: Origin?) -> Node {
        literal.segments.reduce(.text(Phrase([]), origin)) { result, segment in
            switch segment {
            case .characters(let text): return concatenation(of: result, .text(Phrase(literal: text), origin))
            case .value(let value, let written):
                let next =
                    isView(value) ? node(of: value) : .text(interpreter.phrase(of: value, written: written), origin)
                return concatenation(of: result, next)
            }
        }
    }
}

extension Literal {
    fileprivate var holdsViews: Bool {
        segments.contains { if case .value(let value, _) = $0 { value.view != nil } else { false } }
    }
}
