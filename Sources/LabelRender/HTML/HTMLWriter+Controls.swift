import LabelResolver
import LabelTree

extension HTMLWriter {
    func control(_ control: ControlFigure, in place: Place) -> Markup {
        // HTML has no control within a control.
        if place.isInControl { return stack(.horizontal, control.label, in: place) }
        switch control.facts.kind {
        case .button, .shareLink, .tappableImage, .tappableShape, .tappableView, .tab, .segment, .controlGroup:
            return button(control, in: place)
        case .disclosure: return button(control, in: place).with("aria-expanded", String(control.isOn))
        case .datePicker: return field(control, Markup("input").with("type", "date"), in: place)
        case .colorPicker: return field(control, Markup("input").with("type", "color"), in: place)
        case .textField:
            let box = Markup("input").with("type", "text").with("placeholder", words: control.appearance.text)
            return stated(box, as: control, in: place).with("aria-label", words: control.appearance.likelyName)
        case .menu: return menu(button(control, in: place), items: control.content, in: place)
        case .link, .navigationLink: return link(control, in: place)
        case .toggle:
            var toggle = button(control, in: place).with("role", "switch").with("aria-checked", String(control.isOn))
            guard control.facts.chrome == .standard else { return toggle }
            toggle.children.append(Markup("span", "cl-track"))
            return toggle.with(class: "cl-field").with(class: Markup.wide, if: !control.label.isEmpty)
        case .slider:
            var slider = Markup("input").with("type", "range")
            if case .fraction(let fraction) = control.facts.state {
                slider = slider.with("value", CSS.number(fraction * 100))
            }
            return field(control, slider, in: place)
        case .stepper:
            let stepper = Markup("span", "cl-segments", children: [ornament("minus"), ornament("plus")])
            return field(control, stepper.with("role", "spinbutton").with("tabindex", "0"), in: place)
        case .picker: return field(control, options(of: control, in: place), in: place)
        }
    }

    func button(_ control: ControlFigure, in place: Place) -> Markup {
        labelled(Markup("button").with("type", "button"), as: control, in: place)
    }

    private func link(_ control: ControlFigure, in place: Place) -> Markup {
        var anchor = Markup("a").with("role", "link").with("tabindex", "0")
        // Any other scheme could run script.
        if case .address(let address) = control.facts.state, !control.isDisabled,
            ["https:", "http:", "mailto:", "tel:"].contains(where: address.lowercased().hasPrefix)
        {
            anchor = Markup("a").with("href", address)
        }
        anchor = labelled(anchor, as: control, in: place)
        guard control.facts.kind == .navigationLink, control.facts.setting == .list else { return anchor }
        anchor.children.append(ornament("chevron.forward").with(class: "cl-disclosure"))
        return anchor.with(class: "cl-field").with(class: Markup.wide)
    }

    private func label(of control: ControlFigure, in outer: Place) -> Markup {
        var place = outer
        place.isInControl = true
        return stack(.horizontal, control.label, in: place)
    }

    /// The browser's name for the element is the resolver's: the words inside where they are the name, else a label.
    private func labelled(_ element: Markup, as control: ControlFigure, in place: Place) -> Markup {
        let name = control.appearance.likelyName
        let isNamedByContent = name != nil && name?.string == control.appearance.text?.string
        let content = label(of: control, in: place).with("aria-hidden", name == nil ? "true" : nil)
        return stated(element.holding([content]), as: control, in: place)
            .with("aria-label", words: isNamedByContent ? nil : name)
            .with(class: "cl-control").with(class: "cl-\(control.facts.chrome.rawValue)")
            .with(class: "cl-destructive", if: control.facts.buttonRole == "destructive")
    }

    private func stated(_ element: Markup, as control: ControlFigure, in place: Place) -> Markup {
        let isNative = element["role"] == nil && element["href"] == nil
        let isHidden = control.facts.isHidden && control.facts.kind != .picker
        return element.with(
            isNative ? "disabled" : "aria-disabled", control.isDisabled ? (isNative ? "" : "true") : nil
        )
        .with("title", words: control.appearance.likelyName == nil ? nil : control.facts.help)
        .with("aria-hidden", isHidden ? "true" : nil).with("tabindex", isHidden || place.isHidden ? "-1" : nil)
    }

    /// A label beside the part that people work.
    private func field(_ control: ControlFigure, _ part: Markup, in place: Place) -> Markup {
        let named = stated(part, as: control, in: place).with("aria-label", words: control.appearance.likelyName)
        let label = control.label.isEmpty ? [] : [label(of: control, in: place).with("aria-hidden", "true")]
        return Markup("div", "cl-h", "cl-field", Markup.wide, children: label + [named])
    }

    private func options(of picker: ControlFigure, in outer: Place) -> Markup {
        let options = picker.content.enumerated()
        if picker.facts.contentSetting == .menu, picker.facts.setting != .menu {
            return Markup(
                "select",
                children: options.map { index, option in
                    Markup(
                        "option",
                        children: Array(option.optionName.map { [Markup($0)] }.joined(separator: [Markup(text: ", ")]))
                    )
                    .with("selected", index == picker.selection ? "" : nil)
                })
        }
        var place = outer
        place.isInControl = true
        let buttons = options.map { index, option in
            Markup("button", "cl-control", children: [markup(option, in: place)]).with("type", "button")
                .with("role", "radio").with("aria-checked", String(index == picker.selection))
                .with("aria-label", words: option.optionName.asOneName)
        }
        let isRow = picker.facts.contentSetting == .segmentedPicker || picker.facts.contentSetting == .palette
        return Markup("div", isRow ? "cl-segments" : "cl-options", children: buttons).with("role", "radiogroup")
    }
}
