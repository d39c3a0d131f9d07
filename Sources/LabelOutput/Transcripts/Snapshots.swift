import LabelAnalysis
import LabelFixing
import LabelProject
import LabelRender
import LabelTree

/// A folder with one text file for each screen, set against what is heard now.
package struct Snapshots: Sendable {
    package struct Change: Sendable {
        package let name: String
        /// Nil for a file that is not there, or is to go.
        package let old: String?
        package let new: String?
        /// Whether an earlier release wrote the file, so that it may differ though the app does not.
        package let isOutdated: Bool
    }

    /// By name.
    package let changes: [Change]
    /// The files of screens that no longer exist, and that may have been another app's.
    package let leftOver: [String]

    /// - Parameter transcript: Of all the project's apps, so that ids do not depend on what is selected.
    package init(of transcript: Transcript, in folder: String, _ project: Project, _ request: Request)
        throws(ProjectError)
    {
        let covered: [String: [LocatedScreen]] = Dictionary(grouping: transcript.screens, by: \.id)
        let others: [String: [LocatedScreen]] = Dictionary(grouping: transcript.unselected, by: \.id)
        let claimed = Set(covered.keys.map { $0.lowercased() })
        let stored: [String: Snapshot] = try Self.stored(in: folder, claiming: claimed)
        // A file does not say which sources it came from. So that of a vanished screen is this run's only if no other
        // app can have written it.
        let place: String = UnsavedFile(folder).realPath
        let ownsFolder: Bool =
            FilePath.isWithin(place, project.root) && (others.isEmpty || request.selection.contains(place))
        var (changes, leftOver): ([Change], [String]) = ([], [])
        for id in Set(stored.keys).union(covered.keys).sorted() {
            var snapshot: Snapshot = stored[id] ?? Snapshot(id: id)
            let existing = Set((covered[id, default: []] + others[id, default: []]).map(\.platform))
            let vanished: [Platform] = snapshot.readings.keys.filter {
                !existing.contains($0) && request.platforms?.contains($0) != false
            }
            // Where only its capitals have changed, a Mac's disk cannot hold the old file beside the new one.
            let isRenamed: Bool = covered[id] == nil && claimed.contains(id.lowercased())
            if isRenamed { snapshot.readings = [:] }
            if ownsFolder { for platform in vanished { snapshot.readings[platform] = nil } }
            for screen in covered[id, default: []] { snapshot.record(screen) }
            if covered[id] != nil || isRenamed || ownsFolder && (!vanished.isEmpty || snapshot.readings.isEmpty) {
                let change = Change(
                    name: id + ".txt", old: snapshot.storedText, new: snapshot.text,
                    isOutdated: stored[id]?.outdated.isEmpty == false)
                if change.old != change.new { changes.append(change) }
            } else if existing.isEmpty, !vanished.isEmpty {
                leftOver.append(id + ".txt")
            }
        }
        (self.changes, self.leftOver) = (changes, leftOver)
    }

    /// By id.
    /// - Parameter claimed: The ids that are to be written, in lower case. No other file may have such a name.
    private static func stored(in folder: String, claiming claimed: Set<String>) throws(ProjectError) -> [String:
        Snapshot]
    {
        let entries: [FileSystem.Entry]
        do {
            entries = FileSystem.kind(of: folder) == nil ? [] : try FileSystem.entries(of: folder)
        } catch {
            throw ProjectError("cannot read the folder \(folder): \(error.reason)")
        }
        var stored: [String: Snapshot] = [:]
        for entry in entries where entry.name.lowercased().hasSuffix(".txt") {
            let (id, path) = (String(entry.name.dropLast(4)), FilePath.join(folder, entry.name))
            if entry.kind == .file, entry.name.hasSuffix(".txt"), let snapshot = Snapshot(id: id, at: path) {
                stored[id] = snapshot
            } else if claimed.contains(id.lowercased()) {
                throw ProjectError(
                    "\(path) is not a transcript that clearlabel wrote; move it, or choose another folder")
            }
        }
        return stored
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
}
