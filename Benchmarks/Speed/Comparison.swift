import Foundation

/// Checks that what makes a run fast changes nothing that it prints.
enum Comparison {
    static func run(on folders: [String]) throws -> Bool {
        var isSame = true
        for folder in folders {
            let differences = try differences(in: ScratchCopy(copying: folder))
            let verdict = differences.isEmpty ? "identical" : "DIFFERENT: " + differences.joined(separator: ", ")
            say("\(folder): \(verdict)")
            isSame = isSame && differences.isEmpty
        }
        return isSame
    }

    private static func differences(in project: ScratchCopy) throws -> [String] {
        func printed(_ words: String...) throws -> Data { try project.printed(by: words + ["--format", "json"]) }
        _ = try printed("check")
        try project.edit(project.typicalView())
        let findings = try printed("check", "--no-skipping")
        let outcomes = [
            ("check without the cache", try printed("check", "--no-cache") == findings),
            ("check after an edit", try printed("check") == findings),
            ("check with nothing changed", try printed("check") == findings),
            ("inspect", try printed("inspect") == printed("inspect", "--no-skipping")),
        ]
        return outcomes.filter { !$0.1 }.map(\.0)
    }
}
