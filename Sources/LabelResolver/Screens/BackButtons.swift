import LabelTree

/// Gives each screen that a navigation stack pushes the system's back button.
struct BackButtons {
    /// For each screen, by its position, those that push it and those whose place it takes.
    private var pushers: [Int: Set<Int>] = [:]
    private var swaps: [(from: Int, to: Int)] = []

    mutating func note(_ step: ScreenLink.Step, from source: Int, to targets: [Int]) {
        for target in targets where step == .push { pushers[target, default: []].insert(source) }
        if step == .swap { swaps += targets.map { (source, $0) } }
    }

    /// The button is named for the screen before it, where that always has the same known title.
    func added(to drafts: [ScreenDraft], on platform: Platform, in wording: Wording) -> [ScreenDraft] {
        guard platform.family == .iphone || platform == .watch else { return drafts }
        var sources: [Int: Set<Int>] = pushers
        for (from, to) in swaps where !drafts[from].content.bar.contains(.hidesBackButton) {
            if let inherited = sources[from] { sources[to, default: []].formUnion(inherited) }
        }
        var result: [ScreenDraft] = drafts
        // All uses of one view get one name, so that the button alone does not make two screens of them.
        for uses in sources.keys.sorted().grouped(by: { drafts[$0].definition ?? drafts[$0].origin }) {
            let titles = Set(uses.flatMap { sources[$0] ?? [] }.map { drafts[$0].content.parts[.title]?.steadyTitle })
            let name: Phrase = (titles.count == 1 ? titles.first ?? nil : nil) ?? Phrase(literal: "Back")
            let text = AccessibilityNode(.text(name, [], nil))
            let button = AccessibilityElement(
                PlacedNode(text), traits: [.button, .backButton],
                states: wording.appearances(of: text.readings.map { $0.titled(by: .system) }), at: nil, in: wording)
            for use in uses where !drafts[use].content.bar.contains(.hidesBackButton) {
                guard drafts[use].content.parts.values.contains(where: { $0.weight > 0 }), let stop = Stop(button)
                else { continue }
                result[use].content.parts[.leading, default: []].insert(Line(.stop(stop)), at: 0)
            }
        }
        return result
    }
}

extension [Line] {
    /// Of a screen's title: its words, where it is always there and always has the same known ones.
    package var steadyTitle: Phrase? {
        guard count == 1, let states = self[0].stop?.states, states.count == 1, let phrase = states[0].name?.phrase
        else {
            return nil
        }
        return phrase.expressions.isEmpty ? phrase : nil
    }
}
