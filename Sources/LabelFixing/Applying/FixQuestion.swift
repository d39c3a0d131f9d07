import LabelAnalysis

/// How a person or an agent settles a finding.
package enum FixAnswer: Hashable, Sendable {
    case name(SuppliedName)
    /// The fix on offer that has this title.
    case offer(title: String)
}

/// A finding that a person is asked to settle.
package struct FixQuestion {
    package let id: String
    package let finding: LocatedFinding
    package let fixes: [Fix]
    /// Why no name can be written here, if none can.
    package let obstacle: String?
    private let fixer: Fixer

    /// One for each unnamed control, and for each other finding that has a fix.
    static func all(for offers: [(finding: LocatedFinding, fixer: Fixer)], ids: [LocatedFinding.Identity: String])
        -> [FixQuestion]
    {
        offers.compactMap { finding, fixer in
            let fixes: [Fix] = (try? fixer.fixes(for: finding)) ?? []
            guard finding.remedy == .name || !fixes.isEmpty, let id = ids[finding.identity] else { return nil }
            let obstacle: String? = fixer.objection(to: .code("\"Name\""), for: finding)
            return FixQuestion(id: id, finding: finding, fixes: fixes, obstacle: obstacle, fixer: fixer)
        }
    }

    /// Why a name cannot be written, if it cannot.
    package func objection(to name: SuppliedName) -> String? { fixer.objection(to: name, for: finding) }

    package var context: NamingContext { fixer.context(of: finding) }
}

extension Fixer {
    fileprivate func objection(to name: SuppliedName, for finding: LocatedFinding) -> String? {
        do { _ = try fix(for: finding, named: name) } catch { return error.reason }
        return nil
    }
}
