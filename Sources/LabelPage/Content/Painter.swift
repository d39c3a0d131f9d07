import Foundation
import LabelRender
import LabelResolver
import LabelTree

/// Draws the states of an element, each beside what it shows and says.
struct Painter {
    /// A row or a card can have hundreds of states, which nobody reads one by one.
    private static let stateLimit: Int = 5

    private struct State {
        let appearance: Appearance
        var conditions: [Condition]
        let setting: Setting
        let draw: (Resolver) -> Drawing
    }

    let writer: HTMLWriter
    let variants: Variants

    /// The least clear state comes first.
    func states(of elements: [Element], in context: ViewContext) -> [Variants.Fragment] {
        let states = elements.flatMap { element in Self.states(of: element).map { (state: $0, role: element.role) } }
            .sorted { Clarity($0.state.appearance) < Clarity($1.state.appearance) }
        let shown = states.prefix(Self.stateLimit).map { fragment(for: $0.state, role: $0.role, in: context) }
        guard states.count > shown.count else { return shown }
        return shown + [remark("\(Narration.count(states.count - shown.count, "more state")): see clearlabel inspect")]
    }

    func remark(_ text: String) -> Variants.Fragment { variants.fragment(Markup("p", "remark").saying(text)) }

    func picture(of image: ImageContent) -> Markup {
        let resolver = Resolver(context: ViewContext(platform: .iphone))
        return stage(Drawing(resolver.resolve(.image(image, nil)), resolver: resolver), on: .iphone)
    }

    func name(_ phrase: Phrase) -> Variants.Fragment {
        func markup(_ language: String?) -> Markup {
            Markup("bdi").saying(Wording(strings: variants.strings, language: language)(phrase).readable)
        }
        return variants.fragment(markup(nil), wording: [phrase], translate: markup)
    }

    /// Uses that look and sound alike are one state, under the conditions that they share.
    private static func states(of element: Element) -> [State] {
        let ofControls = element.uses.map { use in
            State(appearance: use.appearance, conditions: use.appearance.conditions, setting: use.control.facts.setting)
            {
                Drawing(use.control, as: use.appearance, resolver: $0)
            }
        }
        let ofLabels = element.labels.flatMap { label in
            label.appearances.map { appearance in
                State(appearance: appearance, conditions: appearance.conditions, setting: .plain) {
                    Drawing(.label(label), assuming: appearance.conditions, resolver: $0)
                }
            }
        }
        var states: [State] = []
        var indices: [Appearance: [Setting: Int]] = [:]
        for state in ofControls + ofLabels {
            var key = state.appearance
            key.conditions = []
            if let index = indices[key]?[state.setting] {
                states[index].conditions.removeAll { !state.conditions.contains($0) }
            } else {
                indices[key, default: [:]][state.setting] = states.count
                states.append(state)
            }
        }
        return states
    }

    private func fragment(for state: State, role: Role, in context: ViewContext) -> Variants.Fragment {
        func paint(in language: String?) -> (markup: Markup, phrases: [Phrase]) {
            let resolver = Resolver(context: context, strings: variants.strings, language: language)
            let (drawing, appearance) = (state.draw(resolver), resolver.reworded(state.appearance))
            let caption = state.setting.caption.map { Markup("span", "setting").saying($0) }
            let figure = Markup(
                "div", "figure", children: [stage(drawing, on: context.platform)] + [caption].compactMap { $0 })
            let names = [appearance.name, appearance.droppedTitle].compactMap { $0?.phrase }
            return (
                Markup("div", "state", children: [figure, facts(appearance, role, state.conditions)]),
                drawing.phrases + names
            )
        }
        let source = paint(in: nil)
        return variants.fragment(source.markup, wording: source.phrases) { paint(in: $0).markup }
    }

    /// A drawing is a picture of a control: nothing in it takes focus or speaks.
    private func stage(_ drawing: Drawing, on platform: Platform) -> Markup {
        Markup("div", "stage", children: [tinted(writer.inheritingMarkup(for: drawing), for: platform)]).with(
            "inert", "")
    }

    /// A watch is dark whatever the page is, and its pictures are made for that.
    func tinted(_ drawing: Markup, for platform: Platform) -> Markup {
        guard platform == .watch else { return drawing }
        var options = HTMLOptions()
        options.isDark = true
        return writer.classes(for: platform, options: options).reduce(drawing) { $0.with(class: $1) }
    }

    private func facts(_ appearance: Appearance, _ role: Role, _ conditions: [Condition]) -> Markup {
        func row(_ term: String, _ content: [Markup]) -> Markup {
            Markup("div", children: [Markup(trusted: "<dt>\(term)</dt>"), Markup("dd", children: content)])
        }
        var shared = appearance
        shared.conditions = conditions
        var rows = [
            row("Shows", marking(appearance.text, in: Narration.seen(appearance), icons: appearance.icons)),
            row("VoiceOver", marking(appearance.name, in: Narration.spoken(appearance, role: role)))
                .with(class: "unnamed", if: appearance.isUnnamed && role != .label),
        ]
        if role != .label { rows.append(row("Voice Control", command(for: appearance)).with(class: "command")) }
        if let reason = appearance.undeterminedReason { rows.append(row("Cannot tell", Markup.quoting(reason))) }
        if let text = Narration.conditions(shared) {
            rows.append(row("When", [Markup("code").saying(text.shortened(to: 160))]))
        }
        return Markup("dl", children: rows)
    }

    /// The style sheet shows the platform's verb.
    private func command(for appearance: Appearance) -> [Markup] {
        guard let name = appearance.command else {
            return [Markup(trusted: appearance.isUnnamed ? "no name of its own to say" : "cannot tell")]
        }
        let verb = Markup(trusted: #"“<span class="tap">Tap</span><span class="click">Click</span> "#)
        return [verb, Markup("bdi").saying(name.readable), Markup(trusted: "”")]
    }

    /// Sets the app's words apart from ours, since they have a language and a direction of their own.
    private func marking(_ words: Words?, in sentence: String, icons: [ImageContent] = []) -> [Markup] {
        func ours(_ text: String) -> Markup { Markup(text: Placeholder.filling(text, for: icons.map(\.expression))) }
        guard let words, let range = sentence.range(of: "“\(words.string)”", options: .literal) else {
            return [ours(sentence)]
        }
        return [
            ours(sentence[..<range.lowerBound] + "“"), Markup("bdi").saying(words.readable),
            ours("”" + sentence[range.upperBound...]),
        ]
    }
}

extension Setting {
    fileprivate var caption: String? {
        switch self {
        case .plain: nil
        case .list: "Row"
        case .toolbar: "Toolbar"
        case .navigationBar: "Navigation bar"
        case .tabBar: "Tab bar"
        case .pageDots: "Page dots"
        case .menu, .menuRow: "Menu"
        case .segmentedPicker, .palette: "Picker"
        case .swipeAction: "Swipe action"
        case .alert: "Alert"
        case .menuBarExtra: "Menu bar"
        }
    }
}
