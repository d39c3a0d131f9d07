import LabelResolver
import LabelRules
import LabelTree

/// What a run found in the selected files, sorted by place. Every output format is made from this.
package struct Report: Sendable {
    package var findings: [LocatedFinding] = []
    /// One for each element, platform and state. Hidden elements are left out.
    package var elements: [LocatedElement] = []
    package var undetermined: [Remark] = []
    /// Calls that are spelled like controls and are not among the elements, each with why.
    package var omissions: [Remark] = []
    package var problems: [Problem] = []
    package var platforms: [Platform] = []
    /// Whether the run took in all the project's platforms, at the default type size.
    var coversEveryContext: Bool = true
    /// The selected Swift files that were read.
    package var fileCount: Int = 0
    package var excludedFileCount: Int = 0
    /// The distinct places of controls.
    package var controlCount: Int = 0
    var evidence: Evidence?
    package var baseline: Baseline.Outcome?
    /// Set where the report is limited to changes.
    package var changedFileCount: Int?

    /// Whether everything that was needed could be read and followed to its end.
    package var isComplete: Bool { !problems.contains { $0.kind == .incomplete } }

    package func count(of severity: Severity) -> Int { findings.count { $0.severity == severity } }
}

package struct Location: Hashable, Comparable, Sendable {
    /// From the root.
    package let path: String
    package let start: Position
    package let end: Position
    package let excerpt: Excerpt

    package static func < (left: Self, right: Self) -> Bool {
        (left.path, left.start.line, left.start.column, left.end.line, left.end.column)
            < (right.path, right.start.line, right.start.column, right.end.line, right.end.column)
    }
}

/// A sentence about a place.
package struct Remark: Hashable, Comparable, Sendable {
    package let location: Location
    package let message: String

    package static func < (left: Self, right: Self) -> Bool {
        (left.location, left.message) < (right.location, right.message)
    }
}

package struct LocatedFinding: Sendable {
    package let rule: String
    package var severity: Severity
    package let location: Location
    package let message: String
    package let advice: String
    package let appearance: Appearance?
    package let role: Role?
    package let platforms: [Platform]
    package let related: [Remark]
    /// The best first. Empty until `Report.addingFixes` is asked for them.
    package var fixes: [Fix] = []
    /// The location and the related places, as the report's evidence knows them.
    var place: Origin = Origin(file: 0, span: Span(start: 0, end: 0))
    var relatedPlaces: [Origin] = []
    var anchor: Anchor = Anchor()
}

package struct LocatedElement: Sendable {
    package let location: Location
    package let platform: Platform
    package let role: Role
    package let viewName: String?
    package let appearance: Appearance
}

/// A fault in reading the project, as opposed to a fault in its labels.
package struct Problem: Hashable, Sendable {
    package enum Kind: String, Sendable {
        /// The file was checked as far as it makes sense.
        case syntax
        /// Something was not read or not followed, so the run cannot count as a success.
        case incomplete
        /// A suppression comment is wrongly written or silences nothing.
        case suppression
        /// A configuration file is not used.
        case configuration

        var hidesFindings: Bool { self == .syntax || self == .incomplete }
    }

    package let path: String
    package var position: Position?
    package let message: String
    package let kind: Kind
}
