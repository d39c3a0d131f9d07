/// Files of one kind that may hold controls and were not judged.
package struct Unchecked: Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        case unreadable
        case noTarget = "no-target"
        case otherPlatform = "other-platform"
        case objectiveC = "objective-c"
        case toolkitOff = "toolkit-off"
        case interfaceFormat = "interface-format"
        case unknownControl = "unknown-control"
    }

    package let kind: Kind
    package let count: Int

    /// Follows "3 files".
    package var reason: String {
        switch kind {
        case .unreadable: "that could not be read or followed in full"
        case .noTarget: "that no target builds"
        case .otherPlatform: "built only for other platforms"
        case .objectiveC: "in Objective-C"
        case .toolkitOff: "with controls of a toolkit that is switched off"
        case .unknownControl: "with a control of a class whose speech is not known"
        case .interfaceFormat: "for WatchKit, or in an old format of Interface Builder"
        }
    }
}

extension Results {
    package var unchecked: [Unchecked] {
        Unchecked.Kind.allCases.map {
            Unchecked(kind: $0, count: $0 == .unreadable ? incompleteFileCount : uncheckedCounts[$0] ?? 0)
        }.filter { $0.count > 0 }
    }

    /// The one sentence in which every format says it. Nil where all was checked.
    package var uncheckedLine: String? {
        let parts: [String] = unchecked.map { "\($0.count) \($0.count == 1 ? "file" : "files") \($0.reason)" }
        return parts.isEmpty ? nil : "Not checked: \(parts.joined(separator: "; "))."
    }
}
