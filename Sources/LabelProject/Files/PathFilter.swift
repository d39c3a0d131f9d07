/// The paths from the root that a team wants included and excluded.
package struct PathFilter: Sendable {
    package var included: [Glob] = []
    package var excluded: [Glob] = []

    package init() {}

    /// An excluded file or folder is not read at all.
    func excludes(_ path: String) -> Bool { excluded.contains { $0.covers(path) } }

    /// A Swift file that is not included is still read for look-up.
    package func includes(_ path: String) -> Bool { included.isEmpty || included.contains { $0.covers(path) } }

    /// Whether the team asks for something that is left out by default.
    func insists(on path: String) -> Bool { included.contains { $0.names(path) } }

    func mayInclude(below path: String) -> Bool { included.contains { $0.mayLead(through: path) } }
}
