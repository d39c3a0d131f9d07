import LabelProject
import LabelResolver
import LabelRules
import LabelTree

/// What a run found in the selected files, sorted by place. Every output format is made from these.
package struct Results: Codable, Sendable {
    /// All that a request for findings alone gives for one app. The cache keeps these.
    private enum CodingKeys: CodingKey {
        case findings, undetermined, problems, platforms, coversEveryContext, unselectedPaths
        case fileCount, excludedFileCount, controlCount, uncheckedCounts
    }

    package var findings: [LocatedFinding] = []
    /// One for each element, platform and state. Hidden elements are left out.
    package var elements: [LocatedElement] = []
    package var undetermined: [Remark] = []
    /// Calls that are spelled like controls and are not among the elements, each with why.
    package var omissions: [Remark] = []
    package var problems: [Problem] = []
    package var platforms: [Platform] = []
    /// Whether the run took in all the project's platforms and all rules, at the default type size.
    var coversEveryContext: Bool = true
    /// The files of the project that lie outside the selection, or that are built only for other platforms.
    var unselectedPaths: Set<String> = []
    /// The selected Swift files that were read.
    package var fileCount: Int = 0
    package var excludedFileCount: Int = 0
    /// The distinct places of controls.
    package var controlCount: Int = 0
    /// Set where the request asks for controls or views.
    package var evidence: ProjectEvidence?
    var uncheckedCounts: [Unchecked.Kind: Int] = [:]
    /// The absolute path of the configuration file, where it lies above all that was selected.
    package var configurationAbove: String?
    package var baseline: Baseline.Outcome?
    /// Set where the results are limited to changes.
    package var changedFileCount: Int?

    /// How many files could not be read, or followed to their end. A run with any is no success.
    package var incompleteFileCount: Int { Set(problems.filter { $0.kind == .incomplete }.map(\.path)).count }

    package var isComplete: Bool { incompleteFileCount == 0 }

    package func count(of severity: Severity) -> Int { findings.count { $0.severity == severity } }
}

package struct Location: Hashable, Comparable, Codable, Sendable {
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
package struct Remark: Hashable, Comparable, Codable, Sendable {
    package let location: Location
    package let message: String

    package static func < (left: Self, right: Self) -> Bool {
        (left.location, left.message) < (right.location, right.message)
    }
}

package struct LocatedFinding: Codable, Sendable {
    /// Tells a finding from the others of its run.
    package struct Identity: Hashable, Sendable {
        let place: Origin
        let rule: String
    }

    package let rule: String
    package var severity: Severity
    package let location: Location
    package let message: String
    package let advice: String
    package let appearance: Appearance?
    package let role: Role?
    package let platforms: [Platform]
    package let related: [Remark]
    package var remedy: Remedy?
    package var toolkit: Toolkit = .swiftui
    /// The location and the related places, as the evidence knows them.
    package var place: Origin = Origin(file: .nowhere, span: Span(start: 0, end: 0))
    package var relatedPlaces: [Origin] = []
    var landmark: Landmark = Landmark()

    package var identity: Identity { Identity(place: place, rule: rule) }

    /// For the tools that show one text.
    package var messageWithAdvice: String { advice.isEmpty ? message : "\(message). To fix it, \(advice)" }
}

package struct LocatedElement: Sendable {
    package let location: Location
    package let platform: Platform
    package let role: Role
    package let viewName: String?
    package let appearance: Appearance
    package var toolkit: Toolkit = .swiftui
}

/// A fault in reading the project, as opposed to a fault in its labels.
package struct Problem: Hashable, Comparable, Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        /// The file was checked as far as it makes sense.
        case syntax
        /// Something was not read or not followed, so the run cannot count as a success.
        case incomplete
        /// A table that holds only a translation was not read, so its language was not judged.
        case translation
        /// A suppression comment is wrongly written or silences nothing.
        case suppression
        /// A configuration file, or a part of one, is not used.
        case configuration
        /// A manifest was understood only in part.
        case manifest

        var hidesFindings: Bool { self == .syntax || self == .incomplete || self == .translation }
    }

    package let path: String
    package var position: Position?
    package let message: String
    package let kind: Kind

    package var severity: Severity { kind == .incomplete ? .error : kind == .manifest ? .note : .warning }

    /// The parts of one line in the manner of a compiler, before the message.
    package var heading: (place: String, level: String) {
        (
            path + (position.map { ":\($0.line):\($0.column)" } ?? "") + ":",
            kind == .incomplete ? "problem:" : kind == .syntax ? "syntax error:" : "\(kind):"
        )
    }

    package static func < (left: Self, right: Self) -> Bool {
        (left.path, left.position?.line ?? 0, left.position?.column ?? 0, left.message)
            < (right.path, right.position?.line ?? 0, right.position?.column ?? 0, right.message)
    }
}
