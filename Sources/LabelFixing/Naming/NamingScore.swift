import LabelAnalysis

/// One control whose name was hidden, and the first suggestion for it.
package struct NamingTrial: Sendable {
    package let path: String
    package let icon: String
    package let authored: String
    /// Nil where nothing was suggested.
    package let suggested: String?
    package let source: String?
    /// Whether `fix --unsafe` would have written the suggestion.
    package let isConfident: Bool
    /// Whether the control shows only its icon, as those that need a name do.
    package let isWordless: Bool
}

extension Results {
    /// Suggests a name for each named control with an icon, as if it had none. Its tooltip is not used, and the
    /// project's own share is taken out of the counts of what apps call each symbol.
    package func namingTrials(usesConventions: Bool) -> [NamingTrial] {
        let apps: [Evidence] = evidence?.apps ?? []
        return WorkerPool.shared.map(apps) { (evidence: Evidence) -> [NamingTrial] in
            let code = ProjectCode(evidence)
            let givenNames = GivenNames(evidence, code: code)
            var tables = Namer.Tables()
            tables.usesConventions = usesConventions
            tables.counts = tables.counts.removing(Self.symbolUses(in: evidence))
            return givenNames.all.compactMap { precedent in
                guard let icon = precedent.icon, let record = evidence.records[precedent.place],
                    record.kind?.drawsItself == false, let site = code.site(at: precedent.place)
                else { return nil }
                givenNames.hidden = precedent.origin
                let subject: Subject = givenNames.subject(record, clues: site.clues, icons: record.icons)
                let first: Suggestion? = Namer(subject, precedents: givenNames, tables: tables).suggestions.first
                return NamingTrial(
                    path: precedent.place.file.path, icon: icon, authored: precedent.words,
                    suggested: first?.words, source: first?.source, isConfident: first?.isConfident ?? false,
                    isWordless: record.appearances.contains(where: \.isWordless))
            }
        }.flatMap { $0 }
    }

    /// Every symbol and title that a control or label has in any state, once for each place.
    private static func symbolUses(in evidence: Evidence) -> [(symbol: String, title: String)] {
        evidence.records.values.flatMap { record in
            Set(
                record.appearances.compactMap { state in
                    state.icon.flatMap { icon in state.name.flatMap(GivenNames.plainWords).map { [icon, $0] } }
                }
            ).map { ($0[0], $0[1]) }
        }
    }
}
