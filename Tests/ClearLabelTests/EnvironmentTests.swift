import ClearLabel
import Testing

private struct SeasonKey: EnvironmentKey {
    static let defaultValue = "spring"
}

extension EnvironmentValues {
    fileprivate var season: String {
        get { self[SeasonKey.self] }
        set { self[SeasonKey.self] = newValue }
    }
}

private struct Season: View {
    @Environment(\.season) private var season

    var body: some View { Text(season) }
}

private struct Later<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

private struct Owner: View {
    @Environment(\.season) private var season

    var body: some View { Later { Text(season) }.environment(\.season, "winter") }
}

private struct Wintry: LabelStyle {
    func makeBody(configuration: Configuration) -> some View { configuration.title.environment(\.season, "winter") }
}

private struct Captioned: ViewModifier {
    @Environment(\.isEnabled) private var isEnabled

    func body(content: Content) -> some View {
        content
        Text(isEnabled ? "ready" : "off")
    }
}

private struct Warned: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label
        if configuration.role == .destructive { Text("for good") }
    }
}

private struct Ticked: ToggleStyle {
    func makeBody(configuration: Configuration) -> some View {
        Button {
            configuration.isOn.toggle()
        } label: {
            Image(systemName: configuration.isOn ? "checkmark.circle" : "circle")
            configuration.label
        }
    }
}

private struct Chapter: View {
    var body: some View {
        NavigationLink("Next") { Chapter() }
        NavigationLink("Previous", destination: Chapter())
    }
}

private struct Endless: View {
    var body: some View { VStack { Endless() } }
}

struct EnvironmentTests {
    private func strings(@ViewBuilder _ content: () -> some View) -> [String] {
        Screen(content: content).texts.map(\.string)
    }

    @Test func theNearestValueWins() {
        let found = strings {
            Season()
            VStack {
                Season()
                Season().environment(\.season, "autumn")
            }.environment(\.season, "summer")
        }
        #expect(found == ["spring", "summer", "autumn"])
    }

    @Test func aStoredClosureReadsItsOwnViewsValues() {
        #expect(strings { Owner().environment(\.season, "summer") } == ["summer"])
    }

    @Test func aTitleReadsWhatItsStyleSets() {
        #expect(strings { Label(title: { Season() }, icon: {}).labelStyle(Wintry()) } == ["winter"])
    }

    @Test func nothingFurtherInEnablesAView() {
        let screen = Screen { Button("Go") {}.modifier(Captioned()).disabled(false).disabled(true) }
        #expect(screen.outline() == "button \"Go\": text \"Go\", disabled\ntext \"off\"\n")
        #expect(screen.elements.map(\.isEnabled) == [false])
    }

    @Test func controlStylesGetRoleAndState() {
        let screen = Screen {
            Button("Erase", role: .destructive) {}.buttonStyle(Warned())
            Toggle("Sync", isOn: .constant(true)).toggleStyle(Ticked())
        }
        #expect(screen.seen == ["Erase for good", "checkmark.circle+Sync"])
        #expect(screen.elements.map(\.role) == [.button, .toggle])
    }

    @Test func stateKeepsItsFirstValue() {
        struct Player: View {
            @State private var isPlaying = true

            var body: some View { Toggle(isPlaying ? "Pause" : "Play", isOn: $isPlaying) }
        }
        #expect(Screen { Player() }.outline() == "toggle \"Pause\": text \"Pause\", on\n")
    }

    @Test func linksAreFollowedOneStep() {
        let screen = Screen { Chapter() }
        #expect(screen.seen == ["Next", "Next", "Previous", "Previous", "Next", "Previous"])
        #expect(screen.problems.isEmpty)
    }

    @Test func aViewThatHoldsItselfIsAProblem() {
        let screen = Screen { Endless() }
        #expect(screen.problems == ["views are nested more than 400 deep, which is the limit"])
        #expect(screen.outline().hasPrefix("unknown"))
        #expect(screen.markup.contains("cl-tile"))
    }
}
