import ClearLabel
import Testing

private final class Counter {
    var calls = 0
}

private struct Glow: LabelStyle {
    var counter = Counter()

    func makeBody(configuration: Configuration) -> some View {
        counter.calls += 1
        return Label(configuration).shadow(color: .yellow, radius: 3)
    }
}

private struct GlowAfresh: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(configuration).shadow(radius: 3).labelStyle(.automatic)
    }
}

private struct Exchanged: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Label(title: { configuration.icon }, icon: { configuration.title })
    }
}

private struct ExchangedGlow: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        Exchanged().makeBody(configuration: configuration).shadow(radius: 3)
    }
}

private struct Spread: LabelStyle {
    var counter = Counter()

    func makeBody(configuration: Configuration) -> some View {
        counter.calls += 1
        return HStack {
            configuration.icon
            Spacer()
            configuration.title
        }
    }
}

private struct WordsWhenLarge: LabelStyle {
    @Environment(\.sizeCategory) private var category

    func makeBody(configuration: Configuration) -> some View {
        if category.isAccessibilityCategory {
            Label(configuration).labelStyle(.titleOnly)
        } else {
            Label(configuration)
        }
    }
}

extension Label where Title == Text, Icon == Image {
    fileprivate init(_ title: LocalizedStringKey, vivid symbol: String) {
        self.init(title: { Text(title) }, icon: { Image(systemName: symbol).renderingMode(.original) })
    }
}

struct StyleTests {
    let tide = Label("Tide", systemImage: "drop")

    private func check(
        _ view: some View, shows seen: String, shadowed: Bool, at place: SourceLocation = #_sourceLocation
    ) {
        let screen = Screen { view }
        #expect(screen.seen == [seen], sourceLocation: place)
        #expect(screen.elements.map(\.name) == ["Tide"], sourceLocation: place)
        #expect(screen.markup.contains("drop-shadow") == shadowed, sourceLocation: place)
    }

    @Test func theNearestBuiltInStyleWins() {
        check(
            tide.labelStyle(.iconOnly).labelStyle(.titleOnly).labelStyle(DefaultLabelStyle()), shows: "drop",
            shadowed: false)
    }

    @Test func aCustomStyleGoesOnToTheNext() {
        check(tide.labelStyle(Glow()).labelStyle(IconOnlyLabelStyle()), shows: "drop", shadowed: true)
    }

    @Test func anErasedStyleNeverRuns() {
        let (erased, reached) = (Glow(), Glow())
        check(tide.labelStyle(.iconOnly).labelStyle(erased), shows: "drop", shadowed: false)
        check(tide.labelStyle(reached), shows: "drop+Tide", shadowed: true)
        #expect(erased.counter.calls == 0)
        #expect(reached.counter.calls == 1)
    }

    @Test func aBuiltInStyleInABodyErasesTheRest() {
        let label = tide.labelStyle(GlowAfresh()).labelStyle(.titleOnly).labelStyle(.iconOnly)
        check(label, shows: "drop+Tide", shadowed: true)
        check(Text("Map").toolbar { label }, shows: "drop", shadowed: true)
    }

    @Test func aNewLabelDoesNotErase() {
        check(tide.labelStyle(ExchangedGlow()).labelStyle(.iconOnly), shows: "drop", shadowed: true)
    }

    @Test func exchangedSlotsStillGiveTheIcon() {
        check(tide.labelStyle(Exchanged()).labelStyle(.iconOnly), shows: "drop", shadowed: false)
    }

    @Test func aStyleNeedNotReturnALabel() {
        #expect(Screen { tide.labelStyle(Spread()) }.terminalText() == "‹drop›     Tide\n")
    }

    @Test func aBodyWithoutALabelEndsTheChain() {
        check(tide.labelStyle(Spread()).labelStyle(Glow()).labelStyle(.iconOnly), shows: "drop+Tide", shadowed: false)
    }

    @Test func innerStylesKeepAnOuterStackFromRunning() {
        let spread = Spread()
        check(tide.labelStyle(Glow()).labelStyle(.iconOnly).labelStyle(spread), shows: "drop", shadowed: true)
        #expect(spread.counter.calls == 0)
    }

    @Test func aStyleReadsTheTypeSize() {
        let screens = Screen.matrix(platforms: [.iPhone], typeSizes: DynamicTypeSize.allCases) {
            tide.labelStyle(WordsWhenLarge()).labelStyle(.iconOnly)
        }
        #expect(screens.flatMap(\.seen) == Array(repeating: "drop", count: 7) + Array(repeating: "Tide", count: 5))
        // The environment is the label's, not that of the place where the style was set.
        check(tide.dynamicTypeSize(.accessibility1).labelStyle(WordsWhenLarge()), shows: "Tide", shadowed: false)
    }

    @Test func anInitialiserInAnExtensionTakesStyles() {
        let label = Label("Tide", vivid: "heart.fill").labelStyle(Glow())
        check(label, shows: "heart.fill+Tide", shadowed: true)
        #expect(Screen { label }.markup.contains("color:var(--cl-red)"))
    }

    @Test func aTitleMayHoldSeveralViews() {
        let screen = Screen {
            Label {
                Text("Ada")
                Text("Pilot").font(.subheadline)
            } icon: {
                Circle().fill(.teal).frame(width: 40, height: 40)
            }
        }
        #expect(screen.elements.map(\.name) == ["Ada, Pilot"])
        #expect(screen.terminalText() == "● Ada\n  Pilot\n")
    }

    @Test func spacingAndReservedWidthAreDrawn() {
        let markup = Screen { tide.labelIconToTitleSpacing(20).labelReservedIconWidth(44) }.markup
        #expect(markup.contains("--cl-icon-gap:20px") && markup.contains("--cl-icon-width:44px"))
    }
}
