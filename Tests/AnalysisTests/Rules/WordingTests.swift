import TestSupport
import Testing

struct WordingRuleTests {
    @Test(arguments: [
        ("Go…", "go north"), ("Pin (⌘P)", "Pin trail"), ("Été", "Sentiers d'ÉTÉ"), ("地図", "この地図を開く"), ("X", "Close"),
        ("Aa", "Text size"), ("Wi-Fi", "WiFi networks"), ("Colour", "Route color"), ("Pack & Go", "Pack and go"),
        ("15s", "15 seconds"), ("Approx.", "Approximate position"), ("STRASSE", "Straße"), ("지도", "지도를 열기"),
    ])
    func aNameThatHoldsTheWordsPasses(text: String, name: String) {
        expectMarks(view(#"Button("\#(text)") {}.accessibilityLabel("\#(name)")"#))
    }

    @Test(arguments: [
        ("Pin", "Pinch to zoom"), ("Open map", "Open the map"), ("地図", "ルート"), ("OK", "Confirm"), ("Book", "Look"),
        (#"\(count) stops"#, #"Route of \(count)"#),
    ])
    func aNameThatLacksThemFails(text: String, name: String) {
        expectMarks(view(#"🔶Button("\#(text)") {}.accessibilityLabel("\#(name)")"#))
    }

    @Test func unknownWordingAndBranches() {
        expectMarks(
            view(
                """
                Button(trail.name) {}.accessibilityLabel("Open trail")
                Button("Walk") {}.accessibilityLabel(summary)
                Button(isOn ? "Stop" : "Start") {}.accessibilityLabel(isOn ? "Stop hike" : "Start hike")
                Button(isOn ? "Stop" : "Start") {}.accessibilityLabel(model.runs ? "Stop hike" : "Start hike")
                🔶Button("Start") {}.accessibilityLabel(isOn ? "Under way" : "Start hike")
                Button {} label: { VStack { Text("Ridge"); Text("Steep") } }.accessibilityLabel("Ridge trail")
                """))
    }

    @Test(arguments: [
        "tent.fill", "chevron.right", "btn_back", "pin.png", "TODO", "Lorem ipsum dolor", "⛺️", "Button",
        "Delete button",
    ])
    func unhelpfulNames(name: String) {
        expectMarks(view(#"🔶Button {} label: { Image(systemName: "tent.fill") }.accessibilityLabel("\#(name)")"#))
    }

    @Test func namesThatOnlyLookUnhelpful() {
        expectMarks(
            view(
                """
                Button("square.com") {}
                Button("Todo") {}
                Button("5") {}
                Button("Add Button") {}
                Toggle("Auto Switch", isOn: $isOn)
                Link("Open link", destination: url)
                Toggle("Show the back button", isOn: $isOn)
                Button {} label: { Label("iCloud", image: "iCloud") }
                🔶Button {} label: { Label("closeIcon", image: "closeIcon") }
                TabView { Text("")🔶.tabItem { Text("Map tab") } }
                """))
    }

    @Test func aKeyIsMissingFromAnyTableThatIsThere() {
        let buttons = #"Button("trail.open") {}; Button("trails.org") {}; Button("read_me") {}; "#
        expectMarks([
            "A.swift": view(buttons + #"🔶Button("trail.colse") {}"#),
            "en.lproj/Localizable.strings": #""trail.open" = "Open"; "trail.close" = "Close";"#,
        ])
        expectMarks([
            "A.swift": view("🔶" + buttons + #"🔶Button("trail.colse") {}; Button("TRAIL_END") {}"#),
            "en.lproj/Localizable.strings": #""Open" = "Open"; "Close" = "Close";"#,
        ])
    }

    @Test func everyLanguageIsCheckedAndNamed() {
        let source = view(
            """
            Button("Start") {}.accessibilityLabel("Start hike")
            Button("Rest") {}
            Button("Maps") {}
            HStack { Button("Up", systemImage: "arrow.up") {}; Button("Top", systemImage: "arrow.up.to.line") {} }
                .labelStyle(.iconOnly)
            """)
        let english = ["Start", "Start hike", "Rest", "Maps", "Up", "Top"].map { #""\#($0)" = "\#($0)";"# }.joined()
        let german = """
            "Start" = "Los"; "Start hike" = "Wanderung beginnen"; "Rest" = "TODO"; "Up" = "Hoch"; "Top" = "Hoch";
            "Maps" = "\(String(repeating: "Karten ", count: 12))";
            """
        let files = [
            "A.swift": source, "en.lproj/Localizable.strings": english, "de.lproj/Localizable.strings": german,
        ]
        let findings = TestProject(files: files).analyse(platforms: [.iphone]).findings
        #expect(
            findings.filter { $0.message.hasPrefix("in language de, ") }.map(\.rule) == [
                "label-in-name", "unhelpful-name", "long-label", "duplicate-name",
            ])
    }

    @Test func anUnnamedControlGetsNoFindingOnItsWording() {
        expectMarks(view(#"❌Button {} label: { if isOn { Text("TODO") } else { Image(systemName: "tent") } }"#))
    }

    @Test func aLabelOnSeveralControlsIsOneFinding() {
        expectMarks(
            view(
                """
                VStack { Pair() }🔶.accessibilityLabel("TODO")
                HStack { ForEach(trails) { Button($0.name) {} } }🔶.accessibilityLabel("Trails")
                HStack { Pair() }.accessibilityElement(children: .combine).accessibilityLabel("Level")
                List { Pair() }.accessibilityLabel("Level")
                HStack { Text("Map"); Button("Open") {} }.accessibilityLabel("Open map")
                HStack { if isOn { Button("Map") {} }; if !isOn { Button("Open") {} } }.accessibilityLabel("Open map")
                """,
                and: #"struct Pair: View { var body: some View { Button("More") {}; Button("Less") {} } }"#))
    }

    @Test func duplicatesAreNeighboursThatShowTogether() {
        expectMarks(
            view(
                """
                VStack {
                    HStack { Round("sun.max", "Light"); 🔶Round("moon", "Light") }
                    HStack { Round("tent", "Camp"); Round("tent", "Camp") }
                    HStack { if isOn { Round("bell", "Alerts") } else { Round("bell.slash", "Alerts") } }
                    HStack { Text("A"); Round("car", "Route") }
                    HStack { Text("B"); Round("bus", "Route") }
                    HStack { Button("Go", systemImage: "car") {}; Button("Go", systemImage: "bus") {} }
                }
                .toolbar {
                    ToolbarItem { Button("Layer", systemImage: "map") {} }
                    ToolbarItem { 🔶Button("Layer", systemImage: "globe") {} }
                }
                """,
                and: """
                    struct Round: View {
                        let icon: String, name: String
                        init(_ icon: String, _ name: String) { self.icon = icon; self.name = name }
                        var body: some View {
                            ZStack { Circle(); Button {} label: { Image(systemName: icon) }.accessibilityLabel(name) }
                        }
                    }
                    """))
    }

    @Test func iconsKeepTheirMeaning() {
        expectMarks(
            view(
                """
                Group {
                    💬Button("Archive", systemImage: "trash") {}
                    Button("Remove Trail", systemImage: "trash.fill") {}
                    Button("Edit", systemImage: "pencil") {}
                    💬Button("Report", systemImage: "flag") {}
                    Button("Unpin", systemImage: "pin") {}
                    Button("Next", systemImage: "chevron.right") {}
                }
                .labelStyle(.iconOnly)
                Button("Finish Line", systemImage: "flag.fill") {}
                Button("Pinned Trails", systemImage: "pin") {}
                Button("Expand", systemImage: "chevron.right") {}
                """), of: "ambiguous-icon")
    }

    @Test func aNameThatChangesWithTheStateContradictsNoIcon() {
        let legend = #"Button(isOn ? "Hide Legend" : "Show Legend", systemImage: "scissors") {}.labelStyle(.iconOnly)"#
        expectMarks(view(legend), of: "ambiguous-icon")
    }

    @Test(arguments: [("Start et taleopkald", ""), ("Start en samtale", "🔶")])
    func aWordInsideACompoundIsLeftToStrict(name: String, mark: String) {
        let files = [
            "A.swift": view(mark + #"Button("Call") {}.accessibilityLabel("Start a call")"#),
            "en.lproj/Localizable.strings": #""Call" = "Call"; "Start a call" = "Start a call";"#,
            "da.lproj/Localizable.strings": #""Call" = "Opkald"; "Start a call" = "\#(name)";"#,
        ]
        expectMarks(files, of: "label-in-name")
    }

    @Test func aSampleFileNameInAFieldIsNoKey() {
        let table = ["new.file", "new.folder", "open.file", "save.file"].map { "\"\($0)\" = \"Words\";" }.joined()
        let fields = #"TextField("example.py", text: $name); 🔶TextField("new.title", text: $name)"#
        expectMarks(["A.swift": view(fields), "en.lproj/Localizable.strings": table], of: "unhelpful-name")
    }

    @Test func anEmojiThatAComponentIsGivenIsLeftToStrict() {
        let tag = "struct Tag: View { let sign: String; var body: some View { Button(sign) {} } }"
        expectMarks(view(#"Tag(sign: "🐸"); 🔶Button("🐸") {}"#, and: tag), of: "unhelpful-name")
    }

    @Test func oneOtherMeaningCountsOnlyNearby() {
        let report = view(#"💬Button("Report", systemImage: "flag") {}.labelStyle(.iconOnly)"#)
        let finish = #"struct Race: View { var body: some View { Button("Finish Line", systemImage: "flag") {} } }"#
        expectMarks(["Feed/Post.swift": report, "Feed/Race.swift": finish], of: "ambiguous-icon")
        expectMarks(
            ["Feed/Post.swift": report.replacing("💬", with: ""), "Sport/Race.swift": finish], of: "ambiguous-icon",
            elements: 2)
    }

    @Test func onlyTheTitleCanBeLong() {
        let (fits, long) = (String(repeating: "é", count: 80), String(repeating: "é", count: 81))
        expectMarks(
            view(
                """
                Button("\(fits)") {}
                💬Toggle("\(long)", isOn: $isOn)
                Toggle(isOn: $isOn) { Text("Offline"); Text("\(long)") }
                Text("\(long)")
                Button("\(long). Tap to update.") {}
                """), of: "long-label")
    }
}
