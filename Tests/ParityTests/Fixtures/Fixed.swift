import ClearLabel

struct FixedFixture: View {
    var isPlaying = false
    @State private var showsTrailhead = false

    var body: some View {
        TabView {
            list
                .tabItem { Label("Trails", systemImage: "map") }
            SettingsTab()
                .tabItem { Label("Settings", systemImage: "gearshape") }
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
                Label("Add", systemImage: "plus")
            }
            .buttonStyle(.borderedProminent)
            FixedRound(symbol: "square.and.arrow.up") { share() }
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
                .onTapGesture { showHelp() }
                .accessibilityLabel("Help")
        }
        .toolbar {
            Button(action: delete) { Label("Delete", systemImage: "trash") }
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

    private func delete() {}

    private func share() {}

    private func showHelp() {}

    private struct SettingsTab: View {
        var body: some View { Text("Units") }
    }
}

private struct FixedRound: View {
    let symbol: String
    let action: () -> Void

    var body: some View { Button(action: action) { Image(systemName: symbol) } }
}
