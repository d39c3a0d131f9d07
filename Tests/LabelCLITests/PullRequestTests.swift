import Testing

@testable import LabelCommands

struct PullRequestTests {
    private func files(_ body: String) -> [String: String] {
        ["Row.swift": "struct Row: View { var body: some View {\n\(body)\n} }"]
    }

    @Test func theSummaryKeepsTheAppsWordsInTheirCell() throws {
        let run = try Run("check --format markdown", files: files(#"Button {} label: { Image("a|`b` @team") }"#))
        let row = try #require(run.output.split(separator: "\n").first { $0.hasPrefix("| error") })
        #expect(run.output.hasPrefix("### ClearLabel: 1 error"))
        #expect(row.contains(#"a\|`b` @team"#) && row.contains("| `` "), "\(row)")
    }

    @Test func aPresetChangesWhatIsReportedAndStrictOnlyTheStatus() throws {
        let lone = files(#"Button("Belay", systemImage: "lasso") {}.labelStyle(.iconOnly)"#)
        #expect(try Run("check --strict", files: lone).status == .success)
        let run = try Run("check --preset strict", files: lone)
        #expect(run.status == .success && run.output.contains("[icon-only-control]"))
        #expect(try Run("check --preset strict --strict", files: lone).status != .success)
    }
}
