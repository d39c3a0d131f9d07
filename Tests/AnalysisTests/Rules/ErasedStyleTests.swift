import Testing

struct ErasedStyleTests {
    private let parts = """
        struct Row: View { var body: some View { Label("Hut", systemImage: "house").labelStyle(.iconOnly) } }
        struct Bare: View { var body: some View { Label("Hut", systemImage: "house") } }
        struct Passing: LabelStyle {
            func makeBody(configuration: Configuration) -> some View { Label(configuration).bold() }
        }
        struct Roomy: LabelStyle {
            @Environment(\\.dynamicTypeSize) var size
            func makeBody(configuration: Configuration) -> some View {
                if size.isAccessibilitySize { Label(configuration) } else { configuration.title }
            }
        }
        struct Turning: LabelStyle {
            @Environment(\\.dynamicTypeSize) var size
            func makeBody(configuration: Configuration) -> some View {
                if size.isAccessibilitySize { configuration.icon } else { configuration.title }
            }
        }
        """

    @Test func eachModifierOverASharedBodyHasItsOwnFate() {
        expectMarks(
            view(
                """
                Row()🔶.labelStyle(.titleOnly)
                Row()🔶.labelStyle(.titleOnly)
                VStack { Bare(); Row() }.labelStyle(.titleOnly)
                VStack { Bare(); Row() }.labelStyle(.titleOnly)
                Bare().labelStyle(Passing()).labelStyle(.iconOnly)🔶.labelStyle(.automatic)
                """, and: parts))
    }

    @Test func whatCannotBeSeenMayTakeTheStyle() {
        expectMarks(
            view(
                """
                VStack { Row(); Outside() }.labelStyle(.titleOnly)
                Bare().labelStyle(.outside).labelStyle(.titleOnly)
                Row().sheet(isPresented: $isOn) { Bare() }.labelStyle(.titleOnly)
                Text("Hut").labelStyle(.titleOnly)
                """, and: parts), elements: 2)
    }

    @Test func everyUseCounts() {
        let card = """
            struct Card<Content: View>: View {
                @ViewBuilder let content: Content
                var body: some View { content.labelStyle(.titleOnly) }
            }
            """
        expectMarks(view("Card { Row() }; Card { Bare() }", and: parts + "\n" + card), elements: 2)
        expectMarks(view("Card { Row() }", and: parts + "\n" + card.replacing("content.", with: "content🔶.")))
    }

    @Test func everyPlatformCounts() {
        let source = view("Group {\n#if os(macOS)\nBare()\n#else\nRow()\n#endif\n}.labelStyle(.titleOnly)", and: parts)
        expectMarks(source, on: [.iphone, .mac], elements: 2)
        expectMarks(source.replacing("}.labelStyle", with: "}🔶.labelStyle"), on: [.iphone, .ipad])
    }

    @Test func everyTypeSizeCounts() {
        expectMarks(
            view(
                """
                Bare().labelStyle(Roomy()).labelStyle(.iconOnly)
                Bare().labelStyle(Turning())🔶.labelStyle(.iconOnly)
                """, and: parts))
        expectMarks(
            view(
                "Group { if size > .xLarge { Bare() } else { Row() } }.labelStyle(.titleOnly)",
                members: #"@Environment(\.dynamicTypeSize) var size"#, and: parts), elements: 2)
    }
}
