#if canImport(SwiftUI)
import SwiftUI
#else
import ClearLabel
#endif

@MainActor @Observable
public final class Player {
    public var isPlaying: Bool = false

    public init() {}
}

@MainActor
public struct PlayButton: View {
    @Environment(Player.self) private var player

    public init() {}

    public var body: some View {
        Button(player.isPlaying ? "Pause" : "Play", systemImage: player.isPlaying ? "pause.fill" : "play.fill") {
            player.isPlaying.toggle()
        }
        .labelStyle(AdaptiveLabelStyle())
    }
}

/// Shows the title only where there is room for it.
struct AdaptiveLabelStyle: LabelStyle {
    @Environment(\.horizontalSizeClass) private var sizeClass

    func makeBody(configuration: Configuration) -> some View {
        if sizeClass == .compact { Label(configuration).labelStyle(.iconOnly) } else { Label(configuration) }
    }
}

/// As in SwiftUI, a view needs no mark to use a model of the main actor.
struct PlayerBar: View {
    @State private var player = Player()

    var body: some View {
        HStack {
            PlayButton()
            switches
        }
        .environment(player)
    }

    private var switches: some View { Toggle("Playing", isOn: $player.isPlaying).disabled(player.isPlaying) }
}

struct PlayerBarPreviews: PreviewProvider {
    static var previews: some View { PlayerBar().previewLayout(.sizeThatFits) }
}
