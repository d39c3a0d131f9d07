import ClearLabel

struct FixedFixture: View {
    var isPlaying = false
    @State private var showsTrailhead = false

    var body: some View {
        TabView {
            list
                .tabItem { Label("Home", systemImage: "house") }
        }
    }

    private var list: some View {
        VStack {
            Button(action: act) { Image(systemName: "binoculars") }
                .help("Explore")
                .accessibilityLabel("Explore")
            Button(action: act) { Image(systemName: isPlaying ? "pause.fill" : "play.fill") }
                .accessibilityLabel(isPlaying ? "Pause" : "Play")
            Button(action: addWaypoint) {
                Label("Add Waypoint", systemImage: "plus")
            }
            .buttonStyle(.borderedProminent)
            FixedRound(symbol: "square.and.arrow.up")
                .accessibilityLabel("Share")
            HStack {
                Text("Units")
                Picker("Units", selection: .constant(1)) { Text("Miles").tag(1) }
                    .labelsHidden()
            }
            HStack {
                Text("Offline Maps")
                Toggle("Offline Maps", isOn: .constant(true))
                    .labelsHidden()
            }
            Image(systemName: "questionmark.circle")
                .onTapGesture {}
                .accessibilityLabel("Help")
        }
        .toolbar {
            Button(action: act) { Label("Delete", systemImage: "trash") }
            Button(action: { showsTrailhead = true }) {
                Label {
                    Text("Trailhead")
                } icon: {
                    Image("trailhead")
                        .resizable()
                }
                .labelStyle(.titleAndIcon)
            }
        }
    }

    private func act() {}

    private func addWaypoint() {}
}

private struct FixedRound: View {
    let symbol: String

    var body: some View { Button(action: act) { Image(systemName: symbol) } }

    private func act() {}
}
