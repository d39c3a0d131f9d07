import LabelTree

/// What one language has for one key.
struct TableEntry {
    /// For any device that has no format of its own.
    private(set) var general: String?
    private(set) var byDevice: [Platform: String] = [:]

    init() {}

    init(_ general: String) { self.general = general }

    /// Nil where there is no format at all.
    /// - Parameter format: Is given a device as tables name it, or nil for all others.
    init?(variesByDevice: Bool, format: (_ device: String?) -> String?) {
        general = format(nil)
        for platform in variesByDevice ? Platform.allCases : [] {
            if let own = format(platform.nameInTables), own != general { byDevice[platform] = own }
        }
        if general == nil, byDevice.isEmpty { return nil }
    }

    mutating func set(_ format: String, on device: Platform?) {
        if let device { byDevice[device] = format } else { general = format }
    }

    func format(on device: Platform?) -> String? {
        device.flatMap { byDevice[$0] } ?? general ?? byDevice.min { $0.key < $1.key }?.value
    }

    /// A `.strings` file still serves the devices that a `.stringsdict` file leaves out.
    func overriding(_ other: TableEntry) -> TableEntry {
        var result: TableEntry = self
        result.general = general ?? other.general
        return result
    }
}

extension Platform {
    fileprivate var nameInTables: String {
        switch self {
        case .iphone: "iphone"
        case .ipad: "ipad"
        case .mac: "mac"
        case .watch: "applewatch"
        case .tv: "appletv"
        case .vision: "applevision"
        }
    }
}
