import Testing

/// Code that runs is judged, and code that cannot run is not.
@Suite struct LiveCodeTests {
    private func toolTray(marking marker: String) -> String {
        """
        enum Tool { case ruler(Int), note(String), eraser }
        struct Tray: View {
            let tools: [Tool]
            var body: some View {
                ForEach(tools.reversed(), id: \\.self) { tool in
                    switch tool {
                    case .ruler(let length): Text("\\(length)")
                    case .note(let words): Text(words)
                    case .eraser: \(marker)Button {} label: { Image("eraser") }
                    }
                }
            }
        }
        """
    }

    @Test func aHostShowsWhatAFactoryMakes() {
        let results = analyse(
            """
            struct Hut: View {
                let closes: Bool
                var body: some View { if closes { Button {} label: { Image("door") } } }
                static func make(closes: Bool = true) -> Hut { Hut(closes: closes) }
            }
            struct Window: View { var body: some View { Hut.make(closes: false) } }
            class Guide { func show() { let host = UIHostingController(rootView: Hut.make()); present(host) } }
            """)
        #expect(results.findings.map(\.rule) == ["unnamed-control"])
    }

    @Test(arguments: [
        "lengths.map { .ruler($0) }", "[.ruler(1)] + notes.map { Tool.note($0) }", "lengths.map(Tool.ruler).sorted()",
        "[length.map { .ruler($0) }, isLong ? .ruler(9) : nil].compactMap { $0 }",
        "[.ruler(1), .ruler(2)].filter(fits)",
    ])
    func aCaseThatNoCallerMakesIsNotJudged(tools: String) {
        expectMarks(view("Tray(tools: \(tools))", and: toolTray(marking: "")), elements: 0)
    }

    @Test(arguments: [
        "lengths.map { $0 > 0 ? .ruler($0) : .eraser }", "lengths.map { .ruler($0) } + more",
        "lengths.map { tool($0) }",
        "[stored, .ruler(1)].compactMap { $0 }", "lengths.flatMap { [.ruler($0), .eraser] }",
    ])
    func aCaseThatMayBeMadeIsJudged(tools: String) {
        expectMarks(view("Tray(tools: \(tools))", and: toolTray(marking: "❌")))
    }

    @Test(arguments: ["String.none", ".none()", "Words.none", "String()"])
    func aBlankFallbackIsNoMissingTitle(fallback: String) {
        let blanks = """
            extension String { static let none = ""; static func none() -> String { "" } }
            enum Words { static let none = "" }
            """
        expectMarks(view(#"Button(pen.name ?? \#(fallback), systemImage: "pencil") {}"#, and: blanks))
    }

    @Test func aCaseThatIsPassedWithItsTypeIsStillKnown() {
        let side = """
            struct Side: View {
                let edge: Edge
                var body: some View { if edge == .bottom { Button {} label: { Image("down") } } }
            }
            """
        expectMarks(view("Side(edge: Edge.top); Side(edge: .leading)", and: side), elements: 0)
    }

    @Test func aFadedSpinnerNamesNothing() {
        let spinner = "ProgressView().tint(.white).opacity(isBusy ? 1 : 0)"
        expectMarks(view(#"❌Button {} label: { Image("send").overlay { \#(spinner) } }"#))
        expectMarks(view(#"Button {} label: { Text("Send").opacity(isBusy ? 0 : 1); \#(spinner) }"#))
    }

    @Test(arguments: [
        "❓Poster().accessibilityAddTraits(.isButton).padding().onTapGesture {}",
        "❓Poster().onTapGesture {}.padding().accessibilityAddTraits([.isImage, .isButton])",
        #"Poster().accessibilityAddTraits(.isButton).onTapGesture {}.accessibilityLabel("Play")"#,
        "❓Poster().onTapGesture {}", #"❓HStack { Poster(); Image("play") }.onTapGesture {}"#,
        #"❌Group { if isLoaded { Poster() } else { Image("play") } }.onTapGesture {}"#,
    ])
    func aTapOnWhatCannotBeRead(body: String) { expectMarks(view(body)) }

    @Test func aCallerThatPicksOneOfTheControlsOwnIconsIsNoSecondFault() {
        let dial = """
            enum Gear { case low, high }
            struct Dial: View {
                let gear: Gear
                var body: some View { ❌Button {} label: { Image(gear.picture) } }
            }
            extension Gear { var picture: String { self == .low ? "low" : "high" } }
            struct Bike { let gear: Gear }
            struct Bar: View { let bike: Bike; var body: some View { Dial(gear: bike.gear) } }
            """
        expectMarks(view("Bar(bike: Bike(gear: .low)); Bar(bike: stored)", and: dial))
    }

    #if compiler(>=6.3)
    @Test func aModuleSelectorNamesTheFrameworksView() {
        let own = #"struct Image: View { var body: some View { Text("Own") } }"#
        let source = view(#"SwiftUI::Button {} label: { SwiftUI::Image("oar").SwiftUI::padding() }"#, and: own)
        #expect(transcript(source) == ["button|-|oar|oar"])
    }
    #endif
}
