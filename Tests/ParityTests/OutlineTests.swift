import ClearLabel
import LabelAnalysis
import LabelResolver
import TestSupport
import Testing

struct OutlineTests {
    @Test(arguments: [Screen.Platform.iPhone, .iPad, .mac])
    func theOutlineIsTheTranscript(platform: Screen.Platform) throws {
        var test = TestProject(files: ["Reading.swift": try fixture("Reading")]).on(platforms(for: platform))
        test.request.parts = [.views]
        let screens = Transcript(Session().results(for: test.project, test.request), test.request).screens
        try #require(screens.count == 1)
        let heard = screens[0].screen.stops.map { "\($0.element.kind.name) \($0.states[0].likelyName?.string ?? "")" }

        let outline = Screen(platform: platform) { ReadingFixture() }.outline()
        let listed = outline.matches(of: /(?m)^ *(\w+) "([^"]*)"(.*)$/).filter { $0.1 != "group" }.map { row in
            let isHeading = row.1 == "title" || row.3.hasSuffix("heading")
            return "\(isHeading ? "heading" : row.1 == "label" ? "text" : row.1) \(row.2)"
        }
        #expect(heard.count > 20)
        #expect(listed == heard)
    }
}
