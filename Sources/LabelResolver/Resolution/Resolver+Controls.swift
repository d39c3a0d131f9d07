import LabelTree

extension Resolver {
    func resolveControl(_ control: Control, in outer: Environment) -> Resolved {
        if let object = control.object { return resolve(object, as: control, in: outer) }
        var inner = outer
        if control.kind == .button, outer.inherited.isWholeLabelOfMenu {
            return resolveLabel(of: control, style: takeStyle(for: .button, from: &inner), in: inner)
        }
        let setting = setting(of: control, in: outer)
        inner.inherited.setting = setting
        inner.inherited.dropSpeech()
        inner.inherited.isInsideElement = true
        inner.inherited.look.isInControl = true

        let style = takeStyle(for: control.kind, from: &inner)
        if style.chrome == .prominent || style.chrome == .bordered { inner = inner.onBackground }
        var label = resolveLabel(of: control, style: style, in: inner)
        if control.kind == .menu, isOneButton(label) {
            inner.inherited.isWholeLabelOfMenu = true
            label = resolveLabel(of: control, style: style, in: inner)
        }
        if hidesLabel(of: control, in: outer) { label = .annotated(label, .undrawn) }
        if control.kind == .textField {
            label = fieldLabel(label, prompt: control.prompt, in: inner)
            // In another control's label a field is a part of that control.
            if outer.inherited.look.isInControl { return label }
        }
        let content = resolve(control.content, in: contentEnvironment(of: control, in: outer))
        // A control in a style's body is the styled control itself, not a second one.
        if outer.inherited.isInsideControlStyle { return .annotated(label, .presents(content)) }

        return finish(control, label: label, content: content, setting: setting, chrome: style.chrome, in: outer)
    }

    func finish(
        _ control: Control, label: Resolved, content: Resolved, setting: Setting, chrome: ControlFacts.Chrome,
        in outer: Environment
    ) -> Resolved {
        var readings = label.readings
        if control.isTitledBySystem { readings = readings.map { $0.titled(by: .system) } }
        if control.kind == .textField { readings = fieldReadings(readings, of: control, in: outer) }
        if control.kind.drawsItself, let groupName = outer.inherited.groupName {
            readings = Reading.combine(readings, groupName) { own, group in
                guard own.name == nil else {
                    return own.pieces.first?.source == .placeholder ? own.named(by: group) : own
                }
                // One label beside several icons cannot be the name of each.
                return own.speaking(
                    as: own.icons.isEmpty ? group : Reading(doubt: "the label of its group may name it"))
            }
        }
        let spoken = readings.saying(outer.inherited.speech)
        let shown = spoken.filter { isOnScreen(control, as: $0, among: spoken, in: outer) }
        var facts = ControlFacts(
            kind: control.kind, setting: setting,
            contentSetting: contentEnvironment(of: control, in: outer).inherited.setting, chrome: chrome,
            look: outer.look, state: control.state,
            buttonRole: control.buttonRole,
            isHidden: outer.inherited.isHidden || shown.isEmpty || hasNoElement(control, in: outer),
            help: outer.inherited.help.map(words), origin: control.origin,
            supplier: control.callers.first { call in spoken.contains { $0.suppliers.contains(call) } })
        let states = appearances(ofSpoken: shown.isEmpty ? spoken : shown, in: outer)
        facts.isInCompactWidth = outer.inherited.isInCompactWidth
        facts.takesGroupName = control.kind.drawsItself && outer.inherited.groupName != nil
        // In a list an inline picker is a row for each option. Whether it is an element too is not known.
        let isRows: Bool =
            control.kind == .picker && outer.inherited.pickerStyle == .inline && outer.platform != .mac
        facts.isCertain = !isRows || !states.contains(where: \.isUnnamed)
        facts.silence = silence(of: control, in: outer)
        return .control(
            ResolvedControl(facts: facts, label: label, content: content, appearances: states, readings: readings))
    }

    private func isOneButton(_ label: Resolved) -> Bool {
        if case .control(let control) = label { return control.facts.kind == .button }
        return label.unwrapped.map { isOneButton($0.view) } ?? false
    }

