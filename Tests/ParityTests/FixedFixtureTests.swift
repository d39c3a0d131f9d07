import ClearLabel
import TestSupport
import Testing

/// `Fixed.swift` is what `fix --unsafe` makes of `Unfixed.swift`, so the compiler checks each kind of edit.
struct FixedFixtureTests {
    @Test func theCompiledFixtureIsWhatFixWrites() throws {
        let source = try fixture("Unfixed").replacing("Unfixed", with: "Fixed")
        let change = try #require(TestProject(files: ["A.swift": source]).plan(.unsafe).changes.first)
        #expect(try String(decoding: change.new, as: UTF8.self) == fixture("Fixed"))
    }

    @Test func theLibraryFindsItFixed() {
        #expect(Screen(platform: .iPad) { UnfixedFixture() }.findings.count { $0.rule == "unnamed-control" } == 10)
        #expect(Screen(platform: .iPad) { FixedFixture() }.findings.allSatisfy { $0.severity == .note })
    }
}
