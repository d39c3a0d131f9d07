import LabelRender
import LabelTree
import TestSupport
import Testing

@testable import LabelAnalysis
@testable import LabelOutput

struct TranscriptTests {
    private func transcript(_ source: String, _ others: [String: String] = [:], language: String? = nil) -> Transcript {
        var project = TestProject(files: others.merging(["App.swift": "import SwiftUI\n" + source]) { $1 }).on([.iphone]
        )
        (project.request.parts, project.request.language) = ([.views], language)
        return Transcript(project.analyse(platforms: [.iphone]), project.request)
    }

    private func lines(_ id: String, in transcript: Transcript) throws -> [String] {
        ScreenText(try #require(transcript.screens.first { $0.id == id }), tellsConditions: false).rows.map(\.plain)
    }

    private func app(_ root: String = "Home()") -> String {
        "@main struct Shop: App { var body: some Scene { WindowGroup { \(root) } } }\n"
    }

    private func heard(_ body: String) throws -> [String] {
        try lines("Home", in: transcript(app() + view("Home", body)))
    }

    @Test func barsComeAroundTheContent() throws {
        let body = """
            Text("Empty").toolbar {
                ToolbarItem(placement: .bottomBar) { Button("Pay") {} }
                ToolbarItem { Button("Sort") {} }
                ToolbarItem(placement: .cancellationAction) { Button("Close") {} }
            }.navigationTitle("Basket")
            """
        #expect(
            try heard(body) == ["“Close”, button", "“Sort”, button", "“Basket”, heading", "“Empty”", "“Pay”, button"])
        let inline = try heard(body + ".navigationBarTitleDisplayMode(.inline)")
        #expect(inline.prefix(3) == ["“Close”, button", "“Basket”, heading", "“Sort”, button"])
    }

