import LabelTree

extension HTMLWriter {
    func panel(_ kind: Figure.Panel, _ children: [Figure], in outer: Place) -> Markup {
        var place = outer
        if kind == .swipeActions { place.symbolVariants.append("fill") }
        let content = children.map { markup($0, in: place) }
        switch kind {
        case .list:
            let rows = zip(children, content).map { figure, drawn in
                Markup(place.tag, figure.isCaption ? "cl-break" : "cl-row", children: [drawn])
                    .with("role", figure.isEmptyCaption ? "presentation" : "listitem")
            }
            return Markup(place.tag, "cl-list", Markup.wide, children: rows).with("role", "list")
        case .menu: return group("cl-menu", content, in: place)
        case .alert: return group("cl-alert", content, in: place)
        case .sheet: return group("cl-sheet", content, in: place).with(class: "cl-v").with(class: Markup.wide)
        case .swipeActions: return group("cl-swipe", content, in: place).with(class: Markup.wide)
        case .controlGroup: return group("cl-cluster", content, in: place)
        }
    }

    private func group(_ name: String, _ content: [Markup], in place: Place) -> Markup {
        Markup(place.tag, name, children: content).with("role", "group")
    }

    /// A button with the items that it shows when pressed.
    func menu(_ button: Markup, items: [Figure], in place: Place) -> Markup {
        guard !items.isEmpty else { return button }
        let id = newID()
        let list = panel(.menu, items, in: place).with("id", id)
        let parts =
            place.options.opensMenus
            ? [button.with("aria-expanded", "true").with("aria-controls", id), list]
            : [button.with("popovertarget", id), list.with("popover", "")]
        return Markup("div", "cl-box", "cl-menu-holder").holding(parts)
    }

    func tabs(_ tabs: [ControlFigure], pages: [Figure], in place: Place) -> Markup {
        var buttons: [Markup] = []
        var panels = tabs.isEmpty ? pages.map { markup($0, in: place) } : []
        var barPlace = place
        barPlace.symbolVariants.append("fill")
        for (index, tab) in tabs.enumerated() {
            let isSelected = index == tabs.selectedIndex
            let id = tab.content.isEmpty ? nil : newID()
            buttons.append(
                button(tab, in: barPlace).with("role", "tab").with("aria-selected", String(isSelected))
                    .with("aria-controls", id).with("tabindex", isSelected ? nil : "-1"))
            guard let id else { continue }
            panels.append(
                stack(.vertical, tab.content, in: place).with(class: "cl-content").with("role", "tabpanel")
                    .with("id", id).with("aria-label", words: tab.appearance.likelyName).with(
                        "hidden", isSelected ? nil : ""))
        }
        needsScript = needsScript || tabs.count > 1
        let bar = Markup("div", "cl-tabbar", children: buttons).with("role", "tablist")
            .with(class: "cl-dots", if: tabs.first?.facts.setting == .pageDots)
        return Markup("div", "cl-page", Markup.wide, Markup.tall, children: panels + (tabs.isEmpty ? [] : [bar]))
    }

    func page(_ page: ScreenFigure, in place: Place) -> Markup {
        func items(at barPlace: BarPlace) -> [Markup] { page.items(at: barPlace).map { markup($0, in: place) } }
        let title = page.title.map { Markup("h2", "cl-heading", children: [Markup(text: $0)]) }
        let top = [
            items(at: .leading), (title.map { [$0] } ?? []) + items(at: .principal),
            items(at: .trailing) + more(page.overflow, in: place),
        ]
        let bottom = items(at: .bottom)
        var parts: [Markup] = []
        if top.contains(where: { !$0.isEmpty }) {
            parts.append(bar(top.map { Markup("div", "cl-h", children: $0) }))
        }
        if !page.content.isEmpty { parts.append(stack(.vertical, page.content, in: place).with(class: "cl-content")) }
        if !bottom.isEmpty { parts.append(bar(bottom).with(class: "cl-bottom")) }
        return Markup("div", "cl-page", Markup.wide, Markup.tall, children: parts)
    }

    private func bar(_ content: [Markup]) -> Markup {
        Markup("div", "cl-h", "cl-bar", children: content).with("role", "toolbar")
    }

    private func more(_ items: [Figure], in place: Place) -> [Markup] {
        guard !items.isEmpty else { return [] }
        let button = Markup("button", "cl-control", "cl-standard", children: [ornament("ellipsis.circle")])
        return [menu(button.with("type", "button").with("aria-label", "More"), items: items, in: place)]
    }

    /// A symbol that the system adds.
    package func ornament(_ symbol: String) -> Markup {
        let picture = pictures.markup(for: ImageContent(.symbol, name: symbol), variants: [])
        return Markup("span", "cl-image", children: [picture]).with("aria-hidden", "true")
    }
}

extension Figure {
    fileprivate var isEmptyCaption: Bool {
        if case .styled(.stack(_, let content), .caption) = self { return content.isEmpty }
        return false
    }
}
