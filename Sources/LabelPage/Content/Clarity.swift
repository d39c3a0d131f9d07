import LabelResolver

/// How well a control says what it does, from worst to best.
enum Clarity: Int, CaseIterable, Comparable {
    case unnamed, undetermined, nameOnly, visibleWords

    init(_ appearance: Appearance) {
        if appearance.isUnnamed {
            self = .unnamed
        } else if appearance.undeterminedReason != nil {
            self = .undetermined
        } else {
            self = appearance.text == nil ? .nameOnly : .visibleWords
        }
    }

    var title: String {
        switch self {
        case .unnamed: "Unnamed"
        case .undetermined: "Undetermined"
        case .nameOnly: "Name only"
        case .visibleWords: "Visible words"
        }
    }

    /// Its class and its filter in the page.
    var key: String { title.lowercased().split(separator: " ").joined(separator: "-") }

    static func < (left: Clarity, right: Clarity) -> Bool { left.rawValue < right.rawValue }
}
