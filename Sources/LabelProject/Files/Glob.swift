/// A pattern for paths from the root, much as in `.gitignore`. One that matches a folder matches all that it holds.
package struct Glob: Sendable {
    package struct Fault: Error {
        package let reason: String
    }

    private typealias Name = [Character]

    private static let anyFolders: Name = ["*", "*"]
    private static let alternativeLimit: Int = 256
    private static let lengthLimit: Int = 1_024

    /// The components of each spelling that the braces allow.
    private let alternatives: [[Name]]

    package init(_ pattern: String) throws(Fault) {
        guard pattern.utf8.count <= Self.lengthLimit else {
            throw Fault(reason: "is longer than the limit of \(Self.lengthLimit) bytes")
        }
        guard pattern.first != "!" else { throw Fault(reason: "starts with '!', and patterns cannot be negated") }
        guard !pattern.contains("\\") else { throw Fault(reason: "holds a backslash; write '/' between folders") }
        var alternatives: [[Name]] = []
        for spelling in try Self.spellings(of: pattern) {
            let components = FilePath.components(spelling)
            guard !spelling.isEmpty else { throw Fault(reason: "is empty") }
            guard !components.contains("..") else { throw Fault(reason: "leads out of the root") }
            let isAnchored = components.count > 1 || spelling.first == "/"
            let names: [Name] = components.filter { $0 != "." }.map(Array.init)
            alternatives.append((isAnchored ? [] : [Self.anyFolders]) + names)
        }
        self.alternatives = alternatives
    }

    /// Whether the path, or a folder above it, matches.
    package func covers(_ path: String) -> Bool {
        let names: [Name] = FilePath.components(path).map(Array.init)
        return alternatives.contains { pattern in
            Self.matches(pattern + [Self.anyFolders], names, isStar: { $0 == Self.anyFolders }, fits: Self.fits)
        }
    }

    /// Whether the pattern spells this path out, with no wildcard: wholly, or as the start of a longer one.
    func names(_ path: String) -> Bool {
        let names: [Name] = FilePath.components(path).map(Array.init)
        return alternatives.contains { $0.starts(with: names) || $0 == [Self.anyFolders] + names }
    }

    /// Whether this path matches, or is on the way to what a pattern with folders could match.
    func mayLead(through path: String) -> Bool {
        let names: [Name] = FilePath.components(path).map(Array.init)
        let starts = alternatives.map { $0.prefix { $0 != Self.anyFolders } }
        return covers(path) || starts.contains { !$0.isEmpty && zip($0, names).allSatisfy(Self.fits) }
    }

    private static func fits(_ pattern: Name, _ name: Name) -> Bool {
        matches(pattern, name, isStar: { $0 == "*" }, fits: { $0 == "?" || $0 == $1 })
    }

    /// Only the latest star is ever tried again, so no pattern takes more than quadratic time.
    private static func matches<Item>(
        _ pattern: [Item], _ subject: [Item], isStar: (Item) -> Bool, fits: (Item, Item) -> Bool
    ) -> Bool {
        var (inPattern, inSubject) = (0, 0)
        var retry: (inPattern: Int, inSubject: Int)?
        while inSubject < subject.count {
            if inPattern < pattern.count, isStar(pattern[inPattern]) {
                inPattern += 1
                retry = (inPattern, inSubject + 1)
            } else if inPattern < pattern.count, fits(pattern[inPattern], subject[inSubject]) {
                (inPattern, inSubject) = (inPattern + 1, inSubject + 1)
            } else if let next = retry {
                (inPattern, inSubject) = next
                retry = (inPattern, inSubject + 1)
            } else {
                return false
            }
        }
        return pattern[inPattern...].allSatisfy(isStar)
    }

    private static func spellings(of pattern: String) throws(Fault) -> [String] {
        var spellings = [""]
        var rest = pattern[...]
        while let open = rest.firstIndex(of: "{") {
            guard let close = rest[open...].firstIndex(of: "}"), case let inside = rest[open..<close].dropFirst(),
                !inside.contains("{")
            else { throw Fault(reason: "has a '{' that is nested or not closed") }
            let options = inside.split(separator: ",", omittingEmptySubsequences: false)
            guard spellings.count * options.count <= alternativeLimit else {
                throw Fault(reason: "has more than the limit of \(alternativeLimit) alternatives")
            }
            let before = rest[..<open]
            spellings = spellings.flatMap { start in options.map { start + before + $0 } }
            rest = rest[close...].dropFirst()
        }
        return spellings.map { $0 + rest }
    }
}
