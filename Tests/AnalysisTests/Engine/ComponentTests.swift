import TestSupport
import Testing

@Suite struct ComponentTests {
    let chip = """
        struct Chip: View {
            let symbol: String
            var title: String? = nil
            var action: () -> Void = {}
            var body: some View { Button(action: action) { Image(systemName: symbol); if let title { Text(title) } } }
            func titled(_ title: String) -> Self { var copy = self; copy.title = title; return copy }
        }
        """

    @Test func aControlStandsAtTheCallThatSuppliesItsIcon() {
        let screen = view(
            """
            ❌Chip(symbol: "tent") {}
            Chip(symbol: "flame", title: "Fire")
            Chip(symbol: "drop").titled("Water")
            Chip(symbol: "leaf").accessibilityLabel("Plants")
            Chip(symbol: camp.symbol, title: camp.name)
            ❌Wrapped(symbol: "moon")
            """,
            and: "struct Wrapped: View { let symbol: String; var body: some View { Chip(symbol: symbol) } }")
        expectMarks(["App/Screen.swift": screen, "Kit/Chip.swift": chip])
    }

    @Test func aFixedIconStandsAtTheControlUnlessSomeCallersNameIt() {
        let back = #"struct Back: View { var body: some View { ❌Button {} label: { Image("arrow") } } }"#
        expectMarks(view("Back(); Back()", and: back))
        expectMarks(view(#"❌Back(); Back().accessibilityLabel("Back")"#, and: back.filter { $0 != "❌" }))
    }

    @Test func genericContentMayNestInItself() {
        let card =
            "struct Card<C: View>: View { @ViewBuilder let content: C; var body: some View { Frame { content } } }"
        let frame = "struct Frame<C: View>: View { let content: () -> C; var body: some View { content() } }"
        expectMarks(view(#"Card { Card { ❌Button {} label: { Image("tent") } } }"#, and: card + "\n" + frame))
    }

    @Test func enumsChooseIconsAndTitles() {
        let declarations = """
            enum Gear: String { case stove, rope
                var symbol: String { switch self { case .stove: "flame"; case .rope: "lasso" } }
            }
            struct GearButton: View {
                let gear: Gear
                init(_ gear: Gear) { self.gear = gear }
                var body: some View { Button(gear.rawValue, systemImage: gear.symbol) {} }
            }
            """
        #expect(transcript(view("GearButton(.rope)", and: declarations)) == ["button|rope|lasso|rope"])
    }

    @Test func modifiersOfTheProjectAreFollowed() {
        let declarations = """
            struct Says: ViewModifier {
                let words: LocalizedStringKey
                func body(content: Content) -> some View { content.accessibilityLabel(words) }
            }
            extension View {
                func says(_ words: LocalizedStringKey) -> some View { modifier(Says(words: words)) }
                @ViewBuilder func `if`(_ test: Bool, _ change: (Self) -> some View) -> some View {
                    if test { change(self) } else { self }
                }
            }
            """
        let body = """
            Button {} label: { Image("tent") }.says("Camp")
            Button {} label: { Image("tent") }.if(true) { $0.says("Camp") }
            ❌Button {} label: { Image("tent") }.if(wide) { $0.says("Camp") }
            """
        expectMarks(view(body, and: declarations))
    }

    @Test func aModifierThatMakesAControlIsGivenItsLabelByTheCall() {
        let declarations = """
            struct Presses: ViewModifier { func body(content: Content) -> some View { Button {} label: { content } } }
            extension View {
                func pressable() -> some View { Button {} label: { self } }
                func presses() -> some View { modifier(Presses()) }
            }
            """
        let body = #"❌Image("tent").pressable(); ❌Image("hut").presses(); ❌Image("map").modifier(Presses())"#
        expectMarks(view(body, and: declarations))
    }

    @Test func iconsMayBeValuesOfTheAppsOwnType() {
        let declarations = """
            struct Glyph {
                struct Outdoors { let tent: Glyph = .filled("tent") }
                static let outdoors = Outdoors()
                let name: String
                static func filled(_ name: String) -> Self { self.init(name: name + ".fill") }
            }
            extension Image { init(glyph: Glyph) { self.init(systemName: glyph.name) } }
            """
        let source = view("Button {} label: { Image(glyph: .outdoors.tent) }", and: declarations)
        #expect(transcript(source) == ["button|-|tent.fill|tent.fill"])
    }

    @Test func aCallerOfAViewWithSeveralControlsDoesNotStandForOne() {
        let row = #"struct Row: View { var body: some View { Button("Open") {}; ❌Button {} label: { Image("pin") } } }"#
        expectMarks(view("Row(); Row().accessibilityHidden(true)", and: row))
    }

    @Test func everyControlCallIsAnElementOrAccountedFor() {
        let source = view(
            """
            Button("Seen") {}
            Button("Unseen") {}.hidden()
            if false { Button("Never") {} }
            #if os(macOS)
            Button("Desk") {}
            #endif
            """)
        let reasons = ["hidden, or draws nothing", "in code that no use reaches", "not compiled for these platforms"]
        #expect(analyse(source).omissions.map(\.message) == reasons)
    }

    @Test func delegatingInitialisersKeepTheOutermostCall() {
        let declarations = """
            struct Tile<L: View>: View {
                let label: L
                init(@ViewBuilder label: () -> L) { self.label = label() }
                var body: some View { Button {} label: { label } }
            }
            extension Tile where L == Image { init(symbol: String) { self.init { Image(systemName: symbol) } } }
            """
        expectMarks(view(#"❌Tile(symbol: "tent")"#, and: declarations))
    }

    @Test func aToggleStyleIsNotTakenToDropTheName() {
        let style =
            #"struct Dot: ToggleStyle { func makeBody(configuration: Configuration) -> some View { Image("dot") } }"#
        #expect(transcript(view(#"Toggle("Rain", isOn: $on).toggleStyle(Dot())"#, and: style)) == ["toggle|-|dot|Rain"])
    }

    @Test func aCallerThatSuppliesOnlyAColourDoesNotStandForTheControl() {
        let pin =
            #"struct Pin: View { let kind: Kind; var body: some View { ❌Button {} label: { Image("pin").background(kind.tone) } } }"#
        expectMarks(view("Pin(kind: .hut)", and: pin))
    }

    @Test func aTitleMayBeAnImplicitMember() {
        let words = #"extension LocalizedStringKey { static let book: Self = .init("Book") }"#
        let source = view(#"Button(.book) {}; Button(.init("leave", defaultValue: "Leave")) {}"#, and: words)
        #expect(transcript(source) == ["button|Book|-|Book", "button|Leave|-|Leave"])
    }

    @Test func anIconThatIsGivenToAModifierStandsAtThatModifier() {
        let corner =
            "extension View { func corner(_ name: String) -> some View { overlay { Button {} label: { Image(name) } } } }"
        expectMarks(view(#"Button("Camp") {}❌.corner("pin")"#, and: corner))
    }

    @Test func textIsNeverTakenToBeNil() {
        let page = "struct Page: View { var url: URL?; var body: some View { Button(url!.absoluteString) {} } }"
        expectMarks(view("Page()", and: page))
    }

    @Test func anAppsOwnInitialisersAreToldFromSwiftUIs() {
        let declarations = """
            enum Page { case camps }
            extension NavigationLink {
                init(_ page: Page, @ViewBuilder label: () -> Label) { self.init(value: page, label: label) }
            }
            """
        let body = """
            ❌NavigationLink(.camps) { Image("tent") }
            NavigationLink("Camps") { Image("tent") }
            """
        expectMarks(view(body, and: declarations))
    }

    @Test func aModelWithAControlsNameIsNoControl() {
        let source = view(#"Link(destination: url) { Text("Map") }"#, and: "struct Link { let address: String }")
        #expect(transcript(source) == ["link|Map|-|Map"])
    }

    @Test func buttonStylesMayAddOrDropWords() {
        let declarations = """
            struct Titled: ButtonStyle {
                let title: String
                func makeBody(configuration: Configuration) -> some View { configuration.label; Text(title) }
            }
            struct Knob: ButtonStyle { func makeBody(configuration: Configuration) -> some View { Image("knob") } }
            extension ButtonStyle where Self == Knob { static var knob: Self { .init() } }
            """
        let body = """
            Button {} label: { Image("tent") }.buttonStyle(Titled(title: "Camp"))
            ❌Button("Camp") {}.buttonStyle(.knob)
            """
        expectMarks(view(body, and: declarations))
    }

    @Test(arguments: [
        #"class Host: UIViewController { func show() { present(UIHostingController(rootView: ❌Chip(symbol: "tent"))) } }"#,
        #"struct Main: App { var body: some Scene { WindowGroup { ❌Chip(symbol: "tent") } } }"#,
        #"func row(_ cell: Cell) { cell.contentConfiguration = UIHostingConfiguration { ❌Chip(symbol: "tent") } }"#,
    ])
    func viewsOutsideABodyAreFound(source: String) { expectMarks(["Host.swift": source, "Chip.swift": chip]) }

    @Test func wordingComesFromStringTables() {
        let files = [
            "en.lproj/Localizable.strings": #""camp.book" = "Book"; "camp.nights" = "%d nights";"#,
            "Strings.swift": #"enum L { static let book = NSLocalizedString("camp.book", comment: "") }"#,
            "Sample.swift": view(
                #"Button("camp.book") {}; Button(L.book) {}; Button(String(format: String(localized: "camp.nights"), 2)) {}"#
            ),
        ]
        let names = TestProject(files: files).analyse(platforms: [.iphone]).elements.map(\.appearance.name?.string)
        #expect(names == ["Book", "Book", "2 nights"])
    }
}
