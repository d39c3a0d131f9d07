import LabelAnalysis
import LabelFixing
import LabelProject
import LabelRender
import LabelTree

/// A folder with one text file for each screen, set against what is heard now.
///
/// A file holds nothing but what is heard: no place, number or condition. Its first line names it, so a file that
/// someone else made, or copied, is never taken for one of these.
package struct Snapshots: Sendable {
    package struct Change: Sendable {
        package let name: String
        /// Nil for a file that is not there, or is to go.
        package let old: String?
        package let new: String?
    }

    private static let sizeLimit: Int = 64 << 20

    /// By name.
    package let changes: [Change]

    package init(of transcript: Transcript, in folder: String) throws(ProjectError) {
        let wanted: [String: String] = Dictionary(grouping: transcript.screens, by: \.id).mapValues(Self.text)
        let entries: [FileSystem.Entry]
        do {
            entries = FileSystem.kind(of: folder) == nil ? [] : try FileSystem.entries(of: folder)
        } catch {
            throw ProjectError("cannot read the folder \(folder): \(error.reason)")
        }
        let claimed = Set(wanted.keys.map { $0.lowercased() })
        var stored: [String: String] = [:]
        for entry in entries where entry.name.lowercased().hasSuffix(".txt") {
            let (id, path) = (String(entry.name.dropLast(4)), FilePath.join(folder, entry.name))
            let text: String? = entry.kind == .file ? try? Self.text(at: path) : nil
            if let text, entry.name.hasSuffix(".txt"), text.hasPrefix(Self.heading(for: id)) {
                stored[id] = text
            } else if claimed.contains(id.lowercased()) {
                throw ProjectError(
                    "\(path) is not a transcript that clearlabel wrote; move it, or choose another folder")
            }
        }
        let gone: Set<String> = Set(stored.keys).subtracting(transcript.allIDs)
        changes = gone.union(wanted.keys).filter { stored[$0] != wanted[$0] }.sorted().map {
            Change(name: $0 + ".txt", old: stored[$0], new: wanted[$0])
        }
    }

    /// - Parameter folder: As the reader knows it.
    package func diff(in folder: String, style: TerminalStyle) -> String {
        let patches: [[UInt8]] = changes.map {
            Patch.of(FilePath.join(folder, $0.name), from: Array(($0.old ?? "").utf8), to: Array(($0.new ?? "").utf8))
        }
        return patches.joined().split(separator: 0x0A).map { bytes in
            let line = String(decoding: bytes, as: UTF8.self)
            return style(line, line.hasPrefix("+") ? .green : line.hasPrefix("-") ? .red : .plain) + "\n"
        }.joined()
    }

    private static func heading(for id: String) -> String { "# ClearLabel transcript of \(id)\n" }

    /// Git and editors may change line ends, and the blank space at them.
    private static func text(at path: String) throws(FileError) -> String {
        let lines = try FileSystem.text(of: path, sizeLimit: sizeLimit).text.split(whereSeparator: {
            $0 == "\n" || $0 == "\r\n" || $0 == "\r"
        })
        return joined(
            lines.map { String($0.reversed().drop { $0 == " " || $0 == "\t" }.reversed()) }.filter { !$0.isEmpty })
    }

    private static func joined(_ lines: [String]) -> String {
        lines.map { ($0.hasPrefix("## ") ? "\n" : "") + $0 + "\n" }.joined()
    }

    private static func text(of screens: [LocatedScreen]) -> String {
        let readings: [(platform: Platform, lines: [String])] = screens.map { screen in
            (
                screen.platform,
                (screen.screen.isOrdered ? [] : ["(the order is not known)"])
                    + ScreenText(screen: screen).rows.map(\.plain)
            )
        }
        let sections: [String] = readings.grouped(by: \.lines).flatMap {
            ["## " + Narration.platforms($0.map(\.platform))] + $0[0].lines
        }
        return heading(for: screens.first?.id ?? "") + joined(sections)
    }
}
