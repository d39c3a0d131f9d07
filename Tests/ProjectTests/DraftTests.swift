import LabelAnalysis
import TestSupport
import Testing

@Suite struct DraftTests {
    static let files: [String: String] = [
        "App.swift": """
        struct Main: View {
            var body: some View {
                Frame { Edited(symbol: "tent").accessibilityLabel("Camp") }
                Elsewhere()
            }
        }
        """,
        "Kit.swift": """
        struct Frame<C: View>: View { let content: () -> C; var body: some View { content() } }
        struct Round: View { let symbol: String; var body: some View { Button {} label: { Glyph(name: symbol) } } }
        struct Glyph: View { let name: String; var body: some View { Image(systemName: name) } }
        struct Caption: View { var body: some View { Words() } }
        struct Words: View { var body: some View { Text("Camp") } }
        struct Elsewhere: View { var body: some View { Button {} label: { Image("hut") } } }
        """,
        "Edited.swift": "",
    ]

    static let edit = """
        struct Edited: View { let symbol: String; var body: some View { Button {} label: { Image(systemName: symbol) } } }
        struct Fresh: View { var body: some View { Round(symbol: "map"); Button {} label: { Caption() } } }
        """

    @Test func aDraftFollowsUsersAndComponentsOfTheEditedFile() throws {
        let session = Session()
        let saved = TestProject(files: Self.files, selecting: ["Edited.swift"])
        _ = saved.analyse(in: session)
        let edited = saved.replacing(["Edited.swift": Self.edit])
        var request = edited.request
        request.isDraft = true
        let (draft, full) = (session.results(for: edited.project, request), edited.analyse())
        #expect(draft.findings.map(\.location) == full.findings.map(\.location))
        #expect(draft.findings.filter { $0.severity == .error }.map(\.location.start.line) == [2])
        #expect(draft.elements.map(\.appearance.name?.string) == full.elements.map(\.appearance.name?.string))
    }

    @Test func aRunThatIsStoppedLeavesTheSessionSound() {
        let session = Session()
        let workspace = TestProject(files: Self.files)
        #expect(session.results(for: workspace.project, shouldStop: { true }).findings.isEmpty)
        #expect(session.results(for: workspace.project).count(of: .error) == 2)
    }
}
