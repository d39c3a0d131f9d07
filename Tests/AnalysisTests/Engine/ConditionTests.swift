import LabelTree
import Testing

@Suite struct ConditionTests {
    @Test(arguments: [
        #"❌Button {} label: { Image(systemName: "tent"); if wide { Text("Camp") } }"#,
        #"Button {} label: { Image(systemName: "tent"); if wide { Text("Camp") }; if !wide { Text("C") } }"#,
        #"if wide { Button {} label: { Image(systemName: "tent"); if wide { Text("Camp") } } }"#,
        #"Button {} label: { Image(systemName: "tent"); if n > 0 { Text("Camps") }; if n == 0 { Text("None") } }"#,
        #"❌Button {} label: { switch mode { case .a: Text("Camp"); default: Image(systemName: "tent") } }"#,
        #"❌Button(wide ? "Camp" : "", systemImage: "tent") {}"#,
        #"❌Button {} label: { Image(systemName: "tent") }.accessibilityLabel("Camp", isEnabled: wide)"#,
        #"if #available(iOS 26, *) { Button(role: .close) {} } else { ❌Button {} label: { Image("x") } }"#,
        #"if UIDevice.current.userInterfaceIdiom == .pad { Button {} label: { Image("x") } } else { Button("Go") {} }"#,
    ])
    func branches(body: String) { expectMarks(view(body)) }

    @Test(arguments: [(Platform.iphone, 0), (.ipad, 1)])
    func aViewThatOneDeviceShowsIsNotJudgedOnTheOther(platform: Platform, count: Int) {
        let source = view(
            "if UIDevice.current.userInterfaceIdiom == .pad { Rail() }",
            and: #"struct Rail: View { var body: some View { Button {} label: { Image("x") } } }"#)
        let results = analyse(source, on: [platform])
        #expect(results.controlCount == count && results.count(of: .error) == count && results.platforms == [platform])
    }

    @Test(arguments: [("inline", "💬"), ("navigationLink", "❌")])
    func anInlinePickerMayBeOnlyItsRows(style: String, mark: String) {
        let picker = #"Picker("", selection: $a) { Text("Miles") }"#
        expectMarks(view("List { \(mark)\(picker).pickerStyle(.\(style)) }"), of: "unnamed-control")
    }

    @Test(arguments: [(2, "❌"), (3, "💬")])
    func aRowSeldomLacksAllOfSeveralValues(count: Int, mark: String) {
        let texts = (0..<count).map { "if let words = row.line\($0) { Text(words) }" }.joined(separator: "\n")
        expectMarks(view("\(mark)Button {} label: { Image(\"x\")\n\(texts) }"), of: "unnamed-control")
    }

    @Test func compilationConditionsFollowThePlatform() {
        let source = view(
            """
            Button {} label: { Image(systemName: "tent") }
            #if os(iOS)
                .accessibilityLabel("Camp")
            #endif
            """)
        #expect(
            analyse(source, on: [.iphone, .mac]).findings.filter { $0.severity == .error }.map(\.platforms) == [[.mac]])
    }

    @Test func aViewThatOnlyAnotherPlatformUsesIsLeftAlone() {
        let source = view(
            "#if os(macOS)\nDesk()\n#endif",
            and: #"struct Desk: View { var body: some View { ❌Button {} label: { Image("lamp") } } }"#)
        expectMarks(source, on: [.mac])
        expectMarks(source.filter { $0 != "❌" }, on: [.iphone], elements: 0)
    }

    @Test func declarationsUnderAnUnknownFlagAreBothRead() {
        let members = """
            #if BETA
            var extra: some View { ❌Button {} label: { Image("flask") } }
            #else
            var extra: some View { ❌Button {} label: { Image("tent") } }
            #endif
            """
        expectMarks(view("extra", members: members))
    }

    @Test(arguments: [(TypeSize.large, "label|Camp|tent|Camp"), (.accessibility2, "label|Camp|-|Camp")])
    func typeSizeIsKnown(size: TypeSize, expected: String) {
        let source = view(
            #"Label("Camp", systemImage: "tent").labelStyle(Roomy())"#,
            and: """
                struct Roomy: LabelStyle {
                    @Environment(\\.dynamicTypeSize) var size
                    func makeBody(configuration: Configuration) -> some View {
                        if size < .accessibility1 { configuration.icon }
                        configuration.title
                    }
                }
                """)
        #expect(transcript(source, typeSize: size) == [expected])
    }

    @Test func anEmptyStringFromAGuardIsNoEmptyTitle() {
        let members = #"var title: String { guard let camp else { return "" }; return "To \(camp)" }"#
        expectMarks(view(#"Button(title, systemImage: "tent") {}"#, members: members))
    }

    @Test func anOuterLabelThatIsSometimesEmptyLeavesTheInnerOne() {
        let button = #"Button {} label: { Image("tent") }.accessibilityLabel("Camp")"#
        expectMarks(view("HStack { \(button) }.accessibilityLabel(focused ? \"\" : \"Row\")"))
    }

    @Test func earlyReturnsAndAssignmentsBecomeChoices() {
        let members = """
            @State var nights = 0
            var title: String {
                guard nights != 0 else { return "Book" }
                var words = "Change"
                if late { words = "Extend" }
                return words
            }
            """
        let expected = ["button|Book|-|Book", "button|Extend|-|Extend", "button|Change|-|Change"]
        #expect(transcript(view("Button(title) {}", members: members)) == expected)
    }

    @Test func aTestOnAPropertyHoldsInsideThatPropertysOwnCode() {
        let source = view(
            "if trip.shelter == .tent { Button(action: go) { Image(trip.shelter.picture) } }",
            members: "let trip: Trip",
            and: """
                struct Trip { let shelter: Shelter }
                enum Shelter {
                    case hut, tent
                    var picture: String { self == .hut ? "hut" : "tent" }
                }
                """)
        #expect(analyse(source).elements.map(\.appearance.icon) == ["tent"])
    }
}
