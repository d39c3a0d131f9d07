import LabelProject

extension ProjectFile {
    /// What Objective-C code gives a label or a title to: `close` in `bar.close.accessibilityLabel = …`.
    var namedIdentifiers: [Substring] {
        let lines: [ArraySlice<UInt8>] = ((try? contents().bytes) ?? []).split(separator: UInt8(ascii: "\n"))
        let marks: [[UInt8]] = ["ccessibilityLabel", ".title", "setTitle"].map { Array($0.utf8) }
        let naming: Regex = /\.(\w+)(\.(accessibilityLabel|title) *=| +set(Title|AccessibilityLabel):)/
        return lines.filter { line in
            marks.contains { mark in line.indices.contains { line[$0] == mark[0] && line[$0...].starts(with: mark) } }
        }.compactMap { String(decoding: $0, as: UTF8.self).firstMatch(of: naming)?.1 }
    }
}