    private func setting(of control: Control, in environment: Environment) -> Setting {
        if control.kind == .segment { return .segmentedPicker }
        guard control.kind == .tab else { return environment.inherited.setting }
        return environment.inherited.hasPagedTabs || environment.platform == .watch ? .pageDots : .tabBar
    }

    /// Pops the style, so that a control in the style's body takes the next one outward.
    private func takeStyle(for kind: Control.Kind, from environment: inout Environment) -> ControlStyleContent {
        if environment.inherited.setting.drawsControlsItself { return .standard }
        if kind == .toggle { return environment.toggleStyles.pop() ?? .standard }
        // When a menu takes a button style is not documented, so the style may add words and never take any.
        if kind == .menu, case .custom = environment.buttonStyles.top {
            return environment.buttonStyles.pop() ?? .standard
        }
        return kind.takesButtonStyle ? environment.buttonStyles.pop() ?? .standard : .standard
    }

    private func resolveLabel(of control: Control, style: ControlStyleContent, in outer: Environment) -> Resolved {
        switch style {
        case .standard, .plain, .bordered, .prominent: return resolve(control.label, in: outer)
        case .unknown(let reason):
            return .container(.group, [resolve(control.label, in: outer), .opaque(reason: reason)], nil)
        case .custom(let body):
            var inner = outer
            inner.controlLabels.push(control.label)
            inner.inherited.isInsideControlStyle = true
            let styled = resolveStyle(body, in: inner)
            // Only a button is documented to lose its title to a style that leaves the label out.
            guard control.kind == .menu || control.kind == .toggle, styled.readings.contains(where: { $0.name == nil })
            else { return styled }
            let own = resolve(control.label, in: outer)
            guard control.kind == .toggle else { return own }
            return styled.readings.contains { $0.name != nil }
                ? .annotated(styled, .speech(.label(own.readings)))
                : .container(.group, [styled, .annotated(own, .undrawn)], nil)
        }
    }

    private func hidesLabel(of control: Control, in environment: Environment) -> Bool {
        // The label of a control group is drawn only once the group collapses, and a field draws its own in its box.
        if control.kind == .controlGroup { return true }
        guard control.kind.drawsItself, control.kind != .textField else { return false }
        if environment.inherited.hidesLabels { return true }
        guard control.kind == .picker, environment.platform == .iphone || environment.platform == .ipad else {
            return false
        }
        switch (environment.inherited.pickerStyle, environment.inherited.setting) {
        case (.segmented, _), (.palette, _), (.menu, .plain), (.automatic, .menu), (.inline, .menu), (.wheel, .menu),
            (.navigationLink, .menu):
            return true
        default: return false
        }
    }

    private func contentEnvironment(of control: Control, in outer: Environment) -> Environment {
        var inner = outer.detached
        inner.inherited.isHidden = outer.inherited.isHidden && control.kind == .picker
        guard control.kind == .picker else { return inner }
        switch (outer.inherited.pickerStyle, outer.inherited.setting) {
        case (.palette, .menu): inner.inherited.setting = .palette
        case (.segmented, _), (.palette, _): inner.inherited.setting = .segmentedPicker
        case (.inline, .list), (.inline, .plain), (.wheel, .list), (.wheel, .plain): break
        case (.navigationLink, .list), (.navigationLink, .plain): break
        default: inner.inherited.setting = .menu
        }
        return inner
    }

    /// A picker in a menu is only its options, unless its title makes it a submenu. Only in a bar does a control group collapse.
    private func hasNoElement(_ control: Control, in environment: Environment) -> Bool {
        if control.kind == .controlGroup { return !environment.inherited.setting.isBar }
        guard control.kind == .picker, environment.inherited.setting == .menu else { return false }
        let style = environment.inherited.pickerStyle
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
        if control.kind == .button { return reading.hasBlankTitle && !outer.inherited.hasKeyboardShortcut }
        // The system gives the others a surface, which shows without a label.
        return !control.kind.takesButtonStyle
    }
}