    @Test func aProgressViewIsOneStop() throws {
        #expect(
            try heard(#"ProgressView(value: done) { Text("Upload") } currentValueLabel: { Text("Half") }"#).count == 1)
    }

    @Test func aLabelOnAGroupIsOnEachOfItsViews() throws {
        #expect(try heard(#"Group { Text("A"); Text("B") }.accessibilityLabel("Step")"#) == ["“Step”", "“Step”"])
    }

    @Test func placeholdersKeepAcronymsWhole() throws {
        #expect(try heard("Text(lastAPIUpdate); Text(ownerIDs)") == ["“[last api update]”", "“[owner ids]”"])
    }

    @Test func aHiddenButtonOfUIKitIsNoStop() throws {
        let source = """
            import UIKit
            class Lock: UIViewController {
                let dot = UIButton(), label = UILabel()
                override func viewDidLoad() {
                    dot.setTitle("Dot", for: .normal); dot.isAccessibilityElement = false; label.text = "Code"
                    view.addSubview(dot); view.addSubview(label)
                }
            }
            """
        #expect(try lines("Lock", in: transcript("", ["Lock.swift": source])) == ["“Code”"])
    }

    @Test func aTrailThatGrowsInACycleOfScreensEnds() throws {
        let links = { (own: Int) in (0..<5).map { #"NavigationLink("Go") { V\#($0)(trail: "\(trail) > \#(own)") }"# } }
        let screens = (0..<5).map {
            "struct V\($0): View { let trail: String; var body: some View { Text(trail); \(links($0).joined(separator: ";")) } }"
        }
        let result = transcript(app(#"V0(trail: "Top")"#) + screens.joined(separator: "\n"))
        #expect(result.results.isComplete)
        #expect(Set(result.screens.map(\.name)) == ["V0", "V1", "V2", "V3", "V4"])
        #expect(result.screens.contains { $0.screen[.content].stops.first?.states.first?.name?.string == "Top > 0" })
    }

    @Test func prioritiesCombinedAndHiddenElementsHold() throws {
        let body = """
            VStack {
                HStack { Text("Total"); Text("12") }.accessibilityElement(children: .combine)
                Text("Flourish").accessibilityHidden(true)
                Image(decorative: "wave")
                Image("map").accessibilityLabel("Route")
                Text("Offer").accessibilityAddTraits(.isHeader).accessibilitySortPriority(1)
            }
            """
        #expect(try heard(body) == ["“Offer”, heading", "“Total, 12”", "“Route”, image"])
    }

    @Test func alternativesAreNotMultipliedAndARowIsReadOnce() throws {
        let body = """
            List {
                if isEmpty { Text("Nothing") } else { ForEach(items) { item in Text(item.name) } }
                if canPay { Button("Pay") {} }
                Text(isOpen ? "Open" : "Closed")
            }
            """
        #expect(
            try heard(body) == [
                "“Nothing”", "“Pay”, button — not always there", "“Open”", "  or “Closed”",
                "In another state, in place of “Nothing”:", "  for each item:", "    “[item name]”",
            ])
    }

    @Test func manyConditionsCostNoMoreThanTheirLines() throws {
        let rows = (1...40).map { "if flag\($0) { Button(\"Step \($0)\") {} }" }.joined(separator: "\n")
        #expect(try heard("VStack {\n\(rows)\n}").count == 40)
    }

    @Test func whatCannotBeReadIsSaid() throws {
        #expect(try heard(#"VStack { OutsideChart(); Text("Key") }"#) == ["(a view that could not be read)", "“Key”"])
    }

    @Test func screensLeadToOneAnotherAndTheRestAreFragments() throws {
        let tabs = #"TabView { Home().tabItem { Text("Home") }; Help().tabItem { Text("Help") } }"#
        let home = #"NavigationLink("More") { Detail() }.sheet(isPresented: $isOn) { Button("Done") {} }"#
        let all = transcript(
            app(tabs) + view("Home", home) + view("Help", #"Text("Ask")"#) + view("Detail", #"Text("Facts")"#)
                + view("Spare", #"Button("Unused") {}"#))
        #expect(all.screens.first { $0.id == "Home" }?.leadsTo == ["Detail", "Help", "Home.sheet"])
        #expect(all.screens.filter(\.isFragment).map(\.id) == ["Spare"])
        #expect(try lines("Help", in: all) == ["“Ask”", "“Home”, tab", "“Help”, tab"])
        #expect(try lines("Detail", in: all) == ["“Back”, back button", "“Facts”"])
    }

    @Test func aViewThatACoordinatorMakesIsAScreen() {
        let coordinator = "final class Router { func open() { let next = Account(); present(next) } }"
        let all = transcript(
            view("Account", #"Button("Sign Out") {}"#) + view("Spare", #"Text("Unused")"#),
            ["Router.swift": coordinator])
        #expect(all.screens.map(\.id) == ["Account", "Spare"] && all.screens.map(\.isFragment) == [false, true])
    }

    @Test func branchesThatSoundAlikeAreOne() throws {
        let body = """
            if mode == 1 { close } else if mode == 2 { close } else if mode == 3 { close }
            } var close: some View { Button("Close") {}
            """
        #expect(try heard(body) == ["“Close”, button — not always there"])
    }

    @Test func aRouterInsideAChoiceGivesAScreenForEachView() {
        let names = ["A", "B", "C", "D", "E"]
        let router = """
            enum Route { case a, b, c, d, e
                @ViewBuilder func page() -> some View { switch self { \(names.map { "case .\($0.lowercased()): \($0)()" }.joined(separator: "\n")) } }
            }

            """
        let home =
            #"Text("Go").navigationDestination(for: Route.self) { (route: Route) in if zooms { route.page().padding() } else { route.page() } }"#
        let all = transcript(app() + router + view("Home", home) + names.map { view($0, "Text(\"\($0)\")") }.joined())
        #expect(all.screens.first { $0.id == "Home" }?.leadsTo == names)
    }

    @Test func aLongRunIsSaidOnceAndItsControlsKeepTheirPlaces() throws {
        let rows = (1...12).map { "Text(\"Fact \($0)\")" }.joined(separator: "; ")
        let card =
            "struct Card: View { let title: String\nvar body: some View { VStack { \(rows); Button(title) {} } } }\n"
        let home = "VStack {\nCard(title: user.name)\nDivider()\nCard(title: user.name)\n}"
        let all = transcript(
            app() + card + view("Home", home))
        #expect(try lines("Home", in: all).suffix(2) == ["“[user name]”, button", "(the same 13 elements as above)"])
        let screen = try #require(all.screens.first)
        #expect(screen.screen.placedStops.suffix(2).map { screen.location(of: $0).start.line } == [8, 10])
    }

    @Test func aDestinationTakesAnUnnamedArgument() throws {
        let detail = "struct Detail: View { let item: Item; var body: some View { Button(item.name) {} } }"
        let home = #"Text(total).navigationDestination(for: Item.self) { Detail(item: $0) }"#
        let all = transcript(app() + view("Home", home) + detail)
        #expect(try lines("Home", in: all) == ["“[total]”"])
        #expect(try lines("Detail", in: all) == ["“Back”, back button", "“[item name]”, button"])
    }

    @Test func aScreenThatManyShowIsListedOnce() {
        let home = #"VStack { NavigationLink("One") { Wait() }; NavigationLink("Two") { Wait() } }"#
        let all = transcript(app() + view("Home", home) + view("Wait", #"VStack { Text("Soon"); ProgressView() }"#))
        #expect(all.screens.map(\.id) == ["Home", "Wait"])
    }

    @Test func aViewControllerIsAScreenWithoutAKnownOrder() throws {
        let controller = """
            import UIKit
            class Player: UIViewController {
                let skip = UIButton(), song = UILabel()
                override func viewDidLoad() {
                    title = "Now"; skip.setTitle("Skip", for: .normal); song.text = "Reel"
                    view.addSubview(skip); view.addSubview(song)
                }
            }
            """
        let all = transcript("", ["Player.swift": controller])
        #expect(all.screens.map(\.screen.isOrdered) == [false])
        #expect(try lines("Player", in: all) == ["“Now”, heading", "“Skip”, button", "“Reel”"])
    }

    @Test func theLanguageChangesTheWordsAndNotTheIDs() throws {
        let tables = [
            "en.lproj/Localizable.strings": #""all" = "All"; "some" = "Some";"#,
            "de.lproj/Localizable.strings": #""all" = "Alle"; "some" = "Manche";"#,
        ]
        let source = """
            struct Home: View {
                var filter: Filter?
                var body: some View { let title = filter?.title() ?? "all"; Text(title) }
            }
            enum Filter { case unread; func title() -> LocalizedStringKey { "some" } }
            """
        let spoken = try lines("Home", in: transcript(source, tables, language: "de"))
        #expect(spoken == ["“Alle”", "  or “[filter title]”"])
    }

    @Test(arguments: [
        ("viewModel.user.name", "[user name]"), ("count.formatted()", "[count]"), ("$0", "[words that it is given]"),
        ("city.dropLast()", "[city]"), ("the system's title", "[the system's title]"),
        ("Basket().items[0].name", "[items name]"),
        ("timeFormatter.string(from: startDate)", "[start date]"),
        (#"String(format: "%d", unreadMessageCount)"#, "[unread message count]"),
    ])
    func unknownWordsGetAPlaceholder(expression: String, words: String) {
        #expect(Placeholder.words(for: expression) == words)
    }
}
