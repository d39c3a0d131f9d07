import LabelTree

/// Keeps what one version of a file was parsed into, as rows of strings, so that a later run need not parse it.
package struct TableMemory: Sendable {
    let recall: @Sendable () -> [[String]]?
    let keep: @Sendable ([[String]]) -> Void

    package init(recall: @escaping @Sendable () -> [[String]]?, keep: @escaping @Sendable ([[String]]) -> Void) {
        (self.recall, self.keep) = (recall, keep)
    }
}

extension [String: TableEntry] {
    /// Keys and formats in turn: a row for any device, then one for each platform.
    var rows: [[String]] {
        var rows = [[String]](repeating: [], count: Self.rowCount)
        for (key, entry) in self {
            if let general = entry.general { rows[0] += [key, general] }
            guard !entry.byDevice.isEmpty else { continue }
            for (position, platform) in Platform.allCases.enumerated() {
                if let format = entry.byDevice[platform] { rows[position + 1] += [key, format] }
            }
        }
        return rows
    }

    static var rowCount: Int { Platform.allCases.count + 1 }

    init(rows: ArraySlice<[String]>) {
        self.init(minimumCapacity: (rows.first?.count ?? 0) / 2)
        for (device, row) in zip([nil] + Platform.allCases, rows) {
            for position in stride(from: 1, to: row.count, by: 2) {
                self[row[position - 1], default: TableEntry()].set(row[position], on: device)
            }
        }
    }
}
