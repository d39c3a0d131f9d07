import ClearLabel

extension Screen {
    /// The icon and the words of each element.
    var seen: [String] { elements.map { [$0.icon, $0.text].compactMap { $0 }.joined(separator: "+") } }

    /// The HTML without its style sheet, symbols and script.
    var markup: String { String(html(.fragment).split(separator: "</style>\n")[1].split(separator: "\n<s")[0]) }
}

func withFolder(_ files: [String: String], _ body: (URL) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for (path, text) in files {
        let url = folder.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try text.write(to: url, atomically: true, encoding: .utf8)
    }
    try body(folder)
}
