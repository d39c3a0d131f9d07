import ClearLabel
import Testing

struct ObservableObjectTests {
    private final class Player: ObservableObject {
        @Published var isPlaying: Bool = false
    }

    private struct PlayButton: View {
        @EnvironmentObject private var player: Player

        var body: some View {
            Button(player.isPlaying ? "Pause" : "Play") { player.objectWillChange.send() }
                .sheet(isPresented: $player.isPlaying) { Queue(player: player) }
        }
    }

    private struct Queue: View {
        @ObservedObject var player: Player

        var body: some View { Toggle("Playing", isOn: $player.isPlaying) }
    }

    private struct Deck: View {
        @StateObject private var player = Player()

        var body: some View { NavigationStack { Text("Deck").toolbar { PlayButton() } }.environmentObject(player) }
    }

    private enum DeckPreviews: PreviewProvider {
        static var previews: some View {
            Deck().previewLayout(.sizeThatFits).previewDisplayName("Stopped")
            Deck().previewDevice("iPhone 17")
        }
    }

    @Test func theNearestModelIsReadAndGivesBindings() {
        let playing = Player()
        playing.isPlaying = true
        let screen = Screen { PlayButton().environmentObject(playing).environmentObject(Player()) }
        #expect(screen.elements.map(\.name) == ["Pause", "Playing"] && screen.problems == [])
    }

    @Test func previewsAreViews() {
        #expect(Screen { DeckPreviews.previews }.elements.map(\.name) == ["Play", "Play"])
    }

    @Test func aMissingModelIsNamedAndStopsNothingElse() {
        let screen = Screen {
            PlayButton()
            Button("Stop") {}
        }
        #expect(screen.problems == ["PlayButton was left out, since the environment holds no Player"])
        #expect(screen.elements.map(\.name) == ["Stop"])
    }
}

struct ObservableTests {
    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    @Observable final class Basket {
        var count: Int = 0
        var isOpen: Bool = false
    }

    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    private struct BasketButton: View {
        @Environment(Basket.self) private var basket

        var body: some View {
            @Bindable var basket = basket
            Button("Basket, \(basket.count)") {}.sheet(isPresented: $basket.isOpen) { Button("Pay") {} }
        }
    }

    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    private struct Shop: View {
        @Environment(Basket.self) private var outer: Basket?
        @State private var own = Basket()

        var body: some View {
            BasketButton().environment(outer ?? own)
            Toggle("Open", isOn: $own.isOpen)
        }
    }

    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    @Test func modelsComeFromStateAndTheEnvironment() {
        #expect(Screen { Shop() }.elements.map(\.name) == ["Basket, 0", "Open"])
        let basket = Basket()
        (basket.count, basket.isOpen) = (2, true)
        #expect(Screen { Shop().environment(basket) }.elements.map(\.name) == ["Basket, 2", "Pay", "Open"])
        #expect(Screen { BasketButton() }.problems.count == 1)
    }
}
