import Testing

@testable import LabelCommands

struct ReportCommandTests {
    private let files = [
        "A.swift": #"import SwiftUI; struct A: View { var body: some View { Button {} label: { Image("x") } } }"#
    ]

    @Test func findingsDoNotFailIt() throws {
        let run = try Run("report --output page.html", files: files)
        #expect(run.status == .success)
        #expect(run.output.hasPrefix("Wrote page.html: 1 control from 1 file"))
    }

    @Test(arguments: [
        ("report", "--output FILE"), ("report --output A.swift", "will not write over"),
        ("report --output page.html --icons nowhere", "--icons: there is no folder"),
    ])
    func wrongUsageNamesItsCause(line: String, cause: String) throws {
        let run = try Run(line, files: files)
        #expect(run.status == .trouble)
        #expect(run.errors.contains(cause))
    }
}
