import Testing

struct TimingsTests {
    private let files = ["A.swift": #"struct A: View { var body: some View { Button {} label: { Image("bin") } } }"#]

    @Test(arguments: [
        ("check", "rules"), ("inspect", "list elements"), ("transcript", "screens"), ("fix --diff", "fixes"),
        ("report --output a.html", "draw"), ("rules", "output and the rest"),
    ])
    func phasesGoToStandardErrorAndChangeNothingElse(line: String, phase: String) throws {
        let (plain, timed) = (try Run(line, files: files), try Run(line + " --timings", files: files))
        #expect(timed.output == plain.output && timed.status == plain.status)
        #expect(timed.errors.split(separator: "\n").contains { $0.hasPrefix(phase) && $0.contains(" ms") })
        #expect(timed.errors.contains("wall clock") && !plain.errors.contains("wall clock"))
    }

    @Test func phasesCountTheirWork() throws {
        #expect(try Run("check --timings", files: files).errors.contains(/parse +\d+ ms  files: 1\n/))
    }
}
