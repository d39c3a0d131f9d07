import LabelResolver
import LabelTree

/// What VoiceOver says for an element in one of its states, in the platform's order and with its words for traits.
package struct Utterance {
    package enum Piece: Equatable {
        case app(Words)
        case system(String)
    }

    private static let changesTold: Int = 4

    /// In the order in which they are heard.
    package let pieces: [Piece]
    /// What a reader should know, which is not spoken: where the name comes from, and how other states differ.
    package let remark: [Piece]

    /// - Parameter others: States with the same name.
    /// - Parameter namesGap: Whether "no name" stands in the place of a missing name, and not in the remark.
    package init(
        _ state: Appearance, besides others: [Appearance] = [], as role: Role?, on platform: Platform,
        namesGap: Bool = false
    ) {
        let details: ElementDetails = state.details
        let gap: [Piece] = state.gapInName.map { [.system($0)] } ?? []
        let name: [Piece] = namesGap && !gap.isEmpty ? gap : state.spokenName
        let (value, position): ([Piece], [Piece]) = details.spokenValue(on: platform)
        func word(_ word: String, if trait: ElementTraits) -> [Piece] {
            details.traits.contains(trait) ? [.system(word)] : []
        }
        let (selected, dimmed): ([Piece], [Piece]) = (word("selected", if: .selected), word("dimmed", if: .notEnabled))
        let kind: [[Piece]] = details.traits.roleWords(of: role, on: platform).map { [.system($0)] }
        var groups: [[Piece]] =
            platform == .mac
            ? [value, name, position, selected, dimmed] + kind : [selected, name, value, dimmed] + kind + [position]
        groups.append(details.spokenHint)
        let actions: [[Piece]] = details.actions.grouped(by: \.readable).map { [.app($0[0])] }
        if !actions.isEmpty { groups.append([.system("actions ")] + actions.joined(separator: [.system(", ")])) }
        pieces = Array(groups.filter { !$0.isEmpty }.joined(separator: [.system(", ")]))
        var remarks: [[Piece]] = [namesGap ? [] : gap, state.sourceOfName]
        let changes: [[Piece]] = others.flatMap { $0.details.changes(from: details, on: platform) }
            .grouped { $0.text(\.readable) }.map { $0[0] }.sorted { $0.count < $1.count }
        remarks += changes.prefix(Self.changesTold) + (changes.count > Self.changesTold ? [[.system("or others")]] : [])
        remark = Array(remarks.filter { !$0.isEmpty }.joined(separator: [.system("; ")]))
    }

    /// One for each name that the stop has.
    package static func all(of stop: Stop, on platform: Platform) -> [(utterance: Utterance, isUnnamed: Bool)] {
        let role: Role? = if case .control(let role) = stop.element.kind { role } else { nil }
        return stop.states.grouped { [$0.likelyName?.readable, $0.nameSource.rawValue] }.map { alike in
            (Utterance(alike[0], besides: Array(alike.dropFirst()), as: role, on: platform), alike[0].isUnnamed)
        }
    }

    /// - Parameter spell: Writes the app's words, which may have parts that are not known.
    package func text(_ spell: (Words) -> String) -> String {
        pieces.text(spell) + (remark.isEmpty ? "" : (pieces.isEmpty ? "" : " ") + "(\(remark.text(spell)))")
    }
}

extension [Utterance.Piece] {
    /// With the app's words in quotation marks.
    package func text(_ spell: (Words) -> String) -> String {
        map {
            switch $0 {
            case .app(let words): "“\(spell(words))”"
            case .system(let text): text
            }
        }.joined()
    }
}

extension Appearance {
    fileprivate var spokenName: [Utterance.Piece] {
        if isNameGuessed {
            let symbol: String? = icons.first { $0.kind == .symbol }?.name
            return [.system("[the system's word for \(symbol ?? "its symbol"), if any]")]
        }
        // What a field holds takes the place of its placeholder.
        guard nameSource != .placeholder || details.value == nil else { return [] }
        return likelyName.map { [.app($0.withoutOuterSpace)] } ?? []
    }

    fileprivate var gapInName: String? {
        nameSource == .none ? "no name" : nameSource == .unknown && likelyName == nil ? "name unknown" : nil
    }

    fileprivate var sourceOfName: [Utterance.Piece] {
        switch nameSource {
        case .symbol where !isNameGuessed: [.system("the symbol's default")]
        case .asset where !isNamed: [.system("the image's file name")]
        case .placeholder where details.value == nil: [.system("its placeholder")]
        case .placeholder: name.map { [.system("its placeholder is "), .app($0)] } ?? []
        default: []
        }
    }
}

extension ElementDetails {
    /// The system's own "on" or "collapsed" is said apart from any other value.
    fileprivate func spokenValue(on platform: Platform) -> (value: [Utterance.Piece], position: [Utterance.Piece]) {
        guard let value else { return ([], []) }
        guard hasSystemState else { return ([.app(value)], []) }
        let isCheckbox: Bool = platform == .mac && traits.contains(.toggle) && !traits.contains(.switchControl)
        return ([], [.system(!isCheckbox ? value.string : value.phrase == .on ? "checked" : "unchecked")])
    }

    fileprivate var spokenHint: [Utterance.Piece] { hint.map { [.system("hint "), .app($0)] } ?? [] }

    fileprivate func changes(from first: ElementDetails, on platform: Platform) -> [[Utterance.Piece]] {
        var changes: [[Utterance.Piece]] = []
        if value?.string != first.value?.string {
            let (words, position) = spokenValue(on: platform)
            changes.append(
                value == nil ? [.system(traits.contains(.textField) ? "empty" : "no value")] : words + position)
        }
        let names: KeyValuePairs<ElementTraits, String> = [
            .selected: "selected", .notEnabled: "dimmed", .header: "a heading", .button: "a button", .link: "a link",
        ]
        for (trait, word) in names where traits.contains(trait) != first.traits.contains(trait) {
            changes.append([.system((traits.contains(trait) ? "" : "not ") + word)])
        }
        if hint?.string != first.hint?.string { changes.append(hint == nil ? [.system("no hint")] : spokenHint) }
        return changes.map { [.system("or ")] + $0 }
    }
}

extension ElementTraits {
    /// The first of these that an element has is its role. The Mac has other words for some.
    private static let roles: [(trait: ElementTraits, phone: String, mac: String)] = [
        (.backButton, "back button", "button"), (.searchField, "search field", "search text field"),
        (.secureTextField, "secure text field", "secure edit text"), (.textField, "text field", "edit text"),
        (.switchControl, "switch button", "switch"), (.toggle, "switch button", "checkbox"), (.tab, "tab", "tab"),
        (.popUp, "pop up button", "pop up button"), (.radioButton, "button", "radio button"),
        (.disclosure, "button", "disclosure triangle"), (.button, "button", "button"),
    ]

    fileprivate func roleWords(of role: Role?, on platform: Platform) -> [String] {
        let isOnMac: Bool = platform == .mac
        let chief: String? =
            isOnMac && role == .menu && contains(.popUp)
            ? "menu button" : Self.roles.first { contains($0.trait) }.map { isOnMac ? $0.mac : $0.phone }
        let others: KeyValuePairs<ElementTraits, String> = [
            .header: "heading", .link: "link",
            .adjustable: !isOnMac ? "adjustable" : role == .stepper ? "stepper" : "slider", .image: "image",
        ]
        return [chief].compactMap(\.self) + others.filter { contains($0.key) }.map(\.value)
    }
}
