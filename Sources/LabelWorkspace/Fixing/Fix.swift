import LabelSource

/// One way to mend a finding. All its edits are in the finding's own file, and go together.
package struct Fix: Hashable, Sendable {
    package enum Safety: String, Sendable {
        /// It uses only words that the author wrote for this control, and changes nothing that is seen.
        case safe
        /// It adds suggested words or changes the look.
        case unsafe
    }

    package struct Edit: Hashable, Sendable {
        /// Counts the bytes of the file as it is stored, with any byte-order mark.
        package let bytes: Range<Int>
        package let start: Position
        package let end: Position
        /// Counts the bytes of the decoded text, as spans do.
        let change: TextEdit

        package var text: String { change.text }
    }

    /// What a menu would call it: `Name it "Delete"`.
    package let title: String
    package let safety: Safety
    /// Where its words came from. Nil where it adds none.
    package let source: String?
    /// Whether `fix` may apply it without asking. The others are guesses for a person to choose from.
    package let isRecommended: Bool
    /// In order, and not overlapping.
    package let edits: [Edit]
    /// Whether it may put words on the screen.
    let showsWords: Bool
}

extension Report {
    /// The report, with `fixes` filled in for the chosen findings. This parses the declarations around them again,
    /// so the files must be as they were analysed: one that has changed gets no fixes.
    package func addingFixes(where isWanted: @Sendable (LocatedFinding) -> Bool = { _ in true }) -> Report {
        guard let evidence else { return self }
        return onLargeStack {
            let fixer = Fixer(evidence)
            var report: Report = self
            for index in findings.indices where isWanted(findings[index]) {
                report.findings[index].fixes = fixer.fixes(for: findings[index])
            }
            return report
        }
    }
}
