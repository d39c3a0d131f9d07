import LabelTree

/// The parts of a screen, in the order in which they are read.
package enum ScreenPart: String, CaseIterable, Sendable {
    case leading, title, principal, trailing, overflow, content, bottom, tabs
    /// Alerts, which are heard only once they are shown.
    case dialogs

    package init(_ place: BarPlace) {
        switch place {
        case .leading: self = .leading
        case .principal: self = .principal
        case .trailing: self = .trailing
        case .bottom: self = .bottom
        }
    }
}

extension Array {
    /// The elements of one container: those with a higher sort priority first, and otherwise as they stand.
    package func inReadingOrder(priority: (Element) -> Double?) -> [Element] {
        sorted { priority($0) ?? 0 > priority($1) ?? 0 }
    }
}
