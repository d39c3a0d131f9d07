import LabelTree

extension Resolver {
    func resolveControl(_ control: Control, in outer: Environment) -> AccessibilityNode {
        if let object = control.object { return resolve(object, as: control, in: outer) }
        var inner = outer
        if control.kind == .button, outer[.isWholeLabelOfMenu] {
            return resolveLabel(of: control, style: takeStyle(for: .button, from: &inner), in: inner)
        }
        let setting = setting(of: control, in: outer)
        inner.setting = setting
        inner.naming = Environment.Naming()
        inner[.isInsideElement] = true
        inner[.isInControl] = true

        let style = takeStyle(for: control.kind, from: &inner)
        var label = resolveLabel(of: control, style: style, in: inner)
        if control.kind == .menu, isOneButton(label) {
            inner[.isWholeLabelOfMenu] = true
            label = resolveLabel(of: control, style: style, in: inner)
        }
        if style.chrome == .prominent || style.chrome == .bordered { label = label.with(look: [.background]) }
        if hidesLabel(of: control, in: outer) { label = label.with(.undrawn) }
        if control.kind == .textField {
            label = fieldLabel(label, prompt: control.prompt, in: inner)
            // In another control's label a field is a part of that control.
            if outer[.isInControl] { return label }
        }
        let content =
            control.content.isEmpty ? .empty : resolve(control.content, in: contentEnvironment(of: control, in: outer))
        // A control in a style's body is the styled control itself, not a second one.
        if outer[.isInsideControlStyle] { return label.with(.presents(content)) }

        return finish(control, label: label, content: content, setting: setting, chrome: style.chrome, in: outer)
    }

    func finish(
        _ control: Control, label: AccessibilityNode, content: AccessibilityNode, setting: Setting,
        chrome: ControlFacts.Chrome,
        in outer: Environment
    ) -> AccessibilityNode {
        var readings = control.kind == .navigationLink ? readings(ofLink: label) : label.readings
        if control.isTitledBySystem { readings = readings.map { $0.titled(by: .system) } }
        if control.kind == .textField { readings = fieldReadings(readings, of: control, in: outer) }
        if control.kind.drawsItself, let groupName = outer.naming.groupName {
            readings = Reading.combine(readings, groupName.readings) { own, group in
                guard own.name == nil else {
                    return own.pieces.first?.source == .placeholder ? own.named(by: group) : own
                }
                // One label beside several icons cannot be the name of each.
                return own.speaking(
                    as: own.icons.isEmpty ? group : Reading(doubt: "the label of its group may name it"))
            }
        }
        readings = readings.asControl(
            traits(of: control, in: outer), valued: values(of: control, holding: content, in: outer))
        let spoken = readings.saying(outer.naming.speech)
        let shown = spoken.filter { isOnScreen(control, as: $0, among: spoken, in: outer) }
        var facts = ControlFacts(
            kind: control.kind, setting: setting,
            contentSetting: control.kind == .picker ? contentEnvironment(of: control, in: outer).setting : setting,
            chrome: chrome,
            placement: outer.placement, state: control.state,
            buttonRole: control.buttonRole,
            isHidden: outer[.isHidden] || shown.isEmpty || hasNoElement(control, in: outer),
            help: outer.naming.help.map { wording($0) }, origin: control.origin,
            supplier: control.callers.first { call in spoken.contains { $0.suppliers.contains(call) } })
        let states = appearances(ofSpoken: shown.isEmpty ? spoken : shown, in: outer)
        facts.isShutOut =
            outer[.isHidden] && !shown.isEmpty && !hasNoElement(control, in: outer) && !outer[.hasKeyboardShortcut]
        facts.changes = control.changes
        facts.isInCompactWidth = outer[.isInCompactWidth]
        facts.isProminent = chrome == .prominent && !outer[.isTintedAsBackground]
        // In a list an inline picker is a row for each option. Whether it is an element too is not known.
        let isRows: Bool =
            control.kind == .picker && outer.controlStyles.picker == .inline && outer.platform != .mac
        facts.isCertain = !isRows || !states.contains(where: \.isUnnamed)
        facts.silence = silence(of: control, in: outer)
        if control.kind == .picker { facts.optionTraits = optionTraits(in: outer) }
        let resolved = ResolvedControl(
            facts: facts, label: label, content: content, appearances: states, readings: readings,
            naming: outer.namingFingerprint.adding(outer[.isInTableColumn] ? 1 : 0))
        return AccessibilityNode(.control(resolved))
    }

    /// Its buttons are its actions. What a link without words of its own says is not recorded, so they may name that.
    private func readings(ofLink label: AccessibilityNode) -> [Reading] {
        guard label.summary.views.contains(.control) else { return label.readings }
        let own: [Reading] = label.readingsWithActions
        return own.contains { $0.name == nil } ? label.readings.adding(label.actions) : own
    }

