import LabelTree

extension AccessibilityNode {
    /// The states of this view when it is merged into one element. Never empty.
    var readings: [Reading] {
        guard !lookChanges.isEmpty else { return ownReadings }
        var look = Look()
        for change in lookChanges where change.disables { look.apply(change) }
        return ownReadings.adding(look.dimming)
    }

    private var ownReadings: [Reading] {
        switch kind {
        case .text(let phrase, let placement, _):
            if phrase.isBlank { return [Reading(hasBlankTitle: true)] }
            let isPicture: Bool = placement.intersection([.iconFont, .drawnBySystem]) == .iconFont
            let piece = Reading.Piece(phrase: phrase, source: .title)
            return [Reading(texts: isPicture ? [] : [phrase], drawsShape: isPicture, pieces: [piece])]
        case .image(let image, _, _):
            return [
                Reading(
                    icons: [image], bareImages: image.isDecorative ? [] : [image],
                    modifiers: image.saysSelected ? [.adding(.selected)] : [])
            ]
        case .shape(let shape, _): return [Reading(drawsShape: shape != .spacer)]
        case .opaque(let reason, _): return [Reading(mayShowWords: true, doubt: reason)]
        case .label(let label): return label.readings
        case .control(let control): return control.readings
        case .container(_, let children, _): return Self.readings(ofSiblings: children)
        case .annotated(let base, let annotation): return base.readings(with: annotation)
        case .choice(let condition, let first, let second):
            let states = first.readings(assuming: condition) + second.readings(assuming: condition.negated)
            return states.isEmpty ? first.readings : Reading.thinned(states)
        case .body(let body, _): return body.readings.once { body.content.readings }
        }
    }

    private static func readings(ofSiblings siblings: [AccessibilityNode]) -> [Reading] {
        guard let first = siblings.first else { return [Reading()] }
        return siblings.dropFirst().reduce(first.readings) { Reading.joining($0, $1.readings) }
    }

    private func readings(assuming condition: Condition) -> [Reading] {
        var states: [Reading] = readings
        for index in states.indices.reversed() where !states[index].assumptions.add(condition) {
            states.remove(at: index)
        }
        return states
    }

    private func readings(with annotation: Annotation) -> [Reading] {
        switch annotation {
        case .overlay(let layer): return Self.readings(ofSiblings: [self, layer])
        case .background(let layer):
            // An unreadable background is a colour or a material far more often than it is the control's name.
            let backdrop: [Reading] = layer.readings.changing { reading in
                (reading.doubt, reading.mayShowWords) = (nil, false)
                if reading.texts.isEmpty, reading.icons.isEmpty { reading.suppliers = [] }
            }
            return Reading.joining(readings, backdrop)
        case .trace(.inputLabels(let labels)): return readings.changing { $0.inputLabels = labels }
        case .detail(.identifier), .detail(.sortPriority): return readings
        case .detail(.starting(let traits)): return readings.changing { $0.modifiers.insert(.adding(traits), at: 0) }
        case .detail(let detail): return readings.adding([detail])
        case .presents, .visual, .grouping, .trace, .mark, .systemText: return readings
        case .speech(let speech): return readings.saying(speech)
        case .undrawn: return readings.map(\.undrawn)
        case .styledTitle: return readings.changing { $0.includesStyledTitle = true }
        case .supplied(let call):
            return readings.changing { if !$0.isBlank || $0.hasBlankTitle { $0.suppliers.insert(call, at: 0) } }
        }
    }
}

extension ResolvedLabel {
    var readings: [Reading] {
        if let titleUnderCustomStyle {
            return Reading.combine(drawn.readings, titleUnderCustomStyle.readings) { drawn, title in
                var result = drawn
                if !drawn.includesStyledTitle {
                    result.droppedTitle = title.name
                    result.doubt = drawn.doubt ?? title.doubt
                }
                return result
            }
        }
        guard let presentation, case .container(_, let parts, _) = drawn.kind, parts.count == 2 else {
            return drawn.readings
        }
        return Reading.combine(parts[0].readings, parts[1].readings) { icon, title in
            var result = icon.followed(by: title)
            // The title speaks for the label, and the icon is silent.
            if title.name != nil { result = result.replaced(by: title) }
            if !presentation.showsTitle, title.name != nil { result.titleHiddenBy = presentation }
            return result
        }
    }
}

extension [Reading] {
    /// Like `map`, without a copy of each reading.
    fileprivate consuming func changing(_ change: (inout Reading) -> Void) -> [Reading] {
        for index in indices { change(&self[index]) }
        return self
    }

    consuming func adding(_ details: [AssistiveDetail]) -> [Reading] {
        details.isEmpty ? self : changing { $0.modifiers += details }
    }

    /// The states of a control's label as those of the control, which has traits and may have a value.
    consuming func asControl(_ traits: ElementTraits, valued values: [AssistiveDetail] = []) -> [Reading] {
        changing { $0.modifiers = [.adding(traits)] + $0.modifiers + values }
    }

    /// These states under an accessibility modifier.
    func saying(_ speech: Speech?) -> [Reading] {
        switch speech {
        case nil: return self
        case .hidden, .muted: return map { $0.replaced(by: Reading()) }
        case .standIn(let standIns): return Reading.combine(self, standIns.readings) { $0.replaced(by: $1) }
        case .label(let labels):
            return Reading.combine(self, labels.readings) { content, label in
                var result = content
                // What an empty label does to a visible title is not documented, so it takes nothing away.
                guard let name = label.name else {
                    result.doubt = content.doubt ?? label.doubt
                    return result
                }
                return result.speaking(as: Reading(pieces: [Reading.Piece(phrase: name, source: .accessibilityLabel)]))
            }
        case .unknown(let reason): return changing { $0.doubt = reason }
        }
    }
}

extension Look.Change {
    fileprivate var disables: Bool {
        switch self {
        case .disabled, .disabledWhen: true
        default: false
        }
    }
}
