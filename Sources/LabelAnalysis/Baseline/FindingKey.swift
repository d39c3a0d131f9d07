/// What tells a finding from others over time. It holds no line, no message and nothing of the machine.
struct FindingKey: Hashable, Comparable, Decodable, Sendable {
    /// A part of the key that an edit may change while the finding stays the same one.
    enum Facet: CaseIterable {
        case code, subject, scope, path
    }

    let rule: String
    var path: String
    var scope: String
    /// The role, icons and visible words of the control. Empty for a finding about something else.
    var subject: String
    var code: String

    static func < (left: Self, right: Self) -> Bool {
        (left.path, left.scope, left.rule, left.subject, left.code)
            < (right.path, right.scope, right.rule, right.subject, right.code)
    }

    /// Nil where too little would be left to know the finding by.
    func ignoring(_ facet: Facet) -> FindingKey? {
        var key = self
        switch facet {
        case .code where subject.isEmpty: return nil
        case .code: key.code = ""
        case .subject: key.subject = ""
        case .scope: key.scope = ""
        case .path: key.path = ""
        }
        return key
    }
}

extension FindingKey {
    init(_ finding: LocatedFinding) {
        let shown = (finding.appearance?.icons.map(\.displayName) ?? []) + [finding.appearance?.text?.string ?? ""]
        let words = shown.map { $0.filter { !$0.isWhitespace } }.filter { !$0.isEmpty }
        self.init(
            rule: finding.rule, path: finding.location.path, scope: finding.landmark.scope,
            subject: words.isEmpty ? "" : ([finding.role?.rawValue].compactMap { $0 } + words).joined(separator: " "),
            code: finding.landmark.code)
    }
}

extension Results {
    /// One for each finding, all different, by which a code host follows findings from commit to commit.
    package var fingerprints: [String] {
        var counts: [FindingKey: UInt64] = [:]
        return findings.map(FindingKey.init).map { whole in
            let key = whole.ignoring(.code) ?? whole
            counts[key, default: 0] += 1
            let parts = [key.rule, key.path, key.scope, key.subject, key.code]
            return parts.reduce(StoredDigest()) { $0.adding($1) }.adding(number: counts[key, default: 0]).hexadecimal
        }
    }
}
