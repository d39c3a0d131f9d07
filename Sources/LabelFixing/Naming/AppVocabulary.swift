import Foundation

/// All that an app says to its users. It tells their words from those that only its programmers use.
struct AppVocabulary {
    /// Each text on a line, in lower case, with a space on both sides of each word.
    private let lines: Data

    init(texts: some Sequence<String>) {
        var bytes: [UInt8] = []
        for text in texts {
            let words = text.lowercased().utf8.split { $0 < 0x80 && !(0x61...0x7A).contains($0) }
            bytes += "\n ".utf8
            for word in words { bytes += word + [0x20] }
        }
        lines = Data(bytes)
    }

    /// Whether some text has these words in a row. The last may be in the plural there.
    func has(_ words: some Collection<String>) -> Bool {
        let run: String = words.joined(separator: " ")
        return ["", "s"].contains { lines.range(of: Data(" \(run)\($0) ".utf8)) != nil }
    }
}
