import LabelRender
import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelOutput

/// What snapshot tests on simulators and Macs have recorded, in examples of our own.
struct SpeechTests {
    private func screen(_ body: String, state: String = "", on platform: Platform = .iphone, id: String = "Home") throws
        -> LocatedScreen
    {
        let source = """
            import SwiftUI
            @main struct Mill: App { var body: some Scene { WindowGroup { Home() } } }
            struct Home: View { \(state)
            var body: some View { \(body) } }
            """
        var project = TestProject(files: ["Home.swift": source]).on([platform])
        project.request.parts = [.views]
        let all = Transcript(project.analyse(platforms: [platform]), project.request)
        return try #require(all.screens.first { $0.id == id })
    }

    private func heard(_ body: String, state: String = "", on platform: Platform = .iphone, id: String = "Home") throws
        -> [String]
    {
        ScreenText(try screen(body, state: state, on: platform, id: id), tellsConditions: true).rows.map(\.plain)
    }

    @Test(arguments: [
        (#"NavigationLink("Grain", value: 1)"#, "“Grain”, button"),
        (#"Link("Grain", destination: url)"#, "“Grain”, button, link"),
        (#"NavigationLink(value: 1) { Text("Rye"); Button("Order") {} }"#, "“Rye”, button, actions “Order”"),
        (#"Button { } label: { Text("Grind").disabled(true) }"#, "“Grind”, dimmed, button"),
        (
            #"Button { } label: { Text("Fine"); Image(systemName: "checkmark.circle.fill") }"#,
            "selected, “Fine”, button"
        ),
        (#"Button("Sieve") {}.accessibilityAddTraits(.isToggle)"#, "“Sieve”, switch button"),
        (#"Button("Sieve") {}.accessibilityRemoveTraits(.isButton)"#, "“Sieve”"),
        (#"Image(systemName: "lock.fill").accessibilityRemoveTraits(.isImage)"#, "“Lock” (the symbol's default)"),
        (#"Section {} header: { Text("Oats").accessibilityRemoveTraits(.isHeader) }"#, "“Oats”"),
        (
            #"HStack { Text("Spelt"); Button("Weigh") {}.accessibilityLabel("Weigh it") }.accessibilityElement(children: .combine)"#,
            "“Spelt”, button, actions “Weigh it”"
        ),
        (#"Text("Sack").accessibilityAction {}"#, "“Sack”, button"),
        (#"Text("Sack").accessibilityAction(.escape) {}"#, "“Sack”"),
        (#"Text("Sack").accessibilityAction(named: "Tie") {}"#, "“Sack”, actions “Tie”"),
        (
            #"Text("Sack").accessibilityActions { Button("Tie") {}; Button("Lift") {} }"#,
            "“Sack”, actions “Tie”, “Lift”"
        ),
        (#"Text("Gap").accessibilityAdjustableAction { _ in }"#, "“Gap”, adjustable"),
        (#"Text("Chart").accessibilityChildren { Text("March") }"#, "“March”"),
        (#"VStack { Text("Rye"); Button("Order") {} }.accessibilityElement()"#, "(no name)"),
        (#"Text("Yield").help("Per hour")"#, "“Yield”, hint “Per hour”"),
        (#"Text("Yield").help("Inner").accessibilityHint("Outer")"#, "“Yield”, hint “Outer”"),
        (#"Text("Yield").accessibilityHint("Inner").help("Outer")"#, "“Yield”, hint “Outer”"),
        (#"Text("Yield").accessibilityHeading(.h1)"#, "“Yield”"),
        (#"Text("Yield").onTapGesture {}"#, "“Yield”"),
        (
            #"Picker("Flour", selection: .constant(2)) { Text("White").tag(1); Text("Brown").tag(2) }"#,
            "“Flour”, “Brown”, pop up button"
        ),
        (
            #"TextField("Mill", text: .constant(""), prompt: Text("Its name"))"#,
            "“Its name”, text field (its placeholder)"
        ),
        (#"TextField("Mill", text: .constant("Old Weir"))"#, "“Old Weir”, text field (its placeholder is “Mill”)"),
        (#"SecureField("", text: .constant("abc"))"#, "“•••”, secure text field (no name)"),
        (
            #"ProgressView(value: 1, total: 4) { Text("Milling") } currentValueLabel: { Text("1 t") }"#,
            "“Milling, 1 t”, “25%”"
        ),
        (#"ProgressView(value: share)"#, "“[share]%”"), ("ProgressView()", "“In progress”"),
        (#"Slider(value: .constant(3), in: 2...6) { Text("Speed") }"#, "“Speed”, “25%”, adjustable"),
        (#"Label("", systemImage: "paperplane.fill")"#, "“Send”, image (the symbol's default)"),
        (#"Image(systemName: "gearshape")"#, "“gearshape”, image (the symbol's default)"),
        (#"Image(systemName: "carrot")"#, "[the system's word for carrot, if any], image"),
        (#"Menu("Sort") { Button("By age") {} }"#, "“Sort”, pop up button"),
        (#"Toggle("Sluice", isOn: .constant(true))"#, "“Sluice”, switch button, on"),
        (
            #"Circle().accessibilityRepresentation { Slider(value: .constant(0.5)) { Text("Flow") } }"#,
            "“Flow”, “50%”, adjustable"
        ),
        (#"Text("**\(miller)** reads the [`rules`](https://example.com/\(page))")"#, "“[miller] reads the rules”"),
        (#"Text(verbatim: "**5** sacks")"#, "“**5** sacks”"), (#"Text("2 * 3 in_a_row")"#, "“2 * 3 in_a_row”"),
    ])
    func onIPhone(view: String, speech: String) throws { #expect(try heard(view).first == speech) }

    @Test(arguments: [
        (#"Toggle("Sluice", isOn: .constant(true))"#, ["“Sluice”, checked, checkbox"]),
        (#"Toggle("Sluice", isOn: .constant(false)).toggleStyle(.switch)"#, ["“Sluice”, off, switch"]),
        (#"Menu("Sort") {}.disabled(true)"#, ["“Sort”, dimmed, menu button"]),
        (#"TextField("Mill", text: .constant("Weir"), prompt: Text("Name"))"#, ["“Weir”, “Mill”, edit text"]),
        (
            #"Picker("Flour", selection: .constant(1)) { Text("White").tag(1); Text("Brown").tag(2) }.pickerStyle(.radioGroup)"#,
            ["group “Flour”:", "  “White”, selected, radio button", "  “Brown”, radio button"]
        ),
    ])
    func onTheMac(view: String, speech: [String]) throws { #expect(try heard(view, on: .mac) == speech) }

    @Test func detailsFollowTheStateOfTheName() throws {
        let body = """
            Button(isOpen ? "Shut" : "Open") {}.accessibilityHint(isOpen ? "Stops it" : "Starts it")
                .accessibilityAddTraits(isOpen ? .isSelected : []).disabled(isJammed)
            """
        #expect(
            try heard(body, state: "@State private var isOpen = true") == [
                "selected, “Shut”, button, hint “Stops it” (or dimmed)",
                "  or “Open”, button, hint “Starts it” (or dimmed)",
            ])
    }

    @Test func theScreenLeadsAsItFirstAppears() throws {
        let body = """
            VStack {
                if sacks.isEmpty { Text("No sacks") } else { Text("Stock"); Button("Count") {} }
                Menu("More") { Button("Sweep") {} }
                if isEditing { Button("Done") {} }
                if miller.isAway { Text("Back soon") }
                DisclosureGroup("Notes") { Text("Damp") }
                if isEditing { Button("Undo") {} }
            }.alert("Sure?", isPresented: $isAsking) { Button("Yes") {} }
            """
        let state = "@State private var sacks: [Int] = []; @State private var isEditing = false"
        #expect(
            try heard(body, state: state) == [
                "“No sacks”", "“More”, pop up button", "“Back soon” — only when miller is away",
                "“Notes”, button, collapsed (or expanded)",
                "When sacks is not empty, in place of “No sacks”:", "  “Stock”", "  “Count”, button",
                "In the menu of “More”:", "  “Sweep”, button",
                "When it is editing, after “More”:", "  “Done”, button", "and after “Notes”:", "  “Undo”, button",
                "When it is expanded, after “Notes”:", "  “Damp”",
                "In an alert:", "  “Sure?”, heading", "  “Yes”, button",
            ])
    }

    @Test func anOverlayAtTheTopComesBeforeItsBase() throws {
        #expect(try heard(#"Text("Map").overlay(alignment: .top) { Text("Notice") }"#) == ["“Notice”", "“Map”"])
        #expect(try heard(#"Text("Map").overlay(alignment: .bottom) { Text("Notice") }"#) == ["“Map”", "“Notice”"])
    }

    @Test func aPushedScreenHasABackButtonUnlessItHidesIt() throws {
        func pushed(_ modifier: String) throws -> [String] {
            try heard(
                #"NavigationLink("Go") { Text("Loft")\#(modifier) }.navigationTitle("Mill")"#, id: "Home.destination")
        }
        #expect(try pushed("") == ["“Mill”, back button", "“Loft”"])
        #expect(try pushed(".navigationBarBackButtonHidden()") == ["“Loft”"])
        #expect(try pushed(".toolbar(.hidden, for: .navigationBar)") == ["“Loft”"])
    }

    @Test func whatIsSaidOfAContainerIsNotSaidOfItsElements() throws {
        let body = #"VStack { Text("Rye") }.accessibilityElement(children: .contain).accessibilityHint("Grains")"#
        #expect(try heard(body) == ["“Rye”"])
    }
}
