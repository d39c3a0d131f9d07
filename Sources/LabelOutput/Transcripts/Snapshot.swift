import LabelAnalysis
import LabelProject
import LabelRender
import LabelTree

/// The text file of one screen, with a section for each platform.
///
/// It holds nothing but what is heard: no place, number or condition. Its first line names it, so a file that someone
/// else made, or copied, is never taken for one of these.
struct Snapshot {
    private static let sizeLimit: Int = 64 << 20
    private static let sectionMark: String = "## "
    /// Files of format 1 have no such line. They are laid out in the same way, in words that were not all the platform's.
    private static let formatLine: String = "# Format 2"

    let id: String
    var readings: [Platform: [String]] = [:]
    /// The platforms whose lines are still those of format 1.
    private(set) var outdated: Set<Platform> = []
    /// What the file holds now. Nil where there is none.
    private(set) var storedText: String?

    init(id: String) { self.id = id }

    /// Nil for a file that is not the snapshot of this id.
    init?(id: String, at path: String) {
        self.id = id
        // Git and editors may change line ends, and the blank space at them.
        let text: String = (try? FileSystem.text(of: path, sizeLimit: Self.sizeLimit).text) ?? ""
        let lines: [String] = text.split { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.map { line in
            String(line.reversed().drop { $0 == " " || $0 == "\t" }.reversed())
        }.filter { !$0.isEmpty }
        guard lines.first == heading else { return nil }
        storedText = Self.joined(lines)
        var section: [Platform] = []
        for line in lines.dropFirst() {
            if line.hasPrefix(Self.sectionMark) {
                let names: [Substring] = line.dropFirst(Self.sectionMark.count).split(separator: ", ")
                section = Platform.allCases.filter { names.contains($0.displayName[...]) }
                for platform in section { readings[platform] = [] }
            } else {
                for platform in section { readings[platform]?.append(line) }
            }
        }
        if lines.dropFirst().first != Self.formatLine { outdated = Set(readings.keys) }
    }

    /// Nil where no platform is left.
    var text: String? {
        let sections: [String] = readings.sorted { $0.key < $1.key }.grouped(by: \.value).flatMap {
            [Self.sectionMark + Narration.platforms($0.map(\.key))] + $0[0].value
        }
        let format: [String] = outdated.isDisjoint(with: readings.keys) ? [Self.formatLine] : []
        return readings.isEmpty ? nil : Self.joined([heading] + format + sections)
    }

    mutating func record(_ screen: LocatedScreen) {
        outdated.remove(screen.platform)
        readings[screen.platform] =
            (screen.screen.isOrdered ? [] : ["(the order is not known)"])
            + ScreenText(screen, tellsConditions: false).rows.map(\.plain)
    }

    private var heading: String { "# ClearLabel transcript of \(id)" }

    private static func joined(_ lines: [String]) -> String {
        lines.map { ($0.hasPrefix(sectionMark) ? "\n" : "") + $0 + "\n" }.joined()
    }
}
