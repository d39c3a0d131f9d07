import LabelTree

// What fields and pickers say. The facts about iOS are those that CVS Health publishes with its examples.
extension Resolver {
    /// A prompt is drawn in place of the title. Only on the Mac does a field with both keep the title as its name.
    func fieldLabel(_ title: AccessibilityNode, prompt: Node?, in environment: Environment) -> AccessibilityNode {
        guard let prompt = prompt.map({ resolve($0, in: environment) }), prompt.summary.views.contains(.text) else {
            return title
        }
        let titles: [Reading] = title.readings
        if titles.allSatisfy({ $0.name == nil && $0.doubt == nil }) { return prompt }
        let spoken: [Reading] = Reading.combine(titles, prompt.readings) { title, prompt in
            let isKept: Bool =
                environment.platform == .mac ? title.name != nil || title.doubt != nil : prompt.name == nil
            return isKept ? title : prompt.titled(by: .placeholder)
        }
        return prompt.with(.speech(.standIn(GivenName(spoken, from: title))))
    }

    /// Off the Mac a title acts as a placeholder.
    func fieldReadings(_ readings: [Reading], of field: Control, in environment: Environment) -> [Reading] {
        let isTitled: Bool = self.readings(of: field.label, in: environment).contains { $0.name != nil }
        if !isTitled, field.prompt == nil, environment[.isInTableColumn] {
            return readings.saying(.unknown(reason: "the title of its column may name it"))
        }
        return isTitled && environment.platform == .mac ? readings : readings.map { $0.titled(by: .placeholder) }
    }

    func silence(of control: Control, in around: Environment) -> ControlFacts.Silence? {
        guard control.kind == .picker || control.kind == .datePicker, around.platform.family == .iphone,
            !around.setting.drawsControlsItself, around.naming.groupName == nil
        else { return nil }
        let isRelabelled: Bool = if case .label? = around.naming.speech { true } else { false }
        guard isRelabelled || around.naming.speech == nil else { return nil }
        if control.kind == .datePicker {
            return !around[.hasWideDates] && !isRelabelled && !around[.isInNamedContainer] ? .dateTitle : nil
        }
        switch around.controlStyles.picker {
        case .segmented: return around[.isInNamedContainer] ? nil : .segmentedTitle
        case .wheel: return around[.isInNamedContainer] ? nil : .wheelTitle
        case .menu, .automatic: return isRelabelled && !around.naming.hasSpokenValue ? .menuValue : nil
        case .palette, .inline, .navigationLink: return nil
        }
    }
}

extension Reading {
    /// A field with a placeholder, under the label of its row. The row's words hold the placeholder too.
    func named(by group: Reading) -> Reading {
        var label: Reading = group
        label.pieces.removeAll { $0.source == .placeholder }
        return label.pieces.isEmpty ? self : speaking(as: label)
    }
}
