import ClearLabel

struct UnfixedFixture: View {
    var isPlaying = false
    @State private var showsTrailhead = false

    var body: some View {
        TabView {
            list
                .tabItem { Label("Trails", systemImage: "map") }
            SettingsTab()
                .tabItem { Image(systemName: "gearshape") }
        }
    }

    private var list: some View {
        VStack {
            Button(action: act) { Image(systemName: "binoculars") }
                .help("Explore")
            Button(action: act) { Image(systemName: isPlaying ? "pause.fill" : "play.fill") }
            Button(action: addWaypoint) {
                Image(systemName: "plus")
            }
            .buttonStyle(.borderedProminent)
            UnfixedRound(symbol: "square.and.arrow.up") { share() }
            HStack {
                Text("Units")
                Picker("", selection: .constant(1)) { Text("Miles").tag(1) }
            }
            HStack {
                Text("Offline Maps")
                Toggle("", isOn: .constant(true))
                    .labelsHidden()
            }
            Image(systemName: "questionmark.circle")
                .onTapGesture { showHelp() }
        }
        .toolbar {
            Button(action: delete) { Image(systemName: "trash") }
            Button(action: { showsTrailhead = true }) {
                Image("trailhead")
                    .resizable()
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

private struct UnfixedRound: View {
    let symbol: String
    let action: () -> Void

    var body: some View { Button(action: action) { Image(systemName: symbol) } }
}