    private func isOneButton(_ label: AccessibilityNode) -> Bool {
        if let control = label.control { return control.facts.kind == .button }
        return label.unwrapped.map { isOneButton($0.view) } ?? false
    }

    private func setting(of control: Control, in environment: Environment) -> Setting {
        if control.kind == .segment { return .segmentedPicker }
        guard control.kind == .tab else { return environment.setting }
        return environment[.hasPagedTabs] || environment.platform == .watch ? .pageDots : .tabBar
    }

    /// Pops the style, so that a control in the style's body takes the next one outward.
    private func takeStyle(for kind: Control.Kind, from environment: inout Environment) -> ControlStyleContent {
        if environment.setting.drawsControlsItself { return .standard }
        if kind == .toggle { return environment.controlStyles.toggles.pop() ?? .standard }
        // When a menu takes a button style is not documented, so the style may add words and never take any.
        if kind == .menu, case .custom = environment.controlStyles.buttons.top {
            return environment.controlStyles.buttons.pop() ?? .standard
        }
        return kind.takesButtonStyle ? environment.controlStyles.buttons.pop() ?? .standard : .standard
    }

    private func resolveLabel(of control: Control, style: ControlStyleContent, in outer: Environment)
        -> AccessibilityNode
    {
        switch style {
        case .standard, .plain, .bordered, .prominent, .switchTrack: return resolve(control.label, in: outer)
        case .unknown(let reason):
            return AccessibilityNode(group: [
                resolve(control.label, in: outer), AccessibilityNode(.opaque(reason: reason)),
            ])
        case .custom(let body):
            var inner = outer
            inner.controlLabels.push(control.label)
            inner[.isInsideControlStyle] = true
            let styled = resolveStyle(body, in: inner)
            // Only a button is documented to lose its title to a style that leaves the label out.
            guard control.kind == .menu || control.kind == .toggle, styled.readings.contains(where: { $0.name == nil })
            else { return styled }
            let own = resolve(control.label, in: outer)
            guard control.kind == .toggle else { return own }
            return styled.readings.contains { $0.name != nil }
                ? styled.with(.speech(.label(GivenName(from: own))))
                : AccessibilityNode(group: [styled, own.with(.undrawn)])
        }
    }

    private func hidesLabel(of control: Control, in environment: Environment) -> Bool {
        // The label of a control group is drawn only once the group collapses, and a field draws its own in its box.
        if control.kind == .controlGroup { return true }
        guard control.kind.drawsItself, control.kind != .textField else { return false }
        if environment[.hidesLabels] { return true }
        guard control.kind == .picker, environment.platform == .iphone || environment.platform == .ipad else {
            return false
        }
        switch (environment.controlStyles.picker, environment.setting) {
        case (.segmented, _), (.palette, _), (.menu, .plain), (.automatic, .menu), (.inline, .menu), (.wheel, .menu),
            (.navigationLink, .menu):
            return true
        default: return false
        }
    }

    func contentEnvironment(of control: Control, in outer: Environment) -> Environment {
        var inner = outer.detached
        guard control.kind == .picker else { return inner }
        inner[.isHidden] = outer[.isHidden]
        switch (outer.controlStyles.picker, outer.setting) {
        case (.palette, .menu): inner.setting = .palette
        case (.segmented, _), (.palette, _): inner.setting = .segmentedPicker
        case (.inline, .list), (.inline, .plain), (.wheel, .list), (.wheel, .plain): break
        case (.navigationLink, .list), (.navigationLink, .plain): break
        default: inner.setting = .menu
        }
        return inner
    }

    /// A picker in a menu is only its options, unless its title makes it a submenu. Only in a bar does a control group collapse.
    private func hasNoElement(_ control: Control, in environment: Environment) -> Bool {
        if control.kind == .controlGroup { return !environment.setting.isBar }
        guard control.kind == .picker, environment.setting == .menu else { return false }
        let style = environment.controlStyles.picker
        let isSubmenu = style == .menu || (style == .automatic && environment.platform == .mac)
        return !isSubmenu && readings(of: control.label, in: environment).allSatisfy { $0.name == nil }
    }

    /// A button that draws nothing is a shortcut carrier, a programmatic link or a branch that never shows.
    private func isOnScreen(_ control: Control, as reading: Reading, among all: [Reading], in outer: Environment)
        -> Bool
    {
        if control.kind == .tappableShape { return reading.drawsShape }
        if control.kind.isTapped { return !reading.icons.isEmpty || reading.mayShowWords }
        guard reading.isBlank else { return true }
        guard all.allSatisfy(\.isBlank) else { return control.kind.drawsItself }
        if control.kind == .button { return reading.hasBlankTitle && !outer[.hasKeyboardShortcut] }
        // The system gives the others a surface, which shows without a label.
        return !control.kind.takesButtonStyle
    }
}
