import Foundation
import LabelRender
import LabelResolver
import LabelTree

/// Draws the states of an element, each beside what it shows and says.
final class Painter {
    /// A row or a card can have hundreds of states, which nobody reads one by one.
    private static let stateLimit: Int = 5

    private struct State: Hashable {
        let view: PlacedNode
        let appearance: Appearance
        var conditions: [Condition]
        let role: Role

        var setting: Setting { view.node.control?.facts.setting ?? .plain }
    }

    let writer: HTMLWriter
    let variants: Variants
    /// In the source language.
    let wording: Wording
    private var painted: [Platform: [State: Variants.Fragment]] = [:]

    init(writer: HTMLWriter, variants: Variants) {
        (self.writer, self.variants, wording) = (writer, variants, Wording(strings: variants.strings, language: nil))
    }

    /// The least clear state comes first.
    func states(of elements: [Element], on platform: Platform) -> [Variants.Fragment] {
        let states = elements.flatMap(Self.states).sorted { Clarity($0.appearance) < Clarity($1.appearance) }
        let shown = states.prefix(Self.stateLimit).map { state in
            painted[platform.family, default: [:]].remembered(state) {
                variants.fragment(markup(for: state, on: platform))
            }
        }
        guard states.count > shown.count else { return shown }
        return shown + [remark("\(Narration.count(states.count - shown.count, "more state")): see clearlabel inspect")]
    }

    func remark(_ text: String) -> Variants.Fragment { variants.fragment(Markup("p", "remark").saying(text)) }

    func picture(of image: ImageContent) -> Markup {
        let view = PlacedNode(AccessibilityNode(.image(image, [], nil)))
        return stage(Drawing(view, in: ViewContext(platform: .iphone), wording: wording), on: .iphone)
    }

    func name(_ phrase: Phrase) -> Variants.Fragment {
        variants.fragment(Markup("bdi", children: [Markup(wording(phrase))]))
    }

    /// Uses that look and sound alike are one state, under the conditions that they share.
    private static func states(of element: Element) -> [State] {
        let ofControls = element.uses.flatMap { use in zip(use.views, use.spokenStates.prefix(1)).map { ($0, $1) } }
        let ofLabels = element.labels.flatMap { view in (view.node.label?.appearances ?? []).map { (view, $0) } }
        let all: [State] = (ofControls + ofLabels).map {
            State(view: $0, appearance: $1, conditions: $1.conditions, role: element.role)
        }
        guard all.count > 1 else { return all }
        var states: [State] = []
        var indices: [Appearance: [Setting: Int]] = [:]
        for state in all {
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

    private func markup(for state: State, on platform: Platform) -> Markup {
        let context = ViewContext(platform: platform)
        let drawing: Drawing =
            state.role == .label
            ? Drawing(state.view, assuming: state.appearance.conditions, in: context, wording: wording)
            : Drawing(control: state.view, as: state.appearance, in: context, wording: wording)
        let caption: [Markup] = state.setting.caption.map { [Markup("span", "setting").saying($0)] } ?? []
        let figure = Markup("div", "figure", children: [stage(drawing, on: platform)] + caption)
        return Markup(
            "div", "state", children: [figure, facts(state.appearance, state.role, state.conditions, on: platform)])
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

    private func facts(_ appearance: Appearance, _ role: Role, _ conditions: [Condition], on platform: Platform)
        -> Markup
    {
        func row(_ term: String, _ content: [Markup]) -> Markup {
            Markup("div", children: [Markup(trusted: "<dt>\(term)</dt>"), Markup("dd", children: content)])
        }
        var shared = appearance
        shared.conditions = conditions
        var rows = [
            row("Shows", marking(appearance.text, in: Narration.seen(appearance), icons: appearance.icons)),
            row("VoiceOver", marking(appearance.name, in: Narration.spoken(appearance, role: role, on: platform)))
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
        return [verb, Markup("bdi", children: [Markup(name)]), Markup(trusted: "”")]
    }

    /// Sets the app's words apart from ours, since they have a language and a direction of their own.
    private func marking(_ words: Words?, in sentence: String, icons: [ImageContent] = []) -> [Markup] {
        func ours(_ text: String) -> Markup { Markup(text: Placeholder.filling(text, for: icons.map(\.expression))) }
        guard let words, let range = sentence.range(of: "“\(words.string)”", options: .literal) else {
            return [ours(sentence)]
        }
        return [
            ours(sentence[..<range.lowerBound] + "“"), Markup("bdi", children: [Markup(words)]),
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
